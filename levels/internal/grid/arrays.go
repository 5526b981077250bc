package grid

import (
	"iter"
	"slices"
	"strings"
	"text/scanner"
)

// smallSide is that of the arrays that programs also have, of colours, shapes and steps.
const smallSide = 4

// An arrayReader finds the maps in JSON and in source code: lists of one length that follow one another,
// a list that has the rows in its lines, and strings.
type arrayReader struct {
	width  int // as JSON states it, for a list that has all the rows in one
	legend legend
	maps   []Map
	depth  int // of brackets

	last    rune    // the latest bracket or name
	values  []token // since then
	strings int     // how many of them are strings

	rows    Table // the lists so far
	isApart bool  // more than commas came since the last of them
	cutAt   int   // the line of an ellipsis, or of an end that came too soon
	texts   Table // the strings so far
}

func inArrays(tokens iter.Seq[token], width int) []Map {
	r := arrayReader{width: width, legend: legend{}}
	line := 0
	for t := range tokens {
		line = t.line
		r.depth += strings.Count("[{(", string(t.sort)) - strings.Count("]})", string(t.sort))
		if r.take(t); len(r.rows) > mostRows {
			return tooLarge(line)
		}
	}
	if r.depth > 0 && !r.isApart {
		r.cutAt = line
	}
	r.take(token{sort: ':'})
	r.endRows()
	return r.maps
}

func (r *arrayReader) take(t token) {
	if !strings.ContainsRune("[{()}]:", t.sort) {
		r.addValue(t)
		return
	}
	opens, opened := strings.ContainsRune("[{(", t.sort), strings.ContainsRune("[{(", r.last)
	switch {
	case (t.sort == ':' || r.strings > 1) && r.endTexts():
	case opened && !opens && t.sort != ':' && len(r.values) > 0:
		r.endList(t.sort == ')')
	case opens && opened && len(r.values) == 0: // a list of rows starts
		r.endRows()
	case t.sort == ':', r.last == ':', len(r.values) > 0, !opens && !opened:
		r.isApart = true
	}
	r.values, r.strings, r.last = r.values[:0], 0, t.sort
}

func (r *arrayReader) addValue(t token) {
	last := len(r.values) - 1
	isMidLine := last >= 0 && r.values[last].line == t.line && r.values[last].sort != '='
	switch {
	case t.sort != scanner.String && t.text == "...":
		r.cutAt = t.line
	case t.sort != scanner.String:
	case r.depth == 0 && isMidLine && !strings.Contains(t.text, "\n"):
		r.texts = nil // it is quoted in a sentence, or in a sheet
	default:
		// Strings in several statements are rows only if they are equally long.
		if r.strings == 0 && len(r.texts) > 0 && count(strings.TrimSuffix(t.text, "\n")) != r.texts[0].Length() {
			r.endTexts()
		}
		r.texts, r.strings = append(r.texts, Lines(t.text, t.line)...), r.strings+1
	}
	r.values = append(r.values, t)
}

// endList takes the values in a pair of brackets for a whole map, or else for a row.
func (r *arrayReader) endList(isCall bool) {
	lines := r.lines()
	whole := Line{lines.cells(), r.values[0].line}
	isMap := len(lines) >= leastSide && lines[0].Length() >= leastSide && lines.agreeOn(Line.Length) && !isCall
	isAlike := len(r.rows) > 0 && r.rows[0].Length() == whole.Length() && whole.Length() > smallSide && !isCall
	if isMap || r.isApart && !isAlike {
		r.endRows()
	}
	r.rows, r.isApart = append(r.rows, whole), false
	if isMap {
		r.rows = lines
		r.endRows()
	}
}

// lines parts the values as JSON's width says, or at semicolons, or else where they were typed on a new line.
func (r *arrayReader) lines() (lines Table) {
	hasSemicolons := slices.ContainsFunc(r.values, func(t token) bool { return t.sort == ';' })
	hasWidth := r.width >= leastSide && len(r.values)%r.width == 0
	var cells []rune
	for i, t := range r.values {
		if t.sort != ';' && (t.text != "..." || !hasSemicolons) { // with which MATLAB goes on to the next line
			cells = append(cells, r.legend.mark(t.text))
		}
		isLast := i+1 == len(r.values) || !hasWidth && !hasSemicolons && r.values[i+1].line > t.line
		if len(cells) > 0 && (isLast || t.sort == ';' || hasWidth && len(cells) == r.width) {
			lines, cells = append(lines, Line{string(cells), t.line}), nil
		}
	}
	return lines
}

// endRows refuses a map with a row unlike most.
func (r *arrayReader) endRows() {
	rows, cutAt := r.rows, r.cutAt
	r.rows, r.cutAt = nil, 0
	if len(rows) < leastSide {
		return
	}
	odd := rows.odd()
	if len(odd) > 0 {
		cutAt = odd[0].Number
	}
	if m, isMap := newMap(rows, r.legend); isMap && 2*len(odd) < len(rows) {
		if cutAt != 0 {
			m.Fault = faultf(cutAt, "this row is cut short, or has not %d cells like most; write out every cell (in numpy, with tolist)", rows.Usual(Line.Length))
		}
		r.add(m)
	}
}

// endTexts reports whether the strings so far were a map.
func (r *arrayReader) endTexts() bool {
	texts, before := r.texts, len(r.maps)
	r.texts = nil
	if len(texts) >= leastSide && texts.Width() >= leastSide {
		r.add(inLines(texts)...)
	}
	return len(r.maps) > before
}

func (r *arrayReader) add(maps ...Map) {
	for _, m := range maps {
		m.IsInCode = true
		r.maps = append(r.maps, m)
	}
}
