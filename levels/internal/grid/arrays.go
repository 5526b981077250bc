package grid

import (
	"iter"
	"slices"
	"strings"
	"text/scanner"
)

// maxDepth is far more brackets than any map lies within.
const maxDepth = 1000

// A list is what lies between two brackets, or outside any.
type list struct {
	values []token
	rows   [][]token // the lists in it
	// isRecord holds for named things, such as an object, a block or a whole program, which make no map together.
	isRecord bool
}

// An arrayReader finds the maps in JSON and in source code.
type arrayReader struct {
	width int // as JSON states it, for an array that has all the rows in one
	stack []list
	maps  []Map
}

func inArrays(tokens iter.Seq[token], width int) []Map {
	r := arrayReader{width: width, stack: []list{{isRecord: true}}}
	for t := range tokens {
		if len(r.stack) > maxDepth {
			return nil
		}
		r.take(t)
		if len(r.stack[len(r.stack)-1].rows) > mostRows {
			return tooLarge(t.line)
		}
	}
	for i, l := range r.stack {
		if r.flush(&l) && i > 0 {
			m := &r.maps[len(r.maps)-1]
			m.Fault = faultf(m.Last, "the array is cut short here; it has no closing bracket")
		}
	}
	// Programs also have small arrays, of colours and shapes. Those have no border.
	isSmall := func(m Map) bool {
		return m.Rows != nil && min(len(m.Rows), m.Rows.Width()) < 5 && len(m.Rows.ring()) > 1
	}
	if large := slices.DeleteFunc(slices.Clone(r.maps), isSmall); len(large) > 0 {
		return large
	}
	return r.maps
}

func (r *arrayReader) take(t token) {
	l := &r.stack[len(r.stack)-1]
	isLine := t.sort == scanner.String && (t.opensLine || strings.Contains(t.text, "\n"))
	switch {
	case strings.ContainsRune("[{(", t.sort):
		r.stack = append(r.stack, list{})
	case strings.ContainsRune("]})", t.sort) && len(r.stack) > 1:
		r.stack = r.stack[:len(r.stack)-1]
		r.close(*l)
	case t.sort == ':', l.isRecord && !isLine, t.sort == ';' && l.rows != nil:
		r.flush(l)
		l.isRecord = l.isRecord || t.sort == ':'
	default:
		l.values = append(l.values, t)
	}
}

// close takes a list that has ended for a map, or a row of one, or a value in brackets.
func (r *arrayReader) close(l list) {
	outer := &r.stack[len(r.stack)-1]
	values, isFlat := l.values, l.rows == nil && !l.isRecord
	switch {
	case r.flush(&l) || !isFlat:
		r.flush(outer)
		outer.isRecord = true
	case len(values) == 1 && values[0].sort == scanner.String:
		r.take(values[0])
	case len(values) > 0:
		outer.rows = append(outer.rows, values)
	}
}

// flush empties a list, and reports whether its strings or else its rows were a map.
func (r *arrayReader) flush(l *list) bool {
	var text []Line
	for _, t := range l.values {
		if t.sort == scanner.String {
			text = append(text, Lines(t.text, t.line)...)
		}
	}
	var maps []Map
	if len(text) >= leastSide && slices.ContainsFunc(text, func(l Line) bool { return l.Row().Width() >= leastSide }) {
		maps = inLines(text)
	}
	if maps == nil {
		maps = inRows(tableOf(r.rowsOf(l)), l.rows != nil)
	}
	for _, m := range maps {
		m.IsInCode = true
		r.maps = append(r.maps, m)
	}
	l.values, l.rows = nil, nil
	return maps != nil
}

// rowsOf returns the lists in a list. With none, its rows are as wide as JSON says, or end with a line or a semicolon.
func (r *arrayReader) rowsOf(l *list) (rows [][]token) {
	if l.rows != nil {
		isEllipsis := func(t token) bool { return t.sort == scanner.Ident && t.text == "..." }
		if i := slices.IndexFunc(l.values, isEllipsis); i >= 0 {
			return append(l.rows, l.values[i:i+1]) // a row that is cut short
		}
		return l.rows
	}
	if r.width >= leastSide && len(l.values)%r.width == 0 {
		return slices.Collect(slices.Chunk(l.values, r.width))
	}
	for i, t := range l.values {
		if i == 0 || t.line > l.values[i-1].line || l.values[i-1].sort == ';' {
			rows = append(rows, nil)
		}
		if t.sort != ';' {
			rows[len(rows)-1] = append(rows[len(rows)-1], t)
		}
	}
	return rows
}

// inRows refuses a row unlike most, if brackets say that it is one.
func inRows(rows Table, mayDiffer bool) []Map {
	if len(rows) < leastSide || rows[0].length() == 0 {
		return nil
	}
	width := rows[len(rows)/2].length()
	odd := rows.without(func(r Row) bool { return r.length() == width })
	m, isMap := newMap(rows, true)
	if !isMap || len(odd) > 0 && (!mayDiffer || 2*len(odd) >= len(rows)) {
		return nil
	}
	isCutShort := func(r Row) bool { return r.length() != width || slices.Contains(r.Cells, "...") }
	if i := slices.IndexFunc(rows, isCutShort); i >= 0 {
		m.Fault = faultf(rows[i].Line, "this row is cut short, or unlike the others; write out every cell, as numpy's tolist() does")
	}
	return []Map{m}
}

func tableOf(rows [][]token) Table {
	table := make(Table, len(rows))
	for i, values := range rows {
		for _, t := range values {
			table[i] = Row{append(table[i].Cells, plain(t.text)), t.line}
		}
	}
	return table
}
