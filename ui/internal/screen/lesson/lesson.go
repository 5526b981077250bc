// Package lesson is the screen that builds a longest cycle, a step at a time.
package lesson

import (
	"time"

	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// The line grows for a moment as a step opens. Otherwise the screen sends the terminal nothing.
const (
	growTime  = 900 * time.Millisecond
	growFrame = time.Second / 30
)

var _ screen.Ticker = &page{}

// A page is the lesson, open at one step.
type page struct {
	host       *screen.Host
	view       board.View
	rows, cols int
	steps      []lesson.Step
	current    int
	scrolled   int // lines of the words

	grown            float64 // the share of the step that is shown
	openedAt, wakeAt time.Time
}

// New returns the lesson for a board. A side that is out of range is brought within it.
func New(h *screen.Host, rows, cols int) screen.Screen {
	p := &page{host: h}
	p.setSize(rows, cols)
	return p
}

// setSize keeps the reader's place, so that the cases can be compared.
func (p *page) setSize(rows, cols int) {
	p.rows = min(max(rows, 1), lesson.MaxSide)
	p.cols = min(max(cols, 1), lesson.MaxSide)
	steps, _ := lesson.Steps(p.rows, p.cols) // it fails only for a side out of range
	place := 0
	if p.current > 0 {
		place = lesson.Matching(steps, p.steps[p.current])
	}
	p.steps = steps
	p.open(place)
}

// open shows a step as it ends.
func (p *page) open(step int) {
	p.current = min(max(step, 0), len(p.steps)-1)
	p.scrolled = 0
	p.grown = 1
	p.wakeAt = time.Time{}
}

func (p *page) advance() {
	if p.current == len(p.steps)-1 {
		return
	}
	p.open(p.current + 1)
	if p.host.Settings.Motion && p.steps[p.current].Grows() {
		p.grown = 0
		p.openedAt = time.Now()
		p.wakeAt = p.openedAt.Add(growFrame)
	}
}

func (p *page) Wake() time.Time { return p.wakeAt }

func (p *page) Tick(now time.Time) {
	p.grown = float64(now.Sub(p.openedAt)) / float64(growTime)
	p.wakeAt = now.Add(growFrame)
	if p.grown >= 1 {
		p.wakeAt = time.Time{}
	}
}

func (p *page) Keys() screen.Keys {
	grow := func(rows, cols int) func() { return func() { p.setSize(p.rows+rows, p.cols+cols) } }
	return screen.Keys{QuitHelp: "quit (Ctrl-C always does)", Rows: []screen.Row{
		{Action: key.Right, Fixed: "right enter space l", Hint: "next", Help: "the next step", Do: p.advance},
		{
			Action: key.Left, Fixed: "left backspace h", Hint: "back",
			Help: "the step before", Do: func() { p.open(p.current - 1) },
		},
		{Action: key.Start, Fixed: "home 0", Help: "the first step", Do: func() { p.open(0) }},
		{Action: key.End, Fixed: "end $", Help: "the finished cycle", Do: func() { p.open(len(p.steps) - 1) }},
		{Action: key.Down, Fixed: "down j", Help: "scroll the words down, in a small window", Do: func() { p.scrolled++ }},
		{Action: key.Up, Fixed: "up k", Help: "scroll them up", Do: func() { p.scrolled-- }},
		{Action: "more_rows", Fixed: "r", Hint: "+row", Help: "one row more", Do: grow(1, 0)},
		{Action: "fewer_rows", Fixed: "e", Hint: "-row", Help: "one row fewer", Do: grow(-1, 0)},
		{Action: "more_cols", Fixed: "c", Hint: "+col", Help: "one column more", Do: grow(0, 1)},
		{Action: "fewer_cols", Fixed: "x", Hint: "-col", Help: "one column fewer", Do: grow(0, -1)},
		{Action: key.Back, Fixed: "esc", Hint: "menu", Help: "back to the menu", Do: p.host.Pop},
	}}
}
