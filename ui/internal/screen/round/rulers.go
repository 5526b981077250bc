package round

import (
	"strconv"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// rulerWidth holds a row's number and a space.
func rulerWidth(rows int) int { return len(strconv.Itoa(rows)) + 1 }

// drawRulers numbers the rows and columns that are in view, and picks out the head's.
func (p *pane) drawRulers(c screen.Canvas) {
	b, inside := p.round.Board(), p.frame.Inset(1, 1)
	rows, cols := b.Size()
	head := b.Head()
	columnLabel := func(col int) (term.Rect, bool) {
		x, y := p.view.Position(game.Cell{Row: head.Row, Col: col})
		w := len(strconv.Itoa(col))
		return term.Rect{X: x - (w-1)/2, Y: p.frame.Y - 1, W: w, H: 1}, inside.Holds(x, y)
	}
	rowLabel := func(row int) (term.Rect, bool) {
		x, y := p.view.Position(game.Cell{Row: row, Col: head.Col})
		w := len(strconv.Itoa(row))
		return term.Rect{X: p.frame.X - 1 - w, Y: y, W: w, H: 1}, inside.Holds(x, y)
	}
	drawRuler(c, cols, head.Col, columnLabel)
	drawRuler(c, rows, head.Row, rowLabel)
}

// drawRuler writes the round numbers that have room, and then the head's, which takes the place of any in its way.
func drawRuler(c screen.Canvas, count, head int, place func(int) (term.Rect, bool)) {
	headsPlace, showsHead := place(head)
	step := rulerStep(count, place)
	for n := step; n <= count; n += step {
		at, isInView := place(n)
		if isInView && !at.Inset(-1, 0).Overlaps(headsPlace) {
			c.Text(at, strconv.Itoa(n), c.Dim)
		}
	}
	if showsHead {
		c.Text(headsPlace, strconv.Itoa(head), c.Accent)
	}
}

// rulerStep returns the least of 1, 2, 5 and 10 at which no two numbers touch.
func rulerStep(count int, place func(int) (term.Rect, bool)) int {
	touches := func(step int) bool {
		for n := step; n+step <= count; n += step {
			first, showsFirst := place(n)
			second, showsSecond := place(n + step)
			if showsFirst && showsSecond && first.Inset(-1, 0).Overlaps(second) {
				return true
			}
		}
		return false
	}
	for _, step := range []int{1, 2, 5} {
		if !touches(step) {
			return step
		}
	}
	return 10
}
