package ui

import (
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/plain"
)

// A rect is a part of the window, in characters.
type rect struct{ x, y, w, h int }

// centre returns a rect of at most the given size in the middle of r.
func (r rect) centre(w, h int) rect {
	w, h = min(w, r.w), min(h, r.h)
	return rect{r.x + (r.w-w)/2, r.y + (r.h-h)/2, w, h}
}

func (r rect) inset(x, y int) rect { return rect{r.x + x, r.y + y, max(r.w-2*x, 0), max(r.h-2*y, 0)} }

// rows returns r without some rows at the top and the bottom.
func (r rect) rows(top, bottom int) rect { return rect{r.x, r.y + top, r.w, max(r.h-top-bottom, 0)} }

// line returns one row of r, counting from the bottom if i is negative.
func (r rect) line(i int) rect {
	if i < 0 {
		i += r.h
	}
	return rect{r.x, r.y + i, r.w, 1}
}

// split cuts r into a left part of width w and the rest.
func (r rect) split(w int) (left, right rect) {
	w = min(max(w, 0), r.w)
	return rect{r.x, r.y, w, r.h}, rect{r.x + w, r.y, r.w - w, r.h}
}

type character struct {
	main      rune
	combining string
	style     tcell.Style
}

// A canvas is the next frame. Screens and tview paint it afresh each time, and
// only what differs from the last frame reaches tcell, which would otherwise
// send again every cell that was cleared and repainted.
type canvas struct {
	tcell.Screen
	look
	window      rect
	next, shown []character
}

// tview's own colours would paint a black box on every terminal.
var useTerminalColours = sync.OnceFunc(func() { tview.Styles = tview.Theme{} })

// begin starts a blank frame.
func (c *canvas) begin() {
	if w, h := c.Screen.Size(); w != c.window.w || h != c.window.h {
		c.window = rect{w: w, h: h}
		c.next, c.shown = make([]character, w*h), make([]character, w*h)
	}
	for i := range c.next {
		c.next[i] = character{main: ' '}
	}
}

// forget makes the next frame repaint the whole window.
func (c *canvas) forget() { c.window = rect{} }

func (c *canvas) flush() {
	changed := false
	for i, next := range c.next {
		if next != c.shown[i] {
			c.Screen.SetContent(i%c.window.w, i/c.window.w, next.main, []rune(next.combining), next.style)
			changed = true
		}
	}
	c.next, c.shown = c.shown, c.next
	if changed {
		c.Show()
	}
}

func (c *canvas) at(x, y int) *character {
	if x < 0 || y < 0 || x >= c.window.w || y >= c.window.h {
		return &character{}
	}
	return &c.next[y*c.window.w+x]
}

func (c *canvas) Size() (w, h int) { return c.window.w, c.window.h }

func (c *canvas) SetContent(x, y int, main rune, combining []rune, style tcell.Style) {
	if border, ok := c.borders[main]; ok {
		main = border
	}
	// Half of a wide character cannot stay.
	if left := c.at(x-1, y); left.main >= 0x1100 && main != ' ' && uniseg.StringWidth(string(left.main)) > 1 {
		left.main, left.combining = ' ', ""
	}
	*c.at(x, y) = character{main, string(combining), style}
}

func (c *canvas) GetContent(x, y int) (main rune, combining []rune, style tcell.Style, width int) {
	at := c.at(x, y)
	return at.main, []rune(at.combining), at.style, 1
}

// ShowCursor draws the cursor, so that the terminal's own can stay hidden.
func (c *canvas) ShowCursor(x, y int) { c.at(x, y).style = tcell.StyleDefault.Reverse(true) }

func (c *canvas) HideCursor() {}

// put draws glyphs of our own, which are all one column wide.
func (c *canvas) put(x, y int, glyphs string, style tcell.Style) {
	for _, glyph := range glyphs {
		if glyph == ' ' && style == style.Reverse(false).Background(tcell.ColorDefault) {
			*c.at(x, y) = character{main: ' '} // a blank needs no colour sent
		} else {
			*c.at(x, y) = character{main: glyph, style: style}
		}
		x++
	}
}

// text draws any text from the left of a line, cut to fit, and returns the rest of the line.
func (c *canvas) text(line rect, text string, style tcell.Style) rect {
	for graphemes := uniseg.NewGraphemes(fit(text, line.w)); graphemes.Next(); {
		if runes, width := graphemes.Runes(), graphemes.Width(); width > 0 {
			c.put(line.x, line.y, strings.Repeat(" ", width), style)
			c.SetContent(line.x, line.y, runes[0], runes[1:], style)
			_, line = line.split(width)
		}
	}
	return line
}

func (c *canvas) centred(line rect, text string, style tcell.Style) {
	c.text(line.centre(width(text), 1), text, style)
}

// place draws a tview primitive.
func (c *canvas) place(p tview.Primitive, r rect) {
	if r.w > 0 && r.h > 0 {
		p.SetRect(r.x, r.y, r.w, r.h)
		p.Draw(c)
	}
}

func width(text string) int { return uniseg.StringWidth(plain.Text(text)) }

// fit makes text harmless, and at most w columns wide.
func fit(text string, w int) string {
	const longest = 2000 // bytes; a file may hold a name of megabytes
	text = plain.Text(text[:min(len(text), longest)])
	if uniseg.StringWidth(text) <= w {
		return text
	}
	dots, end, used := "..."[:min(max(w-3, 0), 3)], 0, 0
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		if used += graphemes.Width(); used > w-len(dots) {
			break
		}
		_, end = graphemes.Positions()
	}
	return text[:end] + dots
}

// pad is fit, filled out to exactly w columns.
func pad(text string, w int) string {
	text = fit(text, w)
	return text + strings.Repeat(" ", max(w-width(text), 0))
}
