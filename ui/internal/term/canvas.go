package term

import (
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"
	"github.com/rivo/uniseg"
)

// Styles are how text and widgets look.
type Styles struct {
	Normal, Strong, Accent, Dim, Faint, Border, Selected, Alarm, Good, Bad tcell.Style

	BarFull, BarEmpty, Pointer string
	MoreAbove, MoreBelow       string
	ChartBars                  string // from an empty character to a full one
	Star, NoStar               string
	IsASCII                    bool
	Borders                    map[rune]rune // replacements for tview's
}

type character struct {
	main      rune
	combining string
	style     tcell.Style
}

// A Canvas is the next frame. Screens and tview paint it afresh each time, and
// only what differs from the last frame reaches tcell, which would otherwise
// send again every cell that was cleared and repainted.
type Canvas struct {
	tcell.Screen
	Styles
	Window Rect

	next, shown []character
	targets     []target
}

// A target is a part of the frame that takes clicks.
type target struct {
	Rect
	click func()
}

// tview's own colours would paint a black box on every terminal.
var useTerminalColours = sync.OnceFunc(func() { tview.Styles = tview.Theme{} })

// NewCanvas returns a canvas, which needs a Screen before it is drawn on.
func NewCanvas() *Canvas {
	useTerminalColours()
	return &Canvas{}
}

// Begin starts a blank frame.
func (c *Canvas) Begin() {
	if w, h := c.Screen.Size(); w != c.Window.W || h != c.Window.H || c.next == nil {
		c.Window = Rect{W: w, H: h}
		c.next, c.shown = make([]character, w*h), make([]character, w*h)
	}
	for i := range c.next {
		c.next[i] = character{main: ' '}
	}
	c.DropTargets()
}

// Forget makes the next frame repaint the whole window.
func (c *Canvas) Forget() { c.next = nil }

// Flush shows the frame.
func (c *Canvas) Flush() {
	changed := false
	for i, next := range c.next {
		if next != c.shown[i] {
			c.Screen.SetContent(i%c.Window.W, i/c.Window.W, next.main, []rune(next.combining), next.style)
			changed = true
		}
	}
	c.next, c.shown = c.shown, c.next
	if changed {
		c.Show()
	}
}

// OnClick makes a part of this frame a target for the mouse.
func (c *Canvas) OnClick(r Rect, click func()) { c.targets = append(c.targets, target{r, click}) }

// DropTargets makes all that has been drawn so far deaf to the mouse.
func (c *Canvas) DropTargets() { c.targets = nil }

// Click hits the topmost target at a character. A frame takes only one click, as that may outdate it.
func (c *Canvas) Click(x, y int) {
	for _, t := range slices.Backward(c.targets) {
		if t.Holds(x, y) {
			c.DropTargets()
			t.click()
			return
		}
	}
}

func (c *Canvas) at(x, y int) *character {
	if !c.Window.Holds(x, y) {
		return &character{}
	}
	return &c.next[y*c.Window.W+x]
}

// Size is for tview.
func (c *Canvas) Size() (w, h int) { return c.Window.W, c.Window.H }

// SetContent is for tview.
func (c *Canvas) SetContent(x, y int, main rune, combining []rune, style tcell.Style) {
	if border, ok := c.Borders[main]; ok {
		main = border
	} else if main == bracket {
		main = '['
	}
	// Half of a wide character cannot stay.
	if left := c.at(x-1, y); left.main >= 0x1100 && main != ' ' && uniseg.StringWidth(string(left.main)) > 1 {
		left.main, left.combining = ' ', ""
	}
	c.Glyph(x, y, main, style)
	c.at(x, y).combining = string(combining)
}

// GetContent is for tview.
func (c *Canvas) GetContent(x, y int) (main rune, combining []rune, style tcell.Style, width int) {
	at := c.at(x, y)
	return at.main, []rune(at.combining), at.style, 1
}

// ShowCursor draws the cursor, so that the terminal's own can stay hidden.
func (c *Canvas) ShowCursor(x, y int) { c.at(x, y).style = tcell.StyleDefault.Reverse(true) }

// Highlight swaps the colours of what has been drawn in a place.
func (c *Canvas) Highlight(r Rect) {
	for i := range r.W * r.H {
		at := c.at(r.X+i%r.W, r.Y+i/r.W)
		_, _, attributes := at.style.Decompose()
		at.style = at.style.Reverse(attributes&tcell.AttrReverse == 0)
	}
}

// HideCursor is for tview.
func (c *Canvas) HideCursor() {}

// Glyph draws one character of our own, which is one column wide.
func (c *Canvas) Glyph(x, y int, glyph rune, style tcell.Style) {
	if glyph == ' ' && style == style.Reverse(false).Background(tcell.ColorDefault) {
		style = tcell.StyleDefault // a blank needs no colour sent
	}
	*c.at(x, y) = character{main: glyph, style: style}
}

// Glyphs draws several in a row.
func (c *Canvas) Glyphs(x, y int, glyphs string, style tcell.Style) {
	for _, glyph := range glyphs {
		c.Glyph(x, y, glyph, style)
		x++
	}
}

// Text draws any text from the left of a line, cut to fit, and returns the rest of the line.
func (c *Canvas) Text(line Rect, text string, style tcell.Style) Rect {
	for graphemes := uniseg.NewGraphemes(Fit(text, line.W)); graphemes.Next(); {
		if runes, width := graphemes.Runes(), graphemes.Width(); width > 0 {
			c.Glyphs(line.X, line.Y, strings.Repeat(" ", width), style)
			if graphemes.Str() != " " {
				c.SetContent(line.X, line.Y, runes[0], runes[1:], style)
			}
			_, line = line.Split(width)
		}
	}
	return line
}

// Centred draws any text in the middle of a line.
func (c *Canvas) Centred(line Rect, text string, style tcell.Style) {
	c.Text(line.Centre(Width(text), 1), text, style)
}

// Place draws a tview primitive.
func (c *Canvas) Place(p tview.Primitive, r Rect) {
	if r.W > 0 && r.H > 0 {
		p.SetRect(r.X, r.Y, r.W, r.H)
		p.Draw(c)
	}
}
