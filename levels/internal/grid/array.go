package grid

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// A list is what stands between two brackets, in JSON, Python, JavaScript, C or a print of numpy.
type list struct {
	line     int
	bracket  byte
	cells    []string
	strings  Drawing // the cells that are in quotes
	rows     Drawing // the lists of cells inside it
	oddLine  int     // of the first thing that is no cell and no row
	isCut    bool    // by numpy's "..."
	isMatrix bool    // semicolons end its rows, as in MATLAB
}

// An arrayReader keeps the lists that are open.
type arrayReader struct {
	open      []*list
	names     *names
	grids     []Grid
	inComment bool
}

// arrays returns the lists of lists, and the lists of strings, that look like maps.
func arrays(lines []Row, n *names) ([]Grid, *Fault) {
	r := arrayReader{names: n}
	for _, line := range lines {
		if len(r.open) == 0 && !strings.ContainsAny(line.Text, "[{(") {
			continue
		}
		if fault := r.read(line); fault != nil {
			return nil, fault
		}
	}
	return r.grids, nil
}

var quoted = regexp.MustCompile("^(?:\"(?:[^\"\\\\]|\\\\.)*\"|'(?:[^'\\\\]|\\\\.)*'|`[^`]*`)")

// nextToken returns a comment's opening, a string, a word, or else one character.
func nextToken(text string) string {
	const ends = "[]{}(), \t\"'`#/*"
	switch {
	case strings.HasPrefix(text, "//"), strings.HasPrefix(text, "/*"), strings.HasPrefix(text, "*/"):
		return text[:2]
	case strings.IndexByte("\"'`", text[0]) >= 0:
		return text[:max(len(quoted.FindString(text)), 1)]
	}
	end := 0
	for end < len(text) && strings.IndexByte(ends, text[end]) < 0 {
		end++
	}
	return text[:max(end, 1)]
}

func (r *arrayReader) read(line Row) *Fault {
	const maxDepth = 100
	for text := line.Text; text != ""; {
		token := nextToken(text)
		text = text[len(token):]
		switch {
		case r.inComment:
			r.inComment = token != "*/"
		case token == "/*":
			r.inComment = true
		case token == "//", token == "#":
			return nil
		case token == ",", token == " ", token == "\t":
		case hasOnly(token, "[{("):
			r.open = append(r.open[max(len(r.open)-maxDepth, 0):], &list{line: line.Line, bracket: token[0]})
		case len(r.open) == 0:
		case token == "]", token == "}", token == ")":
			if r.open[len(r.open)-1].isMatrix {
				r.endRow("", line.Line)
			}
			if fault := r.close(); fault != nil {
				return fault
			}
		case strings.HasSuffix(token, ";") && r.open[len(r.open)-1].bracket == '[':
			r.endRow(strings.TrimSuffix(token, ";"), line.Line)
		default:
			r.open[len(r.open)-1].add(token, line.Line)
		}
	}
	return nil
}

// endRow takes the last cell of a matrix's row, which may be empty.
func (r *arrayReader) endRow(token string, line int) {
	l := r.open[len(r.open)-1]
	if token != "" {
		l.add(token, line)
	}
	if len(l.cells) > 0 {
		l.rows = append(l.rows, Row{Text: r.names.pack(l.cells), Line: line, kind: packed})
		l.cells = nil
		l.isMatrix = true
	}
}

func (l *list) add(token string, line int) {
	switch {
	case len(token) > 1 && strings.IndexByte("\"'`", token[0]) >= 0:
		text := strings.TrimSuffix(token[1:len(token)-1], `\n`)
		l.cells = append(l.cells, strings.TrimSpace(text))
		l.strings = append(l.strings, Row{Text: text, Line: line, kind: packed})
	case token == "...":
		l.isCut = true
	case len(token) == 1 && !hasOnly(token, ":=*+"), numberCell.MatchString(token), wordCell.MatchString(token):
		l.cells = append(l.cells, token)
	default:
		l.noteOdd(line)
	}
}

func (l *list) noteOdd(line int) {
	if l.oddLine == 0 {
		l.oddLine = line
	}
}

func (r *arrayReader) close() *Fault {
	l := r.open[len(r.open)-1]
	r.open = r.open[:len(r.open)-1]
	outer := &list{}
	if len(r.open) > 0 {
		outer = r.open[len(r.open)-1]
	}
	isFlat := len(l.rows) == 0 && l.oddLine == 0
	switch {
	case isFlat && len(l.strings) == len(l.cells) && isMap(l.strings) && !slices.ContainsFunc(l.cells, hasWords):
		r.keep(l.strings)
	case isFlat && len(l.cells) == 1 && len(l.strings) == 1: // as in list("#..#")
		outer.rows = append(outer.rows, l.strings[0])
		return nil
	case isFlat:
		outer.rows = append(outer.rows, Row{Text: r.names.pack(l.cells), Line: l.line, kind: packed})
		outer.isCut = outer.isCut || l.isCut
		return nil
	case !isMap(l.rows):
	case l.isCut:
		return faultf(l.line, `this array has been cut short with "..."; print all of it`)
	case l.oddLine == 0 && !slices.ContainsFunc(l.cells, isNoCall):
		r.keep(l.rows)
	case l.bracket == '[' || l.bracket == '{' && len(l.cells) == 0:
		return faultf(max(l.oddLine, l.line),
			"this array has something that is no row of plain cells; write each row out")
	}
	outer.noteOdd(l.line)
	return nil
}

// isNoCall holds for a word that stands before no row, as "list" may.
func isNoCall(word string) bool { return word != "list" && word != "array" }

func (r *arrayReader) keep(rows Drawing) {
	r.grids = append(r.grids, Grid{Rows: rows, IsInCode: true, names: r.names})
}

// isMap holds for enough rows of few marks, most of which are wide enough.
func isMap(rows Drawing) bool {
	wide := 0
	for _, r := range rows {
		if utf8.RuneCountInString(r.Text) >= leastSide {
			wide++
		}
	}
	return wide >= leastSide && 2*wide > len(rows) && countOf(rows).isFew()
}
