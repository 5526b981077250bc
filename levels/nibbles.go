package levels

import (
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
		width := utf8.RuneCountInString(line)
		level.Rows++
		if level.Rows == 1 {
			level.Cols, firstLine = width, number
		}
		switch {
		case max(level.Rows, width) > game.MaxSide:
			return entry, s.errorf(number, "the map passes the limit of %d a side here", game.MaxSide)
		case width != level.Cols:
			return entry, s.errorf(number, "this row has %d cells; expected %d, like the first", width, level.Cols)
		}
		if err := s.nibblesRow(level, &warps, number, line); err != nil {
			return entry, err
		}
	}
	if err := s.addWarps(&entry, warps); err != nil {
		return entry, err
	}
	return entry, s.checkPlayable(*level, firstLine)
}

func (s source) nibblesRow(level *game.Level, warps *[]warp, number int, line string) error {
	for col, glyph := range []rune(line) {
		at := game.Cell{Row: level.Rows, Col: col + 1}
		heading, isStart := nibblesStarts[glyph]
		switch {
		case strings.ContainsRune(nibblesFloor, glyph):
		case strings.ContainsRune(nibblesWalls, glyph):
			level.Walls = append(level.Walls, at)
		case isStart:
			if level.Start == (game.Cell{}) {
				level.Start, level.Heading = at, heading
			} else {
				level.RivalStart, level.RivalHeading = at, heading // the last, which is farthest from the first
			}
		case !strings.ContainsRune(nibblesWarps, glyph):
			return s.errorf(number, "column %d is %q, which is no floor, wall, start or warp of Nibbles", at.Col, glyph)
		default:
			*warps = append(*warps, warp{glyph, at, number})
		}
	}
	return nil
}
