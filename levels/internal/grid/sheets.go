package grid

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/internal/system/readable"
)

// A legend gives each value of a sheet or an array one mark, so that those are read as drawings are.
type legend map[string]rune

// Longer values get marks that Unicode keeps for private use.
const (
	emptyTile             = '\U000F0000' // Tiled's -1
	firstNumber, mostEach = emptyTile + 1, 4000
	firstWord             = '\U00100000'
	total                 = firstWord + mostEach + 1
)

var synonyms = map[string]rune{
	"": ' ', "null": ' ', "none": ' ', "nil": ' ', "<nil>": ' ', "true": '1', "false": '0', "-1": emptyTile,
	"wall": '#', "floor": '.', "path": '.', "empty": '.', "open": '.', "free": '.', "total": total, "sum": total,
}

// mark is the same for 1, 1.0, 1,00 and True.
func (g legend) mark(value string) rune {
	value, base := strings.TrimSpace(value), firstWord
	if count(value) > 1 {
		value = strings.ToLower(value)
		if number, err := strconv.ParseFloat(strings.Replace(value, ",", ".", 1), 64); err == nil {
			value, base = strconv.FormatFloat(number, 'f', -1, 64), firstNumber
		} else if _, name, _ := strings.Cut(value, "."); name != "" && synonyms[name] != 0 {
			value = name // as in Tile.WALL
		}
	}
	if mark, size := utf8.DecodeRuneInString(value); size > 0 && size == len(value) {
		return mark
	}
	g[value] = cmp.Or(g[value], synonyms[value], base+rune(min(len(g), mostEach)))
	return g[value]
}

func isNumber(mark rune) bool { return unicode.IsDigit(mark) || emptyTile <= mark && mark < firstWord }

// quote names some marks in a message.
func (g legend) quote(marks string) string {
	var names []string
	for value, mark := range g {
		if mark >= emptyTile {
			names = append(names, string(mark), value)
		}
	}
	return readable.Quote(strings.NewReplacer(names...).Replace(strings.Join(strings.Split(marks, ""), " ")))
}

// row returns the marks of a line whose values a separator parts.
func (g legend) row(text string, separator rune) string {
	var values []string
	switch separator {
	case ' ':
		values = strings.Fields(text)
	case '|':
		values = strings.Split(strings.Trim(strings.TrimSpace(text), "|"), "|")
	default:
		reader := csv.NewReader(strings.NewReader(strings.TrimRight(text, " ")))
		reader.Comma, reader.LazyQuotes, reader.TrimLeadingSpace = separator, true, separator != '\t'
		values, _ = reader.Read() // with lazy quotes, one line has no faults
	}
	marks := make([]rune, len(values))
	for i, value := range values {
		marks[i] = g.mark(value)
	}
	return string(marks)
}

// divider is the line under the headings of a Markdown table.
var divider = regexp.MustCompile(`^\s*\|?(?: *:?-+:? *\|){2,}(?: *:?-+:?)?\s*$`)
