package term

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/system/readable"
)

// bracket stands in for "[" on its way through tview, whose own Escape misses some of its tags.
// Text from a file never holds it, as that has been through [readable.Text].
const bracket = '\ue000'

// literal makes harmless text reach a canvas as it is, though tview looks for tags in it.
func literal(text string) string { return strings.ReplaceAll(text, "[", string(bracket)) }

// press presses a key on a primitive.
func press(p tview.Primitive, key tcell.Key) {
	p.InputHandler()(tcell.NewEventKey(key, 0, tcell.ModNone), func(tview.Primitive) {})
}

// A Focus does for primitives what a tview Application would: it knows which has the keys.
type Focus struct{ holder tview.Primitive }

// Give hands the keys to a primitive, which may pass them on to a part of itself.
func (f *Focus) Give(p tview.Primitive) {
	if f.holder != nil {
		f.holder.Blur()
	}
	f.holder = p
	p.Focus(f.Give)
}

// Type hands a key to a primitive, unless it is a character that would act on the terminal.
func (f *Focus) Type(p tview.Primitive, event *tcell.EventKey) {
	typed := string(event.Rune())
	if event.Key() != tcell.KeyRune || readable.Text(typed) == typed {
		p.InputHandler()(event, f.Give)
	}
}

// A Pager is text that scrolls: a tview TextView that shows when it does.
type Pager struct{ view *tview.TextView }

// NewPager returns one with no text.
func NewPager() Pager { return Pager{tview.NewTextView().SetWrap(false)} }

// Overflows reports whether there was more text than room, as last drawn.
func (p Pager) Overflows() bool {
	_, _, _, rows := p.view.GetRect()
	return p.view.GetOriginalLineCount() > rows
}

// Press scrolls as an arrow, Page Up or Page Down does.
func (p Pager) Press(key tcell.Key) { press(p.view, key) }

// Draw draws lines of harmless text.
func (p Pager) Draw(c *Canvas, r Rect, lines []string, style tcell.Style, align int) {
	p.view.SetText(strings.Join(lines, "\n")).SetTextStyle(style).SetTextAlign(align)
	c.Place(p.view, r)
	top, _ := p.view.GetScrollOffset()
	c.ScrollMarks(r, top > 0, top+r.H < len(lines))
}
