package boardview

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// A Plan draws a level that is being edited. Its cells are whole characters, so that the mouse can tell them apart.
type Plan struct {
	Level   game.Level // for its size, its starts and its rules
	Content func(game.Cell) game.Content
	Cycle   func(game.Cell) (game.Direction, bool) // nil for none
	Cursors []game.Cell                            // the cursor, and then its images in the mirror

	zoom      int // a cell is that many rows, and twice as many columns
	top, left int
	inside    term.Rect
}

// Size returns how much of an area the plan takes, with its frame.
func (p *Plan) Size(area term.Rect) (w, h int) {
	inside := area.Inset(1, 1)
	p.zoom = min(max(min(inside.W/2/p.Level.Cols, inside.H/p.Level.Rows), 1), 3)
	return min(p.Level.Cols, inside.W/2)*2*p.zoom + 2, min(p.Level.Rows, inside.H)*p.zoom + 2
}

// Draw centres the plan in an area, scrolled to show the cursor.
func (p *Plan) Draw(c Canvas, area term.Rect) {
	frame := area.Centre(p.Size(area))
	p.inside = frame.Inset(1, 1)
	rows, cols, cursor := p.inside.H/p.zoom, p.inside.W/2/p.zoom, p.Cursors[0]
	// It scrolls no further than it must, or the cell under the mouse would change.
	p.top = max(min(max(p.top, cursor.Row-rows), cursor.Row-1, p.Level.Rows-rows), 0)
	p.left = max(min(max(p.left, cursor.Col-cols), cursor.Col-1, p.Level.Cols-cols), 0)
	drawWalls(c, frame, edges{
		top: p.top == 0, bottom: p.top+rows == p.Level.Rows, left: p.left == 0, right: p.left+cols == p.Level.Cols,
	}, p.Level.Rules.Wrap)
	for i := range rows * cols {
		p.drawCell(c, game.Cell{Row: p.top + i/cols + 1, Col: p.left + i%cols + 1})
	}
	for i, at := range p.Cursors {
		if r := p.place(at); p.inside.Holds(r.X, r.Y) && (i == 0 || at != cursor) {
			p.drawCursor(c, r, at, i == 0)
		}
	}
}

// CellAt returns the cell under a character, which may be off the board, and whether that is in view.
func (p *Plan) CellAt(x, y int) (game.Cell, bool) {
	// Adding a cell first makes the division round down just outside the frame too.
	zoom := max(p.zoom, 1)
	return game.Cell{Row: p.top + (y-p.inside.Y+zoom)/zoom, Col: p.left + (x-p.inside.X+2*zoom)/(2*zoom)}, p.inside.Holds(x, y)
}

func (p *Plan) place(at game.Cell) term.Rect {
	return term.Rect{X: p.inside.X + (at.Col-1-p.left)*2*p.zoom, Y: p.inside.Y + (at.Row-1-p.top)*p.zoom, W: 2 * p.zoom, H: p.zoom}
}

func (p *Plan) drawCell(c Canvas, at game.Cell) {
	r, content, ground := p.place(at), p.Content(at), c.ground[(at.Row+at.Col)%2]
	x, y := r.X+p.zoom-1, r.Y+(p.zoom-1)/2
	fill, style := "  ", c.floor.Background(ground)
	switch {
	case content == game.Wall && (c.colourless || !c.solid):
		fill, style = c.hatchedWall, c.wall
	case content == game.Wall:
		style = c.wall.Reverse(true)
	case content == game.Sealed:
		fill, style = c.sealedCell, c.floor
	case content == game.Bare:
		fill = c.bareCell
	}
	for row := range r.H {
		c.Glyphs(r.X, r.Y+row, strings.Repeat(fill, p.zoom), style)
	}
	if !c.hasGround && content == game.Floor {
		c.Glyphs(x, y, c.floorCell, c.floor)
	}
	if content != game.Wall {
		p.drawCycle(c, r, at, c.faintPath.Background(ground))
	}
	switch {
	case at == p.Level.Start:
		c.Glyphs(x, y, c.heads[p.Level.Heading], c.head)
	case at == p.Level.RivalStart:
		c.Glyphs(x, y, c.rivalHeads[p.Level.RivalHeading], c.rival().head)
	case content == game.Apple:
		c.Glyphs(x, y, c.appleCell, c.apple.Background(ground))
	}
}

// drawCycle draws lines from the middle of a cell to the sides by which the cycle comes and goes.
func (p *Plan) drawCycle(c Canvas, r term.Rect, at game.Cell, style tcell.Style) {
	if p.Cycle == nil {
		return
	}
	out, isOn := p.Cycle(at)
	if !isOn {
		return
	}
	joins := links(1) << out
	for d := range game.Direction(4) {
		beside := at.Next(d)
		if p.Level.Rules.Wrap {
			beside = game.Cell{Row: (beside.Row+p.Level.Rows-1)%p.Level.Rows + 1, Col: (beside.Col+p.Level.Cols-1)%p.Level.Cols + 1}
		}
		if in, ok := p.Cycle(beside); ok && in == d.Opposite() {
			joins |= 1 << d
		}
	}
	middleX, middleY := r.X+p.zoom-1, r.Y+(p.zoom-1)/2
	c.Glyph(middleX, middleY, c.thread[joins], style)
	for d := range game.Direction(4) {
		step := game.Cell{}.Next(d)
		for x, y := middleX+step.Col, middleY+step.Row; joins&(1<<d) != 0 && r.Holds(x, y); x, y = x+step.Col, y+step.Row {
			c.Glyph(x, y, c.thread[1<<d|1<<d.Opposite()], style)
		}
	}
}

func (p *Plan) drawCursor(c Canvas, r term.Rect, at game.Cell, isReal bool) {
	style := c.Dim
	if isReal {
		style = c.Accent
	}
	switch content := p.Content(at); {
	case p.zoom == 1 && (at == p.Level.Start || at == p.Level.RivalStart || content == game.Apple):
		c.Highlight(r)
		return
	case content == game.Wall && c.colourless:
		style = style.Reverse(true)
	case content == game.Wall:
		style = style.Background(ink(wallMark, c.wall).colour)
	}
	for row := range r.H {
		c.Glyph(r.X, r.Y+row, '[', style)
		c.Glyph(r.X+r.W-1, r.Y+row, ']', style)
	}
}
