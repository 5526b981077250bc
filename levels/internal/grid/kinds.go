package grid

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// A line is a [Line] with what it seems to be, if a separator parts its cells.
type line struct {
	Line
	separator rune
	kind      kind
	width     int
	isBlank   bool // though it may have spaces or separators
}

type kind uint8

const (
	empty   kind = iota
	comment      // it may stand anywhere
	marks        // a row
	numbers      // a size or a position, or else a short row of digits
	words        // chat, or else a row with letters in it
)

var (
	numbersLine = regexp.MustCompile(`^\d{1,4}(?:(?:,? |[,;\tx×])\d{1,4}){0,3}$`)
	chatLine    = regexp.MustCompile(`^\D.*: |^\W*\d?\d:\d\d`)   // with a name or a time of day
	divider     = regexp.MustCompile(`^[\s|]*(?::?-+:?[ |]*)+$`) // under the headings of a Markdown table
)

// row makes the cells anew, as those of a whole file would take 16 times its size.
func (l line) row() Row { return l.split(l.separator) }

// classify stops at a row that makes a map too large, and returns its number.
func classify(typed []Line, separator rune) (lines []line, limit int) {
	lines = make([]line, len(typed))
	rows, hasDivider, widest := 0, false, mostCols
	if separator != noSeparator {
		widest = game.MaxSide + leastSide // with headings
	}
	for i, t := range typed {
		l := &lines[i]
		*l = newLine(t, separator)
		if separator == '|' && !hasDivider && i > 0 && l.width == lines[i-1].width && divider.MatchString(l.Text) {
			l.kind, hasDivider = comment, true
			if lines[i-1].isBlank {
				lines[i-1].kind = comment // a table must have headings, so people leave them empty
			}
		}
		if i > 0 && lines[i-1].kind == words && strings.Trim(l.Text, " ") == wallMark {
			l.kind = comment // the empty line of one
		}
		rows++
		if l.kind != marks {
			rows = 0
		} else if rows > mostRows || l.width > widest {
			return nil, l.Number
		}
	}
	if separator == '|' && !hasDivider {
		return nil, 0
	}
	return lines, 0
}

func newLine(typed Line, separator rune) line {
	row, text := typed.split(separator), strings.Trim(typed.Text, " ")
	l := line{typed, separator, marks, row.length(), row.isEmpty()}
	if separator == noSeparator {
		l.width = row.Width()
		text, _ = CutRemark(strings.TrimSpace(text))
	}
	switch {
	case text == "" && strings.TrimSpace(typed.Text) != "":
		l.kind = comment
	case l.isBlank && row.length() < leastSide:
		l.kind = empty
	case len(text) < 24 && numbersLine.MatchString(text):
		l.kind = numbers
	case separator == noSeparator && isChat(text),
		separator == ' ' && !areNumbers(row),
		separator != noSeparator && isProse(row):
		l.kind = words
	}
	return l
}

// isChat holds for words, and for a list of moves.
func isChat(text string) bool {
	isMoves := len(text) > leastSide && strings.Trim(text, arrows) == "" && strings.Trim(text, text[:1]) != ""
	return HasWord(text) || chatLine.MatchString(text) || isMoves
}

// isProse holds for a row with a sentence in a cell, and for a title or a legend: a word and at most one mark.
func isProse(row Row) bool {
	filled, long := 0, 0
	for _, cell := range row.Cells {
		switch {
		case cell == blank:
			continue
		case strings.Contains(cell, " "):
			return true
		case utf8.RuneCountInString(cell) >= leastSide && !isNumber(cell):
			long++
		}
		filled++
	}
	return long == 1 && filled <= 2
}

// areNumbers allows for letters among them, but not for 111, which is a wall where spaces are floor.
func areNumbers(row Row) bool {
	count := 0
	for _, cell := range row.Cells {
		if isNumber(cell) && !strings.HasPrefix(cell, "111") {
			count++
		} else if len(cell) > 1 || !isLetter(cell) {
			return false
		}
	}
	return count > 1
}
