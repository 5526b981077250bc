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

const (
	moreRows  key.Action = "more_rows"
	fewerRows key.Action = "fewer_rows"
	moreCols  key.Action = "more_cols"
	fewerCols key.Action = "fewer_cols"
)

var bindings = key.Bindings{
	key.Bind(key.Right, "right enter space l", "the next step"),
	key.Bind(key.Left, "left backspace h", "the step before"),
	key.Bind(key.Start, "home 0", "the first step"),
	key.Bind(key.End, "end $", "the finished cycle"),
	key.Bind(key.Down, "down j", "scroll the words down, in a small window"),
	key.Bind(key.Up, "up k", "scroll them up"),
	key.Bind(moreRows, "r", "one row more"),
	key.Bind(fewerRows, "e", "one row fewer"),
	key.Bind(moreCols, "c", "one column more"),
	key.Bind(fewerCols, "x", "one column fewer"),
	key.Bind(key.Back, "esc", "back to the menu"),
	key.Bind(key.Help, "?", "this help"),
	key.Bind(key.Quit, "q", "quit (Ctrl-C always does)"),
}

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

func (p *page) Bindings() key.Bindings { return bindings }

func (p *page) Wake() time.Time { return p.wakeAt }

func (p *page) Tick(now time.Time) {
	p.grown = float64(now.Sub(p.openedAt)) / float64(growTime)
	p.wakeAt = now.Add(growFrame)
	if p.grown >= 1 {
		p.wakeAt = time.Time{}
	}
}

func (p *page) Press(a key.Action) {
	switch a {
	case key.Right:
		p.advance()
	case key.Left:
		p.open(p.current - 1)
	case key.Start:
		p.open(0)
	case key.End:
		p.open(len(p.steps) - 1)
	case key.Down:
		p.scrolled++
	case key.Up:
		p.scrolled--
	case moreRows:
		p.setSize(p.rows+1, p.cols)
	case fewerRows:
		p.setSize(p.rows-1, p.cols)
	case moreCols:
		p.setSize(p.rows, p.cols+1)
	case fewerCols:
		p.setSize(p.rows, p.cols-1)
	case key.Back:
		p.host.Pop()
	}
}
