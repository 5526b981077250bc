package levels

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/internal/plain"
)

// The reader passes over chat and comments. Once it has the map, it looks at those
// lines again, and refuses the file if one of them may have been meant as a row.

// A shape is what the rows of a map look like.
type shape struct {
	rows        drawing // as typed, without the blank ones
	width       int     // in characters, without the indent
	cols        int     // in cells
	spacing     int     // 2 if there is a blank line after each row, or else 1
	spacesFloor bool
}

func shapeOf(d drawing, cols int) shape {
	s := shape{rows: d.drawn(), width: cols, cols: cols, spacing: 1}
	if len(s.rows) == 0 {
		return s
	}
	s.spacesFloor = s.rows.lineWith(floorGlyph) == 0
	s.spacing = 2
	for i, r := range s.rows {
		s.width = max(s.width, r.width()-r.indent())
		if i > 0 && r.line == s.rows[i-1].line+1 {
			s.spacing = 1
		}
	}
	return s
}

// checkPassedOver refuses the first line that may be a row.
func (r *levelReader) checkPassedOver() error {
	s := shapeOf(r.drawing, r.Level.Cols)
	for i, line := range r.passedOver {
		if !s.mayHave(line, r.passedOver[max(i-1, 0):min(i+2, len(r.passedOver))]) {
			continue
		}
		text := plain.Quote(strings.TrimSpace(line.text))
		switch {
		case len(s.rows) == 0:
			return r.errorf(line.line, `%s looks like a row; put a line "map:" above the rows`, text)
		case line.line < s.rows[0].line:
			return r.errorf(line.line, "%s looks like a row, but the map starts on line %d; %s",
				text, s.rows[0].line, mendOrMark)
		case line.line > s.rows.last().line:
			return r.errorf(line.line, "%s looks like a row, but the map ended on line %d; %s",
				text, s.rows.last().line, mendOrMark)
		}
		return r.errorf(line.line, "%s looks like a row, but has words in it; %s", text, mendOrMark)
	}
	return nil
}

const mendOrMark = "mend the map, or put ; before a comment"

// mayHave reports whether a line may be a row. The lines around it are those passed over just before and after.
func (s shape) mayHave(line row, around []row) bool {
	text := strings.TrimSpace(line.text)
	if edge, ok := s.rowBeside(line); ok {
		return s.isLikeRow(text) || s.isMistypedRow(text) || s.isOpenAt(edge, line) && mayBeRowOfSpaces(line, edge)
	}
	isRule := strings.Trim(text, "#") == "" && len(text) != s.width
	if isRule && slices.ContainsFunc(around, isWordedComment) {
		return false // it sets off a title
	}
	isEllipsis := text == "..." && s.width > len(text)
	return s.isLikeRow(text) && !isEllipsis
}

// rowBeside returns the first or the last row, if a line is next to it or between them.
func (s shape) rowBeside(line row) (row, bool) {
	if len(s.rows) == 0 {
		return row{}, false
	}
	first, last := s.rows[0], s.rows[len(s.rows)-1]
	if line.line < first.line {
		return first, first.line-line.line <= s.spacing
	}
	return last, line.line-last.line <= s.spacing
}

// isLikeRow holds for a row, also with a remark behind it or a name before it.
func (s shape) isLikeRow(text string) bool {
	cells, _ := drawing{}.cutRemark(text)
	if looksLikeRow(cells) && (cells == text || len(cells) > 2) {
		return true
	}
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return countMarks(word) > len("...") && 2*countMarks(word) >= s.cols
	})
}

// isMistypedRow holds for what a slip may make of a row. Only next to the map is that likelier than chat.
func (s shape) isMistypedRow(text string) bool {
	marks := countMarks(text)
	isAsWide := row{text: text}.width() == s.width
	if !strings.Contains(text, " ") {
		return isAsWide || marks > 1 || marks == 1 && !endsSentence(text) || isOneLetterRepeated(text)
	}
	isWalledIn := text[0] == wallGlyph && text[len(text)-1] == wallGlyph
	return isWalledIn || 2*marks > s.cols || isAsWide && marks > 1
}

// isOpenAt holds if the floor is spaces, and no border parts a line from the map.
func (s shape) isOpenAt(edge, line row) bool {
	isInside := s.rows[0].line < line.line && line.line < s.rows[len(s.rows)-1].line
	isBorder := strings.TrimSpace(edge.text) == strings.Repeat("#", s.width)
	return s.spacesFloor && (isInside || !isBorder)
}

// mayBeRowOfSpaces holds for words behind a wall or an indent, as such a row needs nothing more.
func mayBeRowOfSpaces(line, edge row) bool {
	return strings.ContainsRune(line.text, wallGlyph) || line.indent() > edge.indent()
}

// countMarks counts a map's characters, but for those that chat is full of: the letter v, and the stars of Markdown.
func countMarks(text string) (count int) {
	for _, r := range text {
		if strings.ContainsRune(mapGlyphs, r) && !unicode.IsLetter(r) && r != appleGlyph {
			count++
		}
	}
	return count
}

func endsSentence(text string) bool {
	return strings.HasSuffix(text, ".") || strings.HasSuffix(text, ",")
}

func isOneLetterRepeated(text string) bool {
	letters := []rune(text)
	return len(letters) > 2 && unicode.IsLetter(letters[0]) && len(slices.Compact(letters)) == 1
}

func isWordedComment(line row) bool {
	return isComment(strings.TrimSpace(line.text)) && strings.ContainsFunc(line.text, unicode.IsLetter)
}
