package grid

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/internal/system/readable"
)

// A tally says how often each mark stands.
type tally map[rune]int

func countOf(d Drawing) tally {
	var ascii [utf8.RuneSelf]int // much faster than the map
	t := tally{}
	for _, r := range d {
		for _, mark := range r.Text {
			if mark < utf8.RuneSelf {
				ascii[mark]++
			} else {
				t[mark]++
			}
		}
	}
	for mark, count := range ascii {
		if count > 0 {
			t[rune(mark)] = count
		}
	}
	return t
}

// marks returns the commonest first.
func (t tally) marks() []rune {
	return slices.SortedFunc(maps.Keys(t), func(a, b rune) int { return cmp.Or(t[b]-t[a], cmp.Compare(a, b)) })
}

func (t tally) sum(marks string) (sum int) {
	for mark, count := range t {
		if strings.ContainsRune(marks, mark) {
			sum += count
		}
	}
	return sum
}

func (t tally) total() (total int) {
	for _, count := range t {
		total += count
	}
	return total
}

// isFew tells a map from words or measurements: three marks, and any lines, make up most of it.
func (t tally) isFew() bool {
	marks := t.marks()
	common := string(marks[:min(len(marks), 3)]) + t.those(isLine)
	return 3*t.sum(common) >= 2*t.total()
}

// those returns the marks of a sort, the commonest first.
func (t tally) those(holds func(rune) bool) string {
	return string(slices.DeleteFunc(t.marks(), func(mark rune) bool { return !holds(mark) }))
}

func isBoxLine(mark rune) bool { return '─' <= mark && mark <= '╿' }
func isLine(mark rune) bool    { return isBoxLine(mark) || strings.ContainsRune("+-|_", mark) }

// names give a cell of several characters, such as 200, one mark from Unicode's private use.
type names struct {
	cells []string
	marks map[string]rune
}

const (
	firstName = 0xF0000
	maxNames  = 0xFFFD
)

func (n *names) markOf(cell string) rune {
	if len(cell) > 1 {
		cell = plainCell(cell)
	}
	switch utf8.RuneCountInString(cell) {
	case 0:
		return floorMark
	case 1:
		mark, _ := utf8.DecodeRuneInString(cell)
		return mark
	}
	if n.marks == nil {
		n.marks = map[string]rune{}
	}
	if n.marks[cell] == 0 && len(n.cells) < maxNames {
		n.marks[cell] = firstName + rune(len(n.cells))
		n.cells = append(n.cells, cell)
	}
	return cmp.Or(n.marks[cell], '?')
}

// plainCell makes 1.0, 01 and True the same as 1.
func plainCell(cell string) string {
	switch strings.ToLower(cell) {
	case "true":
		return "1"
	case "false":
		return "0"
	}
	number, err := strconv.ParseFloat(cell, 64)
	if err != nil {
		return cell
	}
	return strconv.FormatFloat(number, 'g', -1, 64)
}

func (n *names) pack(cells []string) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteRune(n.markOf(cell))
	}
	return row.String()
}

// quote spells marks as they were typed, for a message.
func (n *names) quote(marks string) string {
	var words []string
	for _, mark := range marks {
		word := string(mark)
		if mark >= firstName && int(mark-firstName) < len(n.cells) {
			word = n.cells[mark-firstName]
		}
		words = append(words, word)
	}
	return readable.Quote(strings.Join(words, " "))
}

// marksIn takes what a user gave as walls: cells parted by commas or spaces, or else characters.
func (n *names) marksIn(text string) (marks string) {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	for _, word := range words {
		mark, isNamed := n.marks[plainCell(word)]
		switch {
		case isNamed:
			marks += string(mark)
		case len(plainCell(word)) == 1:
			marks += plainCell(word)
		default:
			marks += word
		}
	}
	return cmp.Or(marks, text)
}
