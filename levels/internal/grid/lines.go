package grid

import (
	"regexp"
	"strings"
	"unicode"
)

// A line is one of a file, cut into cells, with what it seems to be.
type line struct {
	Line
	typed string
	kind  kind
	width int // of a sheet's row, with its empty cells
}

type kind uint8

const (
	empty   kind = iota
	comment      // it may stand anywhere
	row          // of marks
	numbers      // a size or a position, or else a short row of digits
	words        // chat, or else a row with letters in it
)

var (
	sizeLine = regexp.MustCompile(`^\s*\d{1,4}(?:(?:,? |[,;\tx×])\d{1,4}){0,3}\s*$`)
	chatLine = regexp.MustCompile(`^\D.*: |^\W*\d?\d:\d\d`) // with a name or a time of day
	title    = regexp.MustCompile(`^\s*(?:#+ [^#]*\pL[^#]* #+|#{1,3}(?: [^#]*)?\pL[^#]*)\s*$`)
)

func isSize(text string) bool { return len(text) < 40 && sizeLine.MatchString(text) }

// drawnLine has a cell for each character.
func drawnLine(typed Line) line {
	l := line{typed.Row(), typed.Text, row, typed.Row().Width()}
	text := l.trimmed()
	isMoves := len(text) > leastSide && except(text, arrows) == "" && except(text, text[:1]) != ""
	switch {
	case text == "" && !typed.IsEmpty():
		l.kind = comment
	case text == "" && l.Length() < leastSide:
		l.kind = empty
	case isSize(text) && where(text, unicode.IsDigit) == text:
		l.kind = numbers
	case isSize(text), isMoves, HasWord(text), strings.Contains(text, ":") && chatLine.MatchString(text):
		l.kind = words
	}
	return l
}

// sheetLine has a cell for each value.
func (g legend) sheetLine(typed Line, separator rune) line {
	cells := g.row(typed.Text, separator)
	l := line{Line{cells, typed.Number}, typed.Text, row, count(cells)}
	filled := except(cells, blanks)
	others := where(filled, func(mark rune) bool { return !isNumber(mark) })
	// Spaces part only numbers and letters, and not 111, which is a wall where they are floor.
	isSpaced := count(filled) > count(others)+1 && where(others, unicode.IsLetter) == others && !strings.Contains(typed.Text, "111")
	// A title is one long value, and so is a row of a drawing that tabs indent.
	isOneValue := typed.span() >= leastSide && !strings.ContainsRune(strings.TrimLeft(typed.Text, blanks), separator)
	switch {
	case separator == '|' && divider.MatchString(typed.Text):
		l.kind = comment
	case filled == "" && l.width < leastSide:
		l.kind = empty
	case isSize(typed.Text) && !isOneValue:
		l.kind = numbers
	case isOneValue, separator == ' ' && !isSpaced, count(filled) < leastSide && HasWord(typed.Text): // as a legend has
		l.kind = words
	}
	return l
}

// Row returns a line up to its remark.
func (l Line) Row() Line {
	text, _ := CutRemark(l.Text)
	return Line{strings.TrimRight(text, "\t"), l.Number}
}

// CutRemark parts a text from the comment behind it, which starts with ";" or "//", or as given.
func CutRemark(text string, otherStarts ...string) (rest, remark string) {
	rest = text
	for _, start := range append(otherStarts, ";", "//") {
		rest, _, _ = strings.Cut(rest, start)
	}
	if rest == text {
		return text, ""
	}
	return strings.TrimRight(rest, blanks), text[len(rest):]
}

// HasWord looks for letters that vary as those of a word do, and not as those of walls and floor.
func HasWord(text string) bool {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		if len(run) >= 3 && count(marksOf(strings.ToLower(run))) > max(2, count(run)/2) {
			return true
		}
	}
	return false
}

// IsTitle reports whether a line is words that # sets off.
func IsTitle(text string) bool { return title.MatchString(text) && !strings.Contains(text, "..") }
