package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// A drawing is a map's rows as they were typed.
type drawing []row

type row struct {
	text string
	line int
}

func (r row) width() int    { return utf8.RuneCountInString(strings.TrimRight(r.text, " \t")) }
func (r row) indent() int   { return len(r.text) - len(strings.TrimLeft(r.text, " \t")) }
func (r row) isBlank() bool { return r.width() == 0 }

// add refuses a map as soon as it is too large, allowing for a border, an indent and double spacing.
func (d *drawing) add(line int, text string) error {
	r := row{text, line}
	if r.isBlank() && (len(*d) > 2*game.MaxSide || text == "" && len(*d) == 0) {
		return nil
	}
	if len(*d) >= game.MaxSide+2 && len(d.drawn()) >= game.MaxSide+2 || r.width()-r.indent() > game.MaxSide+2 {
		return fmt.Errorf("the map passes the limit of %d a side here", game.MaxSide)
	}
	*d = append(*d, r)
	return nil
}

func (d drawing) drawn() drawing { return slices.DeleteFunc(slices.Clone(d), row.isBlank) }

// last returns the last row that is not blank, without its indent.
func (d drawing) last() row {
	for _, r := range slices.Backward(d) {
		if !r.isBlank() {
			return row{strings.TrimSpace(r.text), r.line}
		}
	}
	return row{}
}

func (d drawing) lineWith(glyph rune) int {
	if i := slices.IndexFunc(d, func(r row) bool { return strings.ContainsRune(r.text, glyph) }); i >= 0 {
		return d[i].line
	}
	return 0
}

func (d drawing) width() (widest int) {
	for _, r := range d {
		widest = max(widest, r.width())
	}
	return widest
}

// takes reports whether a line below the rows so far is meant as one more, even if it has a wrong character.
func (d drawing) takes(line string) bool {
	if key, _ := splitSetting(line); key != "" || line[0] == ';' || strings.HasPrefix(line, "//") {
		return false
	}
	text, _ := d.cutRemark(line)
	last := d.last()
	line = strings.ReplaceAll(line, "…", "...")
	isAsWide := row{text: line}.width() == last.width()
	switch {
	case last.line == 0:
		return text != "#" || line == text
	case text != line && len(text) < 3 && len(text) < last.width(): // as in "# a note" or "^ nice"
		return false
	case d[len(d)-1].isBlank() && strings.Trim(text, ".") == "" && len(text) <= len("...") && len(text) < last.width():
		return false
	}
	return looksLikeRow(text) || isAsWide && (line[0] == wallGlyph || !strings.Contains(line, " ") && !d[len(d)-1].isBlank())
}

var rowRemark = regexp.MustCompile(`\s*(?:;|//)|\s+(#\s*|<-+\s*|\(|)\pL{2}`)

// cutRemark parts a row from the words after it. A # before them is a wall if the row needs it.
func (d drawing) cutRemark(line string) (text, remark string) {
	line = strings.ReplaceAll(line, "…", "...") // what autocorrect makes of floor
	if strings.Trim(line, mapGlyphs+" ") == "" {
		return line, ""
	}
	indent := row{text: line}.indent()
	at := rowRemark.FindStringSubmatchIndex(line[indent:])
	if at == nil || line[indent] == wallGlyph && strings.HasSuffix(strings.TrimSpace(line), "#") {
		return line, ""
	}
	end := at[0]
	if at[2] >= 0 && line[indent+at[2]] == wallGlyph && at[2]+1 == d.last().width() && !looksLikeNote(line[indent:indent+at[2]], d.last().text) {
		end = at[2] + 1
	}
	return line[:indent+end], strings.TrimSpace(line[indent+end:])
}

// looksLikeNote holds if what stands before a # is a whole row without it, being drawn in dots.
func looksLikeNote(before, rowAbove string) bool {
	return strings.ContainsRune(before, floorGlyph) && !strings.HasSuffix(rowAbove, "#")
}

// looksLikeRow holds for a line with no words, of which most is a map's characters.
func looksLikeRow(line string) bool {
	glyphs := 0
	others := 0
	letters := 0
	for _, r := range line {
		isGlyph := strings.ContainsRune(mapGlyphs, r)
		letters++
		if !unicode.IsLetter(r) {
			letters = 0
		}
		switch {
		case letters > 2, unicode.IsDigit(r) && glyphs < 2:
			return false
		case isGlyph:
			glyphs++
		case !unicode.IsSpace(r):
			others++
		}
	}
	return glyphs > 2*others
}

// findMap returns the first line of a map that nothing announces, or 0. A rule
// of # above a comment is no map: that takes three rows, or two with floor, or a start.
func (s source) findMap() int {
	var above, other row // the last row, and the last line that is none
	first, rows := 0, 0
	for number, line := range s.rawLines() {
		if key, _ := splitSetting(line); key == "moves" {
			break
		}
		raw := withoutFence(line)
		text, _ := drawing{}.cutRemark(strings.TrimSpace(raw))
		r := row{text, number}
		isMistyped := rows > 0 && strings.HasPrefix(text, "#") && r.width() == above.width() && strings.ContainsAny(text, "."+startGlyphs)
		if text == "" && rows == 0 && raw != "" {
			other = row{raw, number}
		}
		if text == "" {
			continue
		} else if !isMistyped && (!looksLikeRow(text) || len(raw) < 2) {
			rows, other = 0, r
			continue
		}
		rows++
		if rows == 1 {
			// The line above is the first row if it is as wide: all floor, or else mistyped.
			isBlank, isWord := other.isBlank() && len(other.text) == len(raw), other.width() == r.width() && !strings.ContainsAny(other.text, " :")
			first = number
			if other.line == number-1 && (isBlank || isWord && (strings.ToUpper(other.text) == other.text || !strings.ContainsFunc(other.text, unicode.IsLetter))) {
				first = other.line
			}
		}
		hasFloor := strings.ContainsRune(text+above.text, floorGlyph)
		hasStart := strings.ContainsAny(text, startGlyphs) && (rows > 1 || text[0] != wallGlyph && len(strings.Trim(text, startGlyphs+" ")) > 1)
		above = r
		if rows > 2 || rows == 2 && hasFloor || hasStart {
			return first
		}
	}
	return 0
}

// tidy returns the rows with one character for each cell, from the map's left edge on.
// Where spaces fill every row out, that edge is the margin, the indent of the lines above the map.
func (d drawing) tidy(margin int) drawing {
	drawn := d.drawn()
	if len(drawn) == 0 {
		return nil
	}
	inner := func(r row) int { return r.width() - r.indent() }
	isEven := !slices.ContainsFunc(drawn, func(r row) bool { return inner(r) != inner(drawn[0]) })
	indent := slices.MinFunc(drawn, func(a, b row) int { return a.indent() - b.indent() }).indent()
	hasDots := drawn.lineWith(floorGlyph) != 0
	if !hasDots && (!isEven || slices.ContainsFunc(drawn, func(r row) bool { return len(strings.Fields(r.text)) > 1 })) {
		drawn = d.withEmptyRows(drawn)
	}
	if !hasDots && !isEven && drawn.isPadded() {
		indent = min(indent, margin)
	}
	isSpacedOut := hasDots
	for i, r := range drawn {
		drawn[i].text = r.text[min(indent, len(r.text)):]
		if isEven {
			drawn[i].text = strings.TrimSpace(r.text)
		}
		isSpacedOut = isSpacedOut && len(strings.Fields(r.text)) == (drawn[i].width()+1)/2
	}
	for i := 0; isSpacedOut && i < len(drawn); i++ {
		drawn[i].text = strings.Join(strings.Fields(drawn[i].text), "")
	}
	return drawn
}

func (d drawing) isPadded() bool {
	return !slices.ContainsFunc(d, func(r row) bool { return len(r.text) != len(d[0].text) })
}

// withEmptyRows is for a map whose floor is spaces, where a blank line is a row
// unless the whole map is double-spaced. Above and below, it has to have its spaces.
func (d drawing) withEmptyRows(drawn drawing) drawing {
	first, last := drawn[0].line, drawn[len(drawn)-1].line
	if len(drawn) > 2 && last-first == 2*(len(drawn)-1) && drawn[1].line == first+2 && !d.isPadded() {
		return drawn
	}
	return slices.DeleteFunc(slices.Clone(d), func(r row) bool { return (r.line < first || r.line > last) && len(r.text) < drawn.width() })
}
