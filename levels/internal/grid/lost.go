package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/internal/system/readable"
)

// The reader passes over chat and comments. Once it has the map, it looks at those
// lines again, and refuses the file if one of them may have been meant as a row.

// A shape is what the rows of a map look like.
type shape struct {
	rows        Drawing // as typed, without the blank ones
	width       int     // in characters, without the indent
	cols        int     // in cells
	spacing     int     // 2 if there is a blank line after each row, or else 1
	spacesFloor bool
	marks       string // unless they are ours
}

func shapeOf(d Drawing, cols int) shape {
	s := shape{rows: d.drawn(), width: cols, cols: cols, spacing: 1}
	if len(s.rows) == 0 {
		return s
	}
	s.spacesFloor = s.rows.LineWith(floorMark) == 0
	if !s.rows.isInOwnMarks() || s.rows[0].kind == packed {
		s.marks = countOf(s.rows).those(func(mark rune) bool { return !isSeparator(mark) })
		s.spacesFloor = s.spacesFloor && s.rows.LineWith(' ') != 0
	}
	s.spacing = 2
	for i, r := range s.rows {
		s.width = max(s.width, r.Width()-r.Indent())
		if i > 0 && r.Line == s.rows[i-1].Line+1 {
			s.spacing = 1
		}
	}
	return s
}

// CheckPassedOver refuses the first of the lines that may be a row, of a map with so many columns.
func (g Grid) CheckPassedOver(lines []Row, cols int) *Fault {
	s := shapeOf(g.Rows, cols)
	for i, line := range lines {
		isAside := slices.ContainsFunc(g.asides, func(r Row) bool { return r.Line == line.Line })
		mayBeCells := cols >= leastSide && len(line.trimmed()) == cols && hasOnly(line.trimmed(), digits)
		if isAside && !mayBeCells {
			continue
		}
		if !s.mayHave(line, lines[max(i-1, 0):min(i+2, len(lines))]) && !s.hasMarksOf(line) {
			continue
		}
		text := readable.Quote(line.trimmed())
		switch {
		case len(s.rows) == 0:
			return faultf(line.Line, `%s looks like a row; put a line "map:" above the rows`, text)
		case line.Line < s.rows[0].Line:
			return faultf(line.Line, "%s looks like a row, but the map starts on line %d; %s",
				text, s.rows[0].Line, mendOrMark)
		case line.Line > s.rows.last().Line:
			return faultf(line.Line, "%s looks like a row, but the map ended on line %d; %s",
				text, s.rows.last().Line, mendOrMark)
		}
		return faultf(line.Line, "%s looks like a row, but has words in it; %s", text, mendOrMark)
	}
	return nil
}

// hasMarksOf holds for a line that has half a row's worth of the marks of a grid that is not ours.
func (s shape) hasMarksOf(line Row) bool {
	shared := countOf(Drawing{line}).sum(s.marks)
	others := len([]rune(strings.Join(strings.FieldsFunc(line.Text, isSeparator), ""))) - shared
	_, isBeside := s.rowBeside(line)
	return shared > 1 && 2*shared >= s.cols && (isBeside || shared > others)
}

func isSeparator(r rune) bool { return strings.ContainsRune(" \t,;\"'", r) }

const mendOrMark = "mend the map, or put ; before a comment"

// mayHave reports whether a line may be a row. The lines around it are those passed over just before and after.
func (s shape) mayHave(line Row, around []Row) bool {
	text := strings.TrimSpace(line.Text)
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
func (s shape) rowBeside(line Row) (Row, bool) {
	if len(s.rows) == 0 {
		return Row{}, false
	}
	first, last := s.rows[0], s.rows[len(s.rows)-1]
	if line.Line < first.Line {
		return first, first.Line-line.Line <= s.spacing
	}
	return last, line.Line-last.Line <= s.spacing
}

// isLikeRow holds for a row, also with a remark behind it or a name before it.
func (s shape) isLikeRow(text string) bool {
	cells, _ := Drawing{}.cutRemark(text)
	if LooksLikeRow(cells) && (cells == text || len(cells) > 2) {
		return true
	}
	return slices.ContainsFunc(strings.Fields(text), func(word string) bool {
		return countMarks(word) > len("...") && 2*countMarks(word) >= s.cols
	})
}

// isMistypedRow holds for what a slip may make of a row. Only next to the map is that likelier than chat.
func (s shape) isMistypedRow(text string) bool {
	marks := countMarks(text)
	isAsWide := Row{Text: text}.Width() == s.width
	if !strings.Contains(text, " ") {
		return isAsWide || marks > 1 || marks == 1 && !endsSentence(text) || isOneLetterRepeated(text)
	}
	isWalledIn := text[0] == wallMark && text[len(text)-1] == wallMark
	return isWalledIn || 2*marks > s.cols || isAsWide && marks > 1
}

// isOpenAt holds if the floor is spaces, and no border parts a line from the map.
func (s shape) isOpenAt(edge, line Row) bool {
	isInside := s.rows[0].Line < line.Line && line.Line < s.rows[len(s.rows)-1].Line
	isBorder := strings.TrimSpace(edge.Text) == strings.Repeat("#", s.width)
	return s.spacesFloor && (isInside || !isBorder)
}

// mayBeRowOfSpaces holds for words behind a wall or an indent, as such a row needs nothing more.
func mayBeRowOfSpaces(line, edge Row) bool {
	return strings.ContainsRune(line.Text, wallMark) || line.Indent() > edge.Indent()
}

// countMarks counts a map's characters, but for those that chat is full of: the letter v, and the stars of Markdown.
func countMarks(text string) (count int) {
	for _, r := range text {
		if strings.ContainsRune(ownMarks, r) && !unicode.IsLetter(r) && r != appleMark {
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

func isWordedComment(line Row) bool {
	return isComment(strings.TrimSpace(line.Text)) && strings.ContainsFunc(line.Text, unicode.IsLetter)
}
