package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// What a spreadsheet puts round a grid: names of columns, empty margins, and quotes.

// Why a line of a table is not read as its writer may have meant it.
const (
	namesColumns = "is passed over, as the names of the columns"
	isMargin     = "is passed over, as an empty row outside the grid"
	isAllFloor   = "this row of empty cells is read as floor; delete it if it is no part of the map"
)

// withoutHeader drops a first line that names the columns, and returns it or nil.
// Such names differ from each other, and few of them are cells of the grid.
func withoutHeader(separator string, rows []tableRow, paragraph []*Row) ([]tableRow, *Row) {
	if separator == " " || len(rows) < leastSide {
		return rows, nil
	}
	// The header is among the rows only if its names are short.
	first := slices.Index(paragraph, rows[0].line)
	if first > 0 && areNames(separator, paragraph[first-1], rows) {
		return rows, paragraph[first-1]
	}
	if len(rows) > leastSide && areNames(separator, rows[0].line, rows[1:]) {
		return rows[1:], rows[0].line
	}
	return rows, nil
}

func areNames(separator string, line *Row, below []tableRow) bool {
	names := map[string]bool{}
	for name := range strings.SplitSeq(line.Text, separator) {
		name = strings.Trim(name, ` "'`)
		if name == "" {
			continue
		}
		if names[name] || !strings.ContainsFunc(name, unicode.IsLetter) {
			return false
		}
		names[name] = true
	}
	count := len(names)
	if count < leastSide || 2*count <= usualWidth(below) || line.IsSetting {
		return false
	}
	for _, r := range below {
		for _, cell := range r.cells {
			delete(names, cell)
		}
	}
	return 4*len(names) >= 3*count
}

// withoutMargins drops the empty rows and columns round a grid, and returns the lines of those rows.
// They may be floor, and so they stay, if the grid has empty cells and no border.
func withoutMargins(rows []tableRow) (inner []tableRow, margins []*Row) {
	inner = slices.Clone(rows)
	for len(inner) > 0 && inner[0].isEmpty() {
		margins = append(margins, inner[0].line)
		inner = inner[1:]
	}
	for len(inner) > 0 && inner[len(inner)-1].isEmpty() {
		margins = append(margins, inner[len(inner)-1].line)
		inner = inner[:len(inner)-1]
	}
	if len(inner) < leastSide {
		return rows, nil
	}
	left, right := usedColumns(inner)
	for i, r := range inner {
		inner[i].cells = r.cells[min(left, len(r.cells)):min(right, len(r.cells))]
	}
	if right-left < leastSide || !hasBorder(inner, right-left) || isOneBlock(inner) {
		return rows, nil
	}
	return inner, margins
}

// usedColumns returns the first column that is not empty, and the one behind the last.
func usedColumns(rows []tableRow) (left, right int) {
	left = len(rows[0].cells)
	for _, r := range rows {
		for col, cell := range r.cells {
			if cell != "" {
				left = min(left, col)
				right = max(right, col+1)
			}
		}
	}
	return left, right
}

// hasBorder holds if four fifths of the outer cells are not empty.
func hasBorder(rows []tableRow, width int) bool {
	filled := 0
	for i, r := range rows {
		for col, cell := range r.cells {
			isOuter := i == 0 || i == len(rows)-1 || col == 0 || col == width-1
			if isOuter && cell != "" {
				filled++
			}
		}
	}
	return 5*filled >= 4*2*(len(rows)+width-2)
}

// isOneBlock holds if all the cells are alike, as those of a pillar on an empty floor are.
func isOneBlock(rows []tableRow) bool {
	for _, r := range rows {
		if !slices.Equal(r.cells, rows[0].cells) {
			return false
		}
	}
	return len(slices.Compact(slices.Clone(rows[0].cells))) == 1
}

func (r tableRow) isEmpty() bool {
	return !slices.ContainsFunc(r.cells, func(cell string) bool { return cell != "" })
}

// noteEmptyEnds warns of an empty first or last row that has been kept.
func noteEmptyEnds(rows []tableRow) {
	for _, r := range [...]tableRow{rows[0], rows[len(rows)-1]} {
		if r.isEmpty() {
			r.line.note = isAllFloor
		}
	}
}

func (r *Row) setAside(note string) {
	r.kind = aside
	r.note = note
}

var markdownRule = regexp.MustCompile(`^\|?(?: *:?-+:? *\|)+(?: *:?-+:?)?$`)

// withoutRule drops the line below the head of a Markdown table, and returns it or nil.
func withoutRule(separator string, paragraph []*Row) ([]*Row, *Row) {
	isRule := func(line *Row) bool { return markdownRule.MatchString(line.trimmed()) }
	if separator != "|" {
		return paragraph, nil
	}
	at := slices.IndexFunc(paragraph, isRule)
	if at < 1 || slices.ContainsFunc(paragraph[at+1:], isRule) {
		return paragraph, nil
	}
	return slices.Concat(paragraph[:at], paragraph[at+1:]), paragraph[at]
}

// unquote is for a drawing that was saved as one column, with each row in quotes.
func unquote(paragraph []*Row) {
	isPlain := func(line *Row) bool {
		text := line.trimmed()
		return strings.Count(text, `"`) != 2 || text[0] != '"' || text[len(text)-1] != '"'
	}
	if len(paragraph) < leastSide || slices.ContainsFunc(paragraph, isPlain) {
		return
	}
	for _, line := range paragraph {
		line.Text = strings.Trim(line.trimmed(), `"`)
	}
}
