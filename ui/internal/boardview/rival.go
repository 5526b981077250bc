package boardview

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A duel's second snake has colours of its own, and at every scale a shape of its
// own: beads where the first is smooth, a double line where that is blocks, and thin where that is dots.

// Side returns the style for text about a seat.
func (c Canvas) Side(seat int) tcell.Style {
	if seat == 1 {
		c = c.rival()
	}
	return c.Strong.Foreground(c.body[0])
}

// Swatch returns a piece of a seat's snake.
func (c Canvas) Swatch(seat int) string {
	if seat == 1 {
		return c.rivalSegments[toLeft|toRight]
	}
	return c.segment(toLeft | toRight)
}

// eachSnake calls draw for the view's own snake, and then with a view and a look for its rival, if it has one.
func (v *View) eachSnake(c Canvas, draw func(*View, Canvas)) {
	if draw(v, c); v.Board.Rival() == nil {
		return
	}
	second := *v
	second.Board, second.isRival, second.tails = v.Board.Rival(), true, v.rivalTails
	draw(&second, c.rival())
	v.rivalTails = second.tails
}

// followed returns the head that a scrolling view keeps in sight.
func (v *View) followed() game.Cell {
	if v.FollowsRival {
		return v.Board.Rival().Head()
	}
	return v.Board.Head()
}

// FitsIn reports whether all of the board can be shown in an area.
func (v *View) FitsIn(area term.Rect) bool {
	w, h := v.extent(smallest)
	return w+2 <= area.W && h+2 <= area.H
}

// Label names the snake in a seat, above its head or below.
func (v *View) Label(c Canvas, seat int, name string) {
	b := v.Board
	if seat == 1 {
		b = b.Rival()
	}
	head := b.Head()
	x, y := v.Position(head)
	beside := y - 1 - v.scale/4
	if beside < v.inside.Y || b.Heading() == game.Down {
		beside = y + 1 + v.scale/4
	}
	x = max(min(x-len(name)/2, v.inside.X+v.inside.W-len(name)), v.inside.X)
	if v.shows(head) {
		c.Glyphs(x, beside, name, c.Side(seat))
	}
}

// paintBeads paints the second snake's body, at the scales that have room for curves.
func (v *View) paintBeads(c Canvas, joints []joint) {
	girth := v.girth()
	if !c.solid || c.colourless { // there its characters differ, and beads would fall apart
		for _, j := range joints {
			v.disc(j.point, girth, pixel{rivalMark, c.body[0]})
		}
		return
	}
	thread, inset := max(girth/3, 1), (v.side()-max(girth/3, 1))/2
	for _, j := range joints {
		v.pixels.fill(j.x+inset, j.y+inset, thread, thread, pixel{bodyMark, c.body[1]})
	}
	for i := len(joints) - 1; i >= 0; i -= v.scale {
		v.disc(joints[i].point, girth, pixel{bodyMark, c.body[0]})
	}
}
