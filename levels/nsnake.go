package levels

import (
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/grid"
)

// isNsnakeRow holds for what can follow the line "start": a border, drawn with anything but words and numbers.
func isNsnakeRow(line string) bool {
	return len(line) > 2 && !grid.HasWord(line) && !strings.ContainsAny(line, "0123456789")
}

// nsnake reads a level of the game nsnake, as that does. The outer ring of its
// grid is the border, which here is the edge of the board.
func (s source) nsnake() (Entry, error) {
	entry := Entry{Format: formatNsnake}
	var rows grid.Table
	var comments strings.Builder
	texts := map[string]*string{"name": &entry.Level.Name, "comment": &entry.About, "author": &entry.Author}
	startLine, ended := 0, false
	for _, typed := range grid.Lines(s.text, 1) {
		number, line := typed.Number, strings.TrimSpace(typed.Text)
		key, value := splitSetting(line)
		switch {
		case line == "":
		case startLine == 0 && strings.EqualFold(line, "start"):
			startLine = number
		case startLine != 0 && strings.EqualFold(line, "end"):
			ended = true
		case startLine != 0 && !ended:
			rows = append(rows, typed)
		case texts[key] != nil:
			*texts[key] = value
		default:
			if key != "date" && mayBeSetting(line) {
				entry.warn(s.errorf(number, "%s is not a setting of nsnake, and is passed over", readable.Quote(line)))
			}
			comments.WriteString(asComment(line) + "\n")
		}
	}
	entry.Comments = comments.String()
	if !ended || len(rows) == 0 {
		return entry, s.errorf(startLine, `the grid that starts here has no line "end" below its rows`)
	}
	err := s.drawNsnake(&entry, rows, startLine)
	return entry, err
}

func (s source) drawNsnake(entry *Entry, rows grid.Table, startLine int) error {
	level, width := &entry.Level, len([]rune(strings.TrimSpace(rows[0].Text)))
	level.Rows, level.Cols = len(rows)-2, width-2
	if min(level.Rows, level.Cols) < 1 || max(level.Rows, level.Cols) > game.MaxSide {
		const badSize = "the grid is %dx%d; inside its border each side must be from 1 to the limit of %d"
		return s.errorf(startLine, badSize, len(rows), width, game.MaxSide)
	}
	level.Start = game.Cell{Row: 1, Col: 1}
	for i, r := range rows {
		text := []rune(strings.TrimSpace(r.Text))
		if shift := r.Indent() - rows[0].Indent(); shift > 0 && len(text) != width && i <= level.Rows {
			const shifted = "this row opens with spaces, which nsnake trims, so it moves %d to the left"
			entry.warn(s.errorf(r.Number, shifted, shift))
		}
		if cut := string(text[min(width, len(text)):]); i >= 1 && i <= level.Rows && strings.ContainsAny(cut, "#@") {
			const tooLong = "this row is longer than the first, which gives the width, so %s is cut off"
			entry.warn(s.errorf(r.Number, tooLong, readable.Quote(cut)))
		}
		for col, glyph := range text[:min(width, len(text))] {
			at := game.Cell{Row: i, Col: col}
			inside := at.IsWithin(level.Rows, level.Cols)
			switch {
			case glyph == '#' && inside:
				level.Walls = append(level.Walls, at)
			case glyph == '@' && inside:
				level.Start = at
			case glyph == '@' && strings.Count(r.Text, "@") == 1:
				entry.warn(s.errorf(r.Number, "the @ is on the border, so it is no head"))
			}
		}
	}
	if slices.Contains(level.Walls, level.Start) {
		chooseStart(level)
	}
	return s.checkPlayable(*level, startLine)
}
