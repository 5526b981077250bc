package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// unpack takes the separators out of a paragraph's rows, and reports whether it has any.
func unpack(paragraph []*Row, n *names) bool {
	for _, separator := range [...]string{",", "\t", ";", " ", "|"} {
		if unpackAt(separator, paragraph, n) {
			return true
		}
	}
	return false
}

// A tableRow is a line with its cells.
type tableRow struct {
	line  *Row
	cells []string
}

func unpackAt(separator string, paragraph []*Row, n *names) bool {
	paragraph, rule := withoutRule(separator, paragraph)
	rows, others := splitAll(separator, paragraph)
	rows, header := withoutHeader(separator, rows, paragraph)
	others = slices.DeleteFunc(others, func(line *Row) bool { return line == header })
	// In a drawing, spaces are floor, and some of its rows split by chance.
	mustBeEven := separator == " " || separator == "|"
	if len(rows) < 2 || len(others) >= len(rows) || mustBeEven && len(others) > 0 {
		return false
	}
	if separator == " " && isSpacedOut(rows) {
		keepSpacesAsCells(rows)
	}
	rows, margins := withoutMargins(rows)
	rows = withoutAsides(withoutTitle(rows))
	if header == nil && len(rows) > leastSide && areLabels(rows[0].cells) {
		header = rows[0].line
		rows = rows[1:]
	}
	if header != nil {
		dropRowLabels(rows)
	}
	rows, innerMargins := withoutMargins(rows) // which a title or labels have hidden
	table, ok := packTable(rows, n, mustBeEven)
	if !ok {
		return false
	}

	for _, line := range paragraph {
		if isNumbers(line.trimmed()) {
			line.kind = aside
		}
	}
	for _, line := range slices.Concat(margins, innerMargins) {
		line.setAside(isMargin)
	}
	if header != nil {
		header.setAside(namesColumns)
	}
	if rule != nil {
		rule.Text = ""
	}
	noteEmptyEnds(rows)
	for i, r := range rows {
		r.line.Text = table[i].Text
		r.line.kind = packed
	}
	return true
}

// packTable gives each cell one mark, and reports whether the result looks like a map.
func packTable(rows []tableRow, n *names, needsFloor bool) (table Drawing, ok bool) {
	width := usualWidth(rows)
	even := 0
	for _, r := range rows {
		table = append(table, Row{Text: n.pack(r.cells)})
		if len(r.cells) == width {
			even++
		}
	}
	count := countOf(table)
	if width < leastSide || 3*even < 2*len(rows) || !count.isFew() || needsFloor && !hasFloorMark(count) {
		return nil, false
	}
	return table, len(rows) >= leastSide || len(rows) == 2 && count.sum(digits) == count.sum("01")
}

// hasFloorMark does not hold if spaces or bars were all that stood between the walls.
func hasFloorMark(count tally) bool {
	marks := count.marks()
	isWalls := count.those(isLine) == string(marks)
	return !isWalls && (len(marks) > 1 || count.sum("0.") > 0)
}

// plainBitmap opens a PBM file, whose other lines are a size and rows of 0 and 1.
const plainBitmap = "P1"

// splitAll returns the lines that split into cells, and those that are drawn otherwise.
func splitAll(separator string, paragraph []*Row) (rows []tableRow, others []*Row) {
	for _, line := range paragraph {
		cells := split(line.Text, separator)
		switch {
		case len(cells) > 1 && !line.IsSetting:
			rows = append(rows, tableRow{line, cells})
		case !isProse(line) && !isNumbers(line.trimmed()) && line.trimmed() != plainBitmap:
			others = append(others, line)
		}
	}
	// A separator that ends every row is followed by no cell.
	hasLastCell := func(r tableRow) bool { return r.cells[len(r.cells)-1] != "" }
	ended := len(slices.DeleteFunc(slices.Clone(rows), hasLastCell))
	for i, r := range rows {
		if ended >= len(rows)-1 && !hasLastCell(r) {
			rows[i].cells = r.cells[:len(r.cells)-1]
		}
	}
	return rows, others
}

var (
	numberCell = regexp.MustCompile(`(?i)^(?:-?\d{1,3}(?:\.\d*(?:e[-+]\d+)?)?|true|false)$`)
	wordCell   = regexp.MustCompile(`^\pL{2,8}$`)
	commaCell  = regexp.MustCompile(`^-?\d+,\d+$`) // a number, as much of Europe writes it
)

// split returns nothing unless each piece is a mark, a number or a short word.
func split(text, separator string) (cells []string) {
	if !strings.Contains(text, separator) {
		return nil
	}
	text = strings.Trim(text, " ")
	if strings.IndexAny(text, "[{(") == 0 {
		text = strings.TrimRight(strings.TrimLeft(text, "[{( "), "]}),; ")
	}
	switch separator {
	case " ":
		cells = strings.Fields(text)
	case "|":
		cells = strings.Split(strings.Trim(text, "|"), separator)
	default:
		cells = strings.Split(text, separator)
	}
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		if len(cell) > 1 {
			cell = strings.TrimSpace(strings.Trim(cell, `"'`))
		}
		if separator != " " && len(cell) > 2 && commaCell.MatchString(cell) {
			cell = strings.Replace(cell, ",", ".", 1)
		}
		cells[i] = cell
		if utf8.RuneCountInString(cell) > 1 && !numberCell.MatchString(cell) &&
			(separator == " " || !wordCell.MatchString(cell)) {
			return nil
		}
	}
	return cells
}

// isSpacedOut holds if every other column is empty, inside a border.
func isSpacedOut(rows []tableRow) bool {
	top := rows[0]
	if len(top.cells) <= leastSide || top.line.Width()-top.line.Indent() != 2*len(top.cells)-1 {
		return false
	}
	for _, r := range rows {
		for col, mark := range []rune(r.line.Text) {
			if mark != ' ' && (col < top.line.Indent() || (col-top.line.Indent())%2 != 0) {
				return false
			}
		}
	}
	return true
}

func keepSpacesAsCells(rows []tableRow) {
	indent := rows[0].line.Indent()
	for i, r := range rows {
		marks := []rune(strings.TrimRight(r.line.Text, " "))
		rows[i].cells = nil
		for col := indent; col < len(marks); col += 2 {
			rows[i].cells = append(rows[i].cells, strings.TrimSpace(string(marks[col])))
		}
	}
}

// usualWidth is the commonest number of cells, passing over pairs.
func usualWidth(rows []tableRow) (usual int) {
	count := map[int]int{}
	for _, r := range rows {
		width := len(r.cells)
		count[width]++
		if width >= leastSide && count[width] >= count[usual] {
			usual = width
		}
	}
	return usual
}

// withoutTitle drops a title or a size that a spreadsheet has filled out with empty cells.
func withoutTitle(rows []tableRow) []tableRow {
	top := rows[0].cells
	hasEmptyCell := func(r tableRow) bool { return slices.Contains(r.cells, "") }
	isFilledOut := len(top) >= leastSide && strings.Join(top[2:], "") == ""
	if len(rows) <= leastSide || !isFilledOut || slices.ContainsFunc(rows[1:], hasEmptyCell) {
		return rows
	}
	isInGrid := func(r tableRow) bool { return slices.Contains(r.cells, top[0]) }
	if top[0] == "" || slices.ContainsFunc(rows[1:], isInGrid) {
		return rows
	}
	return rows[1:]
}

// withoutAsides drops the sizes and positions above and below. Numbers that fill most of a row are one.
func withoutAsides(rows []tableRow) []tableRow {
	width := usualWidth(rows)
	isAside := func(r tableRow) bool {
		mayBeRow := 2*len(r.cells) > width && hasOnly(strings.Join(r.cells, ""), "01") && len(r.cells) >= leastSide
		return len(r.cells) != width && !mayBeRow && isNumbers(r.line.trimmed())
	}
	for len(rows) > 0 && isAside(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && isAside(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// dropRowLabels drops the column by which a spreadsheet or pandas numbers the rows.
func dropRowLabels(rows []tableRow) {
	var firsts []string
	for _, r := range rows {
		firsts = append(firsts, strings.Join(r.cells[:min(len(r.cells), 1)], ""))
	}
	for i := 0; areLabels(firsts) && i < len(rows); i++ {
		rows[i].cells = rows[i].cells[min(len(rows[i].cells), 1):]
	}
}

// areLabels holds for cells that count up, as 0 1 2 3 and A B C D do.
func areLabels(cells []string) bool {
	start := strings.Join(cells[:min(len(cells), 5)], "")
	return slices.Contains([]string{"0123", "01234", "1234", "12345", "ABCD", "ABCDE"}, start)
}
