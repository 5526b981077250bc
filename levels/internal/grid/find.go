package grid

import (
	"slices"
	"strings"
	"unicode"

	"github.com/snake/snake/internal/system/readable"
)

// A finder goes down a file's lines. Rows are known by their index in those.
type finder struct {
	Search
	lines []Row
	names *names
}

func (f finder) grids() (grids []Grid, fault *Fault) {
	first := 0
	if !f.IsAnnounced {
		first = f.nextMap(0)
	}
	previous := span{}
	for first < len(f.lines) {
		g, rows, fault := f.follow(first)
		if fault != nil {
			return nil, fault
		}
		if f.IsOurs {
			return []Grid{g}, nil
		}
		first = f.nextMap(rows.last + 1)
		if len(grids) > 0 && !f.areApart(previous, f.runAt(rows.first)) {
			if rows.height() == 1 || hasOnly(f.lines[rows.first].trimmed(), ".") {
				continue // it may be chat, which is for CheckPassedOver to say
			}
			return nil, f.brokenMap(previous, rows)
		}
		if len(grids) > 0 {
			g.From = f.boundary(previous, rows)
			grids[len(grids)-1].To = g.From - 1
		}
		g.asides = f.asidesOf(rows)
		grids = append(grids, g)
		previous = rows
	}
	return grids, nil
}

func (f finder) brokenMap(above, below span) *Fault {
	row := f.lines[below.first]
	return faultf(row.Line, "%s looks like a row, but the map ended on line %d; %s",
		readable.Quote(row.trimmed()), f.lines[above.last].Line, mendOrMark)
}

// nextMap returns where a map starts that nothing announces, or the end of the lines. A rule
// of # above a comment is no map: that takes three rows, or two with floor, or a start.
func (f finder) nextMap(from int) int {
	var above Row
	first, rows := 0, 0
	for i := from; i < len(f.lines); i++ {
		line := f.lines[i]
		if line.isSure() && (rows == 0 || line.kind == packed) {
			return i
		}
		text, _ := Drawing{}.cutRemark(line.trimmed())
		if text == "" || f.IsCode {
			continue
		}
		row := Row{Text: text}
		isMistyped := rows > 0 && text[0] == wallMark && row.Width() == above.Width() &&
			strings.ContainsAny(text, "."+startMarks)
		if line.kind == aside || !line.isSure() && !isMistyped && (!LooksLikeRow(text) || len(line.Text) < 2) {
			rows = 0
			continue
		}
		rows++
		if rows == 1 {
			first = i
		}
		if rows == 1 && i > from && isFirstRow(f.lines[i-1], line, row.Width()) {
			first = i - 1
		}
		hasFloor := strings.ContainsRune(text+above.Text, floorMark)
		standsAlone := text[0] != wallMark && len(strings.Trim(text, startMarks+" ")) > 1
		hasStart := strings.ContainsAny(text, startMarks) && (rows > 1 || standsAlone)
		if line.isSure() || rows > 2 || rows == 2 && hasFloor || hasStart {
			return first
		}
		above = row
	}
	return len(f.lines)
}

// isFirstRow holds if the line above a row is as wide: all floor, or else mistyped.
func isFirstRow(line, below Row, width int) bool {
	if line.isBlank() {
		return len(line.Text) == len(below.Text)
	}
	text, _ := Drawing{}.cutRemark(line.trimmed())
	isWord := Row{Text: text}.Width() == width && !strings.ContainsAny(text, " :")
	return isWord && line.kind != aside && !strings.ContainsFunc(text, unicode.IsLower)
}

// follow takes rows, through blank lines and comments, until there are words or another map starts.
func (f finder) follow(first int) (Grid, span, *Fault) {
	g := Grid{remarks: map[int]string{}, names: f.names}
	rows := span{first, first}
	for i := first; i < len(f.lines); i++ {
		line := f.lines[i]
		isRow := !line.isBlank() && g.Rows.takes(line)
		if !isRow && !line.isBlank() {
			if isComment(line.trimmed()) {
				continue
			}
			break
		}
		if isRow && !f.IsOurs && i > rows.last+1 && f.areApart(rows, f.runAt(i)) {
			break
		}
		remark := ""
		if !line.isSure() {
			line.Text, remark = g.Rows.cutRemark(line.Text)
		}
		if isRow {
			rows.last = i
		}
		g.remarks[line.Line] = remark
		if fault := g.Rows.Add(line, f.MaxSide*f.charactersPerCell(line)); fault != nil {
			return g, rows, fault
		}
	}
	return g, rows, nil
}

// charactersPerCell allows for mazes of posts and bars, which shrink when they are read.
func (finder) charactersPerCell(line Row) int {
	if line.kind == alike && strings.ContainsAny(line.Text, "|-│─") {
		return 2
	}
	return 1
}

// asidesOf returns the lines of numbers right above and below some rows.
func (f finder) asidesOf(rows span) (asides []Row) {
	isEnd := func(r Row) bool { return r.kind != aside && !r.isBlank() }
	for i := rows.first - 1; i >= 0 && !isEnd(f.lines[i]); i-- {
		asides = append(asides, f.lines[i])
	}
	slices.Reverse(asides)
	for i := rows.last + 1; i < len(f.lines) && !isEnd(f.lines[i]); i++ {
		asides = append(asides, f.lines[i])
	}
	return Drawing(asides).drawn()
}
