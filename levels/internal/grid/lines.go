package grid

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// A Line is one of a file, with its number.
type Line struct {
	Text   string
	Number int
}

// Lines returns those of a text that starts on a given line.
func Lines(text string, first int) []Line {
	lines := make([]Line, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		lines = append(lines, Line{strings.TrimSuffix(line, "\n"), first + len(lines)})
	}
	return lines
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
	return strings.TrimRight(rest, " \t"), text[len(rest):]
}

// Row has a cell for each character up to a remark. Of a line that is far too long, it has only the start.
func (l Line) Row() Row { return l.split(noSeparator) }

const noSeparator = 0

func (l Line) split(separator rune) Row {
	var cells []string
	switch separator {
	case noSeparator:
		text, _ := CutRemark(l.Text)
		return Row{strings.SplitN(strings.TrimRight(text, "\t"), "", mostCols+1), l.Number}
	case ' ':
		cells = strings.Fields(l.Text)
	case '|':
		cells = strings.Split(strings.Trim(strings.TrimSpace(l.Text), "|"), "|")
	default:
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(l.Text, " ")))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		cells, _ = reader.Read() // with lazy quotes, one line has no faults
	}
	for i, cell := range cells {
		cells[i] = plain(cell)
	}
	return Row{cells, l.Number}
}

// plain makes 1.0, 01 and True the same as 1, and Wall as wall.
func plain(cell string) string {
	cell = strings.TrimSpace(cell)
	if len(cell) == 1 {
		return cell
	}
	if decimal := strings.Replace(cell, ",", ".", 1); isNumber(decimal) {
		number, _ := strconv.ParseFloat(decimal, 64)
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	switch cell = strings.ToLower(cell); cell {
	case "", "null", "none", "nil", "<nil>":
		return blank
	case "true":
		return "1"
	case "false":
		return "0"
	}
	return cell
}

func isNumber(cell string) bool {
	if !strings.ContainsAny(cell, "0123456789") {
		return false // such as "inf"
	}
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil
}

func isLetter(cell string) bool { return unicode.IsLetter([]rune(cell)[0]) }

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

var title = regexp.MustCompile(`^\s*(?:#+ [^#]*\pL[^#]* #+|#{1,3}(?: [^#]*)?\pL[^#]*)\s*$`)

// IsTitle reports whether a line is words that # sets off.
func IsTitle(text string) bool { return title.MatchString(text) && !strings.Contains(text, "..") }
