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
		if err := s.nibblesRow(&entry, number, line); err != nil {
			return entry, err
		}
	}
	if level.Start == (game.Cell{}) {
		chooseStart(level)
	}
	return entry, s.checkPlayable(*level, firstLine)
}

func (s source) nibblesRow(entry *Entry, number int, line string) error {
	level := &entry.Level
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
		case entry.Warnings == nil:
			entry.Warnings = append(entry.Warnings, s.errorf(number, "this game has no warps, so the %c in column %d and any others are floor", glyph, at.Col))
		}
	}
	return nil
}
