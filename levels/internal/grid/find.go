package grid

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// refused stands for all the maps of a file.
func refused(line int, cause string) []Map {
	return []Map{{First: line, IsInCode: true, Fault: &Fault{line, cause}}}
}

// tooLarge spares reading on through millions of rows.
func tooLarge(line int) []Map {
	return refused(line, fmt.Sprintf("the map has passed the limit of %d a side here", game.MaxSide))
}

// Find returns the maps of a text that is in no named format. In source code, only arrays and strings hold any.
func Find(text string, isCode bool) (maps []Map) {
	var stated struct{ Width int }
	isJSON := json.Valid([]byte(text))
	if isJSON {
		_ = json.Unmarshal([]byte(text), &stated) // it need not have one
		maps = inArrays(jsonTokens(text), stated.Width)
	} else if strings.ContainsAny(text, "[{(\"'`") {
		maps = inArrays(codeTokens(text), 0)
	}
	if len(maps) == 0 && !isCode && !isJSON {
		maps = inLines(Lines(text, 1))
	}
	if len(maps) == 0 && strings.Contains(text, `"base64"`) && !isCode {
		return refused(1, "a layer in base64 cannot be read; in Tiled, choose CSV as the Tile Layer Format")
	}
	if larger := slices.DeleteFunc(slices.Clone(maps), Map.isMinor); len(larger) > 0 {
		maps = larger
	}
	isSokoban := slices.ContainsFunc(maps, func(m Map) bool { return m.times['$'] > 0 })
	isOctile := strings.Contains(text, "type octile")
	for i := range maps {
		m := &maps[i]
		m.isSokoban, m.isOctile = isSokoban, isOctile
		if m.isOctile && len(maps) == 1 && !strings.Contains(text, fmt.Sprintf("height %d", len(m.Rows))) {
			m.Fault = faultf(m.Last, "the map ends after %d rows, which is not its height", len(m.Rows))
		}
	}
	return maps
}

// isMinor holds for a small array with no border, and for a layer with one tile all over.
func (m Map) isMinor() bool {
	isSmall := m.IsInCode && m.Rows != nil && min(len(m.Rows), m.Rows.Width()) <= smallSide
	return isSmall && count(marksOf(m.Rows.edge())) > 1 || m.IsSheet() && count(m.marks) == 1
}

// inLines goes by the first separator that makes a map.
func inLines(typed Table) []Map {
	isTable := slices.ContainsFunc(typed, func(l Line) bool { return divider.MatchString(l.Text) })
	for _, separator := range "\t;,| " {
		if !typed.Has(string(separator)) || separator == '|' && !isTable {
			continue
		}
		g := legend{}
		maps := cutBy(typed, g, func(l Line) line { return g.sheetLine(l, separator) })
		// Spaces are floor if they part marks of one kind, or make rows of all lengths.
		if len(maps) > 0 && (separator != ' ' || len(maps[0].times) != 1 && 4*len(maps[0].Rows.odd()) <= len(maps[0].Rows)) {
			return maps
		}
	}
	return FindDrawn(typed)
}

// FindDrawn returns the maps that have a character for each cell.
func FindDrawn(typed Table) []Map { return cutBy(typed, nil, drawnLine) }

// cutBy stops at a row that makes a map too large.
func cutBy(typed Table, g legend, cut func(Line) line) []Map {
	lines, rows := make([]line, len(typed)), 0
	for i, l := range typed {
		lines[i], rows = cut(l), rows+1
		switch this, above := &lines[i], &lines[max(i-1, 0)]; {
		case this.kind == comment && g != nil && above.IsEmpty():
			above.kind = comment // a Markdown table must have headings, so people leave them empty
		case l.Text == "#" && above.kind == words:
			this.kind = comment // the empty line of one
		case this.kind != row:
			rows = 0
		case rows > mostRows, this.width > mostCols, g != nil && this.width > game.MaxSide+leastSide:
			return tooLarge(l.Number)
		}
	}
	return mapsIn(lines, g)
}
