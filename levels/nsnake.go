package levels

import (
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// nsnake reads a level of the game nsnake. The outer ring of its grid is the
// border, which here is the edge of the board.
func (s source) nsnake() (Entry, error) {
	entry := Entry{Format: FormatNsnake}
	var grid drawing
	startLine, ended := 0, false
	for number, line := range s.lines() {
		switch key, value, isSetting := strings.Cut(line, "="); {
		case startLine == 0 && strings.EqualFold(line, "start"):
			startLine = number
		case startLine != 0 && !ended:
			if ended = strings.EqualFold(line, "end"); ended {
				continue
			}
			if err := grid.add(number, line); err != nil {
				return entry, s.errorf(number, "%v", err)
			}
		case isSetting && strings.EqualFold(strings.TrimSpace(key), "name"):
			entry.Level.Name = strings.TrimSpace(value)
		case isSetting && strings.EqualFold(strings.TrimSpace(key), "comment"):
			entry.About = strings.TrimSpace(value)
		}
	}
	if !ended {
		return entry, s.errorf(startLine, `the grid that starts here has no line "end"`)
	}
	if err := s.drawNsnake(&entry.Level, grid, startLine); err != nil {
		return entry, err
	}
	return entry, s.checkPlayable(entry.Level, startLine)
}

func (s source) drawNsnake(level *game.Level, grid drawing, startLine int) error {
	width := 0
	for _, row := range grid.rows {
		width = max(width, utf8.RuneCountInString(row))
	}
	level.Rows, level.Cols = len(grid.rows)-2, width-2
	if min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		return s.errorf(startLine, "the grid is %dx%d; inside its border each side must be from 1 to the limit of %d", len(grid.rows), width, game.MaxSide)
	}
	for row, text := range grid.rows {
		for col, glyph := range []rune(text) {
			at := game.Cell{Row: row, Col: col}
			inside := row >= 1 && row <= level.Rows && col >= 1 && col <= level.Cols
			switch {
			case glyph == '#' && inside:
				level.Walls = append(level.Walls, at)
			case glyph != '@':
			case !inside:
				return s.errorf(grid.numbers[row], "the head @ is on the border; it must be inside")
			case level.Start != game.Cell{}:
				return s.errorf(grid.numbers[row], "there is a second head @; the first is on line %d", grid.numbers[level.Start.Row])
			default:
				level.Start = at
			}
		}
	}
	if level.Start == (game.Cell{}) {
		return s.errorf(startLine, "the grid has no head; mark its cell with @")
	}
	return nil
}
