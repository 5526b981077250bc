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
	var ascii [utf8.RuneSelf]int // much quicker than the map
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

// those returns the marks of a sort, the commonest first.
func (t tally) those(holds func(rune) bool) string {
	return string(slices.DeleteFunc(t.marks(), func(mark rune) bool { return !holds(mark) }))
}

func (t tally) hasOnly(marks string) bool { return t.sum(marks) == t.total() }

func (t tally) sum(marks string) (sum int) {
	for _, mark := range marks {
		sum += t[mark]
	}
	return sum
}

func (t tally) total() (total int) {
	for _, count := range t {
		total += count
	}
	return total
}

func among(marks string) func(rune) bool {
	return func(mark rune) bool { return strings.ContainsRune(marks, mark) }
}

func besides(marks string) func(rune) bool {
	return func(mark rune) bool { return !strings.ContainsRune(marks, mark) }
}

// A legend gives each cell of several characters, such as 200, one mark from Unicode's private use.
type legend struct {
	words []string
	marks map[string]rune
}

const (
	firstName = 0xF0000
	maxNames  = 0xFFFD
)

// pack returns a character for each cell.
func (l *legend) pack(cells []string) string {
	var row strings.Builder
	for _, cell := range cells {
		row.WriteRune(l.markOf(cell))
	}
	return row.String()
}

func (l *legend) markOf(cell string) rune {
	cell = plain(cell)
	if mark, size := utf8.DecodeRuneInString(cell); size == len(cell) {
		return mark
	}
	if l.marks == nil {
		l.marks = map[string]rune{}
	}
	if l.marks[cell] == 0 && len(l.words) < maxNames {
		l.marks[cell] = firstName + rune(len(l.words))
		l.words = append(l.words, cell)
	}
	return cmp.Or(l.marks[cell], '?')
}

// plain makes 1.0, 01 and True the same as 1, and an empty cell a space.
func plain(cell string) string {
	if len(cell) == 1 {
		return cell
	}
	cell = strings.TrimSpace(cell)
	switch strings.ToLower(cell) {
	case "", "null", "none", "nil", "<nil>":
		return " "
	case "true":
		return "1"
	case "false":
		return "0"
	}
	if number, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil {
		return strconv.FormatFloat(number, 'f', -1, 64)
	}
	return cell
}

func isNumber(cell string) bool {
	_, err := strconv.ParseFloat(cell, 64)
	return err == nil
}

// spell returns marks as they were typed.
func (l *legend) spell(marks string) string {
	var word strings.Builder
	for _, mark := range marks {
		if i := int(mark - firstName); i >= 0 && i < len(l.words) {
			word.WriteString(l.words[i])
		} else {
			word.WriteRune(mark)
		}
	}
	return word.String()
}

// quote lists marks for a message.
func (l *legend) quote(marks string) string {
	return readable.Quote(l.spell(strings.Join(strings.Split(marks, ""), " ")))
}

// marksIn takes a list of cells parted by commas or spaces. What is no cell stands for its characters.
func (l *legend) marksIn(list string) (marks string) {
	for _, word := range strings.FieldsFunc(list, among(", ")) {
		word = plain(word)
		if mark, isNamed := l.marks[word]; isNamed {
			word = string(mark)
		}
		marks += word
	}
	return cmp.Or(marks, list)
}

// marksWhere returns those of the cells of several characters that pass a test.
func (l *legend) marksWhere(passes func(word string) bool) string {
	var marks strings.Builder
	for i, word := range l.words {
		if passes(word) {
			marks.WriteRune(firstName + rune(i))
		}
	}
	return marks.String()
}

// named returns the marks of the cells that say one of some words, in any case.
func (l *legend) named(words ...string) string {
	return l.marksWhere(func(word string) bool { return slices.Contains(words, strings.ToLower(word)) })
}

func (l *legend) numbers() string { return "0123456789" + l.marksWhere(isNumber) }

func hasOnly(text, marks string) bool { return strings.Trim(text, marks) == "" }
