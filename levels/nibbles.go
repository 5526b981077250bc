package levels

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// The characters of a level of GNOME Nibbles, today's and then those of its old files.
const (
	nibblesFloor = ".+a"
	nibblesWalls = "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl"
	nibblesWarps = "QRSTUVWXYZrstuvwxyz"
	nibblesWidth = 92
)

var nibblesStarts = map[rune]game.Direction{
	'▶': game.Right, '▼': game.Down, '◀': game.Left, '▲': game.Up,
	'p': game.Right, 'o': game.Down, 'n': game.Left, 'm': game.Up,
}

// isNibblesRow holds for a row of the game's own width, or for one with both floor and its drawn walls.
func isNibblesRow(line string) bool {
	if len(line) > utf8.UTFMax*game.MaxSide || strings.Trim(line, nibblesFloor+nibblesWalls+nibblesWarps+"▶▼◀▲ponm") != "" {
		return false
	}
	if utf8.RuneCountInString(line) < len(line) {
		return strings.ContainsAny(line, nibblesFloor)
	}
	return len(line) == nibblesWidth && strings.Contains(line, "aaa")
}

// nibbles reads a level of GNOME Nibbles. Its edges always wrap, and its border is drawn as wall.
func (s source) nibbles() (Entry, error) {
	entry := Entry{Format: formatNibbles, Level: game.Level{Rules: game.Rules{Wrap: true}}}
	level, firstLine := &entry.Level, 0
	var warps []warp
	for number, line := range s.lines() {
		row := []rune(line)
		if level.Rows++; level.Rows == 1 {
			level.Cols, firstLine = len(row), number
		}
		switch {
		case max(level.Rows, len(row)) > game.MaxSide:
			return entry, s.errorf(number, "%v", errTooLarge)
		case len(row) != level.Cols:
			return entry, s.errorf(number, "this row has %d cells; expected %d, like the first", len(row), level.Cols)
		}
		for col, glyph := range row {
			at := game.Cell{Row: level.Rows, Col: col + 1}
			switch heading, isStart := nibblesStarts[glyph]; {
			case strings.ContainsRune(nibblesWalls, glyph):
				level.Walls = append(level.Walls, at)
			case isStart && level.Start == game.Cell{}:
				level.Start, level.Heading = at, heading
			case isStart:
				level.RivalStart, level.RivalHeading = at, heading // the last, which is farthest from the first
			case strings.ContainsRune(nibblesWarps, glyph):
				warps = append(warps, warp{glyph, at, number})
			case !strings.ContainsRune(nibblesFloor, glyph):
				return entry, s.errorf(number, "column %d is %q, which is no floor, wall, start or warp of Nibbles", at.Col, glyph)
			}
		}
	}
	err := s.addWarps(&entry, warps)
	return entry, cmp.Or(err, s.checkPlayable(*level, firstLine))
}
