package board

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// An Entry of a legend says what one mark on the board means.
type Entry struct {
	Swatch string
	Style  tcell.Style
	Word   string
}

// Legend returns an entry for each mark of a scene, as the view last drew it. So it must come after Draw.
func (v *View) Legend(c Canvas, s *scene.Scene) []Entry {
	var entries []Entry
	isTiled := v.IsTiny() && !v.IsImage() && c.look.forMosaic(s.Mosaic).isMosaic()
	if s.Cycle != nil && !isTiled {
		entries = append(entries, v.cycleEntry(c))
	}
	if len(s.Path) > 0 {
		line := Entry{lineSwatch(c.look.pathLine), c.look.pathStyle(), "path"}
		if v.IsImage() {
			line.Swatch = "•••"
		}
		entries = append(entries, v.orDot(c, line, c.look.pixel(pathMark, c.look.Palette.Path)))
	}
	if v.found.hasLeftOut {
		cross := Entry{c.look.crosses.At(glyphScale, 0)[0], c.look.leftOutStyle(), "left out"}
		entries = append(entries, v.orDot(c, cross, c.look.pixel(leftOutMark, c.look.Palette.Bonus)))
	}
	if v.found.hasBare {
		entries = append(entries, v.bareEntry(c))
	}
	return append(entries, v.found.entries(c)...)
}

// entries explain the first thing of each kind, and each word once.
func (f findings) entries(c Canvas) (entries []Entry) {
	for _, look := range looks.All {
		thing, isThere := f.firsts[look.Kind]
		isExplained := slices.ContainsFunc(entries, func(e Entry) bool { return e.Word == look.Word })
		if isThere && look.Word != "" && !isExplained {
			style := c.look.thingStyle(thing).Reverse(c.look.characters(thing).IsReversed)
			entries = append(entries, Entry{c.look.swatchOf(thing), style, look.Word})
		}
	}
	return entries
}

func lineSwatch(line lineGlyphs) string {
	across := line.joins[toLeft|toRight]
	return string([]rune{across, line.arrows[game.Right], across})
}

func (v *View) cycleEntry(c Canvas) Entry {
	entry := Entry{lineSwatch(c.look.cycleLine), c.look.cycleStyle(), "cycle"}
	switch {
	case v.IsImage():
	case v.IsTiny() && c.look.hasGround:
		entry.Swatch = " ⇄ "
		entry.Style = entry.Style.Background(c.look.shade(c.look.Palette.Lane))
	case v.IsTiny() && c.look.solid:
		entry.Swatch = "⠭⇄⠭"
	}
	return entry
}

func (v *View) bareEntry(c Canvas) Entry {
	entry := Entry{c.look.bareCell, c.look.Ink(c.look.Palette.Floor), "bare"}
	if v.IsImage() || v.hasShapes() {
		entry.Swatch = "o"
	}
	return v.orDot(c, entry, c.look.pixel(bareMark, c.look.Palette.Floor))
}

// orDot returns an entry as it is, or with a pixel for its swatch if a cell is no more than that.
func (v *View) orDot(c Canvas, entry Entry, dot pixel) Entry {
	if !v.IsTiny() || v.IsImage() {
		return entry
	}
	glyph := c.look.halves[dot.mark][lowerHalf]
	if c.look.hasColouredBlocks() {
		glyph = '▄'
	}
	return Entry{string(glyph), tcell.StyleDefault.Foreground(dot.colour), entry.Word}
}

const (
	swatchWidth = 3
	entryGap    = 3
)

func (e Entry) width() int { return term.Width(e.Swatch) + 1 + term.Width(e.Word) }

// legendWidth returns how much of a line the entries take.
func legendWidth(entries []Entry) int {
	width := 0
	for _, e := range entries {
		width += e.width() + entryGap
	}
	return max(width-entryGap, 0)
}

// DrawLegendLine draws entries in the middle of a line. The last are left out if they do not fit.
func DrawLegendLine(c Canvas, line term.Rect, entries []Entry) {
	for len(entries) > 0 && legendWidth(entries) > line.W {
		entries = entries[:len(entries)-1]
	}
	line = line.Centre(legendWidth(entries), 1)
	for _, e := range entries {
		line = c.Text(line, e.Swatch, e.Style)
		line = c.Text(line, " "+e.Word, c.Dim)
		_, line = line.Split(entryGap)
	}
}

// DrawLegendColumn draws entries one below another, as many as fit in an area.
func DrawLegendColumn(c Canvas, area term.Rect, entries []Entry) {
	for i, e := range entries[:min(len(entries), area.H)] {
		swatch, word := area.Line(i).Split(swatchWidth + 1)
		c.Text(swatch, e.Swatch, e.Style)
		c.Text(word, e.Word, c.Dim)
	}
}
