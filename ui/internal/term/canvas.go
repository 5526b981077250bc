package term

import (
	"cmp"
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
	isImage   bool // it is a blank, with pixels over it
}

// A Canvas is the next frame. Screens and tview paint it afresh each time, and
// only what differs from the last frame reaches tcell, which would otherwise
// send again every cell that was cleared and repainted.
type Canvas struct {
	tcell.Screen
	Styles
	Window Rect
	// Page has the colours that stand in for the terminal's own, if any do.
	Page tcell.Style

	next, shown []character
	shownPage   tcell.Style
	targets     []target
	images      images
	mustClear   bool // as the terminal may have pixels anywhere
	mustRedo    bool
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
	w, h := c.Screen.Size()
	if w != c.Window.W || h != c.Window.H || c.next == nil || c.Page != c.shownPage {
		c.Forget()
		c.shownPage = c.Page
		c.Window = Rect{W: w, H: h}
		c.next, c.shown = make([]character, w*h), make([]character, w*h)
	}
	for i := range c.next {
		c.next[i] = character{main: ' '}
	}
	c.DropTargets()
	c.mustRedo = false
}

// Redo asks for this frame to be drawn again before it is shown, as it was laid out by old measures.
func (c *Canvas) Redo() { c.mustRedo = true }

// MustRedo reports whether that was asked for.
func (c *Canvas) MustRedo() bool { return c.mustRedo }

// Forget makes the next frame repaint the whole window.
func (c *Canvas) Forget() {
	c.next = nil
	if c.images.next != nil {
		c.images.wipe()
		c.mustClear = true
	}
}

// Flush shows the frame.
func (c *Canvas) Flush() {
	changed := false
	for i, next := range c.next {
		if next == c.shown[i] {
			continue
		}
		x, y := i%c.Window.W, i/c.Window.W
		c.Screen.SetContent(x, y, next.main, []rune(next.combining), c.onPage(next.style))
		if c.shown[i].isImage {
			c.LockRegion(x, y, 1, 1, false) // which makes tcell send even a blank, to wipe the pixels
		}
		changed = true
	}
	if c.mustClear {
		c.Sync()
	} else if changed {
		c.Show()
	}
	c.mustClear = false
	c.flushImages()
	c.next, c.shown = c.shown, c.next
}

// onPage gives a style the page's colours where it has none.
func (c *Canvas) onPage(style tcell.Style) tcell.Style {
	text, page, _ := c.Page.Decompose()
	foreground, background, _ := style.Decompose()
	return style.Foreground(cmp.Or(foreground, text)).Background(cmp.Or(background, page))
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
