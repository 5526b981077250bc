package grid

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A line is a [Row] with what it seems to be.
type line struct {
	Row
	kind  kind
	width int
}

type kind uint8

const (
	blank   kind = iota
	comment      // it may stand anywhere, and parts nothing
	marks        // a row
	numbers      // a size or a position, or else a short row of digits
	words        // chat, or else a row with letters in it
)

var (
	numbersLine = regexp.MustCompile(`^\d{1,4}(?:(?:,? |[,;\tx×])\d{1,4}){0,3}$`)
	divider     = regexp.MustCompile(`^[\s|]*(?::?-+:?[ |]*)+$`) // under the headings of a Markdown table
)

// CutRemark parts a row from the comment behind it.
func CutRemark(text string) (row, remark string) {
	at := min(indexOrEnd(text, ";"), indexOrEnd(text, "//"))
	if at == len(text) {
		return text, ""
	}
	return strings.TrimRight(text[:at], " \t"), text[at:]
}

func indexOrEnd(text, sought string) int {
	before, _, _ := strings.Cut(text, sought)
	return len(before)
}

func drawnLines(rows Drawing) []line {
	lines := make([]line, len(rows))
	for i, r := range rows {
		text, remark := CutRemark(r.Text)
		l := &lines[i]
		l.Row, l.kind = Row{text, r.Line}, marks
		l.width, text = l.Width(), l.trimmed()
		switch {
		case text == "" && remark != "", text == "#" && i > 0 && lines[i-1].kind == words:
			l.kind = comment
		case text == "" && len(l.Text) < leastSide:
			l.kind = blank
		case len(text) < 24 && numbersLine.MatchString(text):
			l.kind = numbers
		case HasWord(text), strings.Contains(text, ": ") && !unicode.IsDigit(rune(text[0])), len(text) > leastSide && hasOnly(text, arrows) && !l.isSolid():
			l.kind = words // chat, or a list of moves
		}
	}
	return lines
}

// HasWord looks for letters that vary as those of a word do, and not as those of walls and floor.
func HasWord(text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		letters := []rune(strings.ToLower(run))
		slices.Sort(letters)
		if kinds := len(slices.Compact(letters)); kinds >= 3 && 2*kinds > len(letters) {
			return true
		}
	}
	return false
}

func (f *file) tableLines(rows Drawing, separator rune) []line {
	lines := make([]line, len(rows))
	isMarkdown := false
	for i, r := range rows {
		cells := split(r.Text, separator)
		l := &lines[i]
		l.Line, l.kind, l.width = r.Line, marks, len(cells)
		switch {
		case r.Text == "" || r.isBlank() && separator != '\t':
			l.kind = blank
		case separator == '|' && !isMarkdown && i > 0 && l.width == lines[i-1].width && divider.MatchString(r.Text):
			l.kind, isMarkdown = comment, true
			if lines[i-1].isBlank() {
				lines[i-1].kind = comment // a table must have headings, so people leave them empty
			}
		case len(r.Text) < 24 && numbersLine.MatchString(strings.Trim(r.Text, " ")):
			l.kind = numbers
		case isProse(cells), separator == ' ' && !areNumbers(cells):
			l.kind = words
		}
		if l.kind >= marks {
			l.Text = f.pack(cells)
		}
	}
	if separator == '|' && !isMarkdown {
		return nil
	}
	return lines
}

func split(text string, separator rune) []string {
	switch separator {
	case ' ':
		return strings.Fields(text)
	case '|':
		text = strings.Trim(strings.TrimSpace(text), "|")
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
	cells, _ := reader.Read() // with lazy quotes, one line has no faults
	return cells
}

// isProse holds for a line with a sentence in a cell, or with only one cell, and that a long one.
func isProse(cells []string) bool {
	filled := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.TrimSpace(cell) == "" })
	isSentence := func(cell string) bool { return strings.Contains(strings.TrimSpace(cell), " ") }
	return slices.ContainsFunc(filled, isSentence) || len(filled) == 1 && utf8.RuneCountInString(filled[0]) >= leastSide
}

// areNumbers allows for letters among them, but not for 111, which is a wall where spaces are floor.
func areNumbers(cells []string) bool {
	count := 0
	for _, cell := range cells {
		if isNumber(cell) && !strings.HasPrefix(cell, "111") {
			count++
		} else if len(cell) > 1 || !unicode.IsLetter(rune(cell[0])) {
			return false
		}
	}
	return count > 1
}
