package grid

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A Row is a line of a file, which may turn out to be a row of a map.
type Row struct {
	Text string
	Line int
	// IsSetting is for the caller to set. Such a line ends a map.
	IsSetting bool

	kind kind
	note string // a warning, which follows the line's text
}

// A kind is what the lines around it say of a line.
type kind uint8

const (
	unknown kind = iota // it is a row if it is drawn in our own marks
	alike               // a row, as it looks like its neighbours
	packed              // a row from which the separators have been taken
	aside               // no row: a size, a position or the names of columns
)

// Width counts the characters up to the last that is no space.
func (r Row) Width() int { return utf8.RuneCountInString(strings.TrimRight(r.Text, " \t")) }

// Indent counts the spaces and tabs that open the row.
func (r Row) Indent() int { return len(r.Text) - len(strings.TrimLeft(r.Text, " \t")) }

func (r Row) trimmed() string { return strings.TrimSpace(r.Text) }
func (r Row) isBlank() bool   { return r.trimmed() == "" }
func (r Row) isSure() bool    { return r.kind == alike || r.kind == packed }

// A Drawing is a map's rows.
type Drawing []Row

// Add refuses a map as soon as it is too large, allowing for a border, an indent and double spacing.
func (d *Drawing) Add(r Row, maxSide int) *Fault {
	if r.isBlank() && (len(*d) > 2*maxSide || r.Text == "" && len(*d) == 0) {
		return nil
	}
	isTooTall := !r.isBlank() && len(*d) >= maxSide+2 && len(d.drawn()) >= maxSide+2
	if isTooTall || r.Width()-r.Indent() > maxSide+2 {
		return faultf(r.Line, "the map passes the limit of %d a side here", maxSide)
	}
	*d = append(*d, r)
	return nil
}

func (d Drawing) drawn() Drawing { return slices.DeleteFunc(slices.Clone(d), Row.isBlank) }

// last returns the last row that is not blank, without its indent.
func (d Drawing) last() Row {
	for _, r := range slices.Backward(d) {
		if !r.isBlank() {
			r.Text = r.trimmed()
			return r
		}
	}
	return Row{}
}

// LineWith returns the first line that has a mark, or 0.
func (d Drawing) LineWith(mark rune) int {
	for _, r := range d {
		if strings.ContainsRune(r.Text, mark) {
			return r.Line
		}
	}
	return 0
}

// Width is that of the widest row.
func (d Drawing) Width() (widest int) {
	for _, r := range d {
		widest = max(widest, r.Width())
	}
	return widest
}

// IsPadded reports whether all rows are as long, counting the spaces that end them.
func (d Drawing) IsPadded() bool {
	length := utf8.RuneCountInString(d[0].Text)
	return !slices.ContainsFunc(d, func(r Row) bool { return utf8.RuneCountInString(r.Text) != length })
}

// Tidy returns the rows with one character for each cell, from the map's left edge on.
// Where spaces fill every row out, that edge is the margin, the indent of the lines above the map.
func (d Drawing) Tidy(margin int) Drawing {
	drawn := d.drawn()
	if len(drawn) == 0 || drawn[0].kind == packed {
		return drawn
	}
	inner := func(r Row) int { return r.Width() - r.Indent() }
	isEven := !slices.ContainsFunc(drawn, func(r Row) bool { return inner(r) != inner(drawn[0]) })
	hasGaps := slices.ContainsFunc(drawn, func(r Row) bool { return strings.ContainsAny(r.trimmed(), " \t") })
	indent := slices.MinFunc(drawn, func(a, b Row) int { return a.Indent() - b.Indent() }).Indent()
	hasDots := drawn.LineWith(floorMark) != 0
	if !hasDots && (!isEven || hasGaps) {
		drawn = d.withEmptyRows(drawn)
	}
	if !hasDots && !isEven && drawn.IsPadded() {
		indent = min(indent, margin)
	}
	isSpacedOut := hasDots
	for i, r := range drawn {
		drawn[i].Text = r.Text[min(indent, len(r.Text)):]
		if isEven {
			drawn[i].Text = r.trimmed()
		}
		isSpacedOut = isSpacedOut && len(strings.Fields(r.Text)) == (drawn[i].Width()+1)/2
	}
	for i := 0; isSpacedOut && i < len(drawn); i++ {
		drawn[i].Text = strings.Join(strings.Fields(drawn[i].Text), "")
	}
	return drawn
}

// withEmptyRows is for a map whose floor is spaces, where a blank line is a row
// unless the whole map is double-spaced. Above and below, it has to have its spaces.
func (d Drawing) withEmptyRows(drawn Drawing) Drawing {
	first, last := drawn[0].Line, drawn[len(drawn)-1].Line
	if len(drawn) > 2 && last-first == 2*(len(drawn)-1) && drawn[1].Line == first+2 && !d.IsPadded() {
		return drawn
	}
	width := drawn.Width()
	isOutside := func(r Row) bool { return (r.Line < first || r.Line > last) && len(r.Text) < width }
	return slices.DeleteFunc(slices.Clone(d), isOutside)
}
