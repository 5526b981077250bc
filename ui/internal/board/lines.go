package board

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// lines draws the cycle and the path, where a cell is more than a pixel.
type lines struct{ *painter }

// A pen draws a line with a direction.
type pen struct {
	*lineGlyphs
	style tcell.Style
}

func (l *look) cycleStyle() tcell.Style { return l.Ink(l.Palette.Thread).Dim(l.IsColourless) }

func (l *look) pathStyle() tcell.Style { return l.Ink(l.Palette.Path).Bold(!l.hasGround) }

func (l *look) leftOutStyle() tcell.Style { return l.StrongInk(l.Palette.Bonus) }

// drawLines draws the cycle, the floor that it leaves out, and the path over both.
func (p lines) drawLines() {
	if p.scene.Cycle != nil {
		p.drawCycle()
	}
	p.drawPath()
}

func (p lines) drawCycle() {
	faint := pen{&p.look.cycleLine, p.look.cycleStyle()}
	for at := range p.view.cells() {
		way, isOnCycle := p.scene.Cycle(at)
		switch {
		case isOnCycle:
			p.drawLine(faint, at, p.scene.CycleSides(at), way)
		case p.scene.IsLeftOut(at):
			p.drawCross(at)
		}
	}
}

func (p lines) drawPath() {
	if p.path == nil {
		return
	}
	bright := pen{&p.look.pathLine, p.look.pathStyle()}
	from := p.scene.Snakes[0].Head()
	p.drawLine(bright, from, scene.Sides(0).With(p.path[from]), p.path[from])
	for i, at := range p.scene.Path {
		sides := scene.Sides(0).With(p.scene.Way(from, at).Opposite())
		if i < len(p.scene.Path)-1 {
			sides = sides.With(p.path[at])
		}
		// A long path goes where the tail is now, and would show between the coils.
		_, _, isSnake := p.scene.SnakeAt(at)
		if !isSnake {
			p.drawLine(bright, at, sides, p.path[at])
		}
		from = at
	}
}

// drawLine draws from the middle of a cell to some of its sides, with now and then an arrowhead for the way on.
func (p lines) drawLine(with pen, at game.Cell, sides scene.Sides, way game.Direction) {
	if !p.view.shows(at) {
		return
	}
	middle := p.view.middleCharacter(at)
	p.drawOnFloor(middle, with.joins[sides], with.style)
	for d := range game.Direction(4) {
		if !sides.Has(d) {
			continue
		}
		for i := 1; i <= p.view.reach(at, d); i++ {
			p.drawOnFloor(middle.moved(d, i), with.joins[scene.Straight(d)], with.style)
		}
	}
	if !p.hasArrow(at, way) {
		return
	}
	// At a bend it stands on the way out, if there is room.
	if sides == scene.Straight(way) {
		p.drawOnFloor(middle, with.arrows[way], with.style)
	} else if sides.Has(way) && p.view.reach(at, way) > 0 {
		p.drawOnFloor(middle.moved(way, p.view.reach(at, way)), with.arrows[way], with.style)
	}
}

func isAcross(d game.Direction) bool { return d == game.Left || d == game.Right }

func isOnward(d game.Direction) bool { return d == game.Right || d == game.Down }

// middleCharacter is Position for any cell, in view or not.
func (v *View) middleCharacter(at game.Cell) point {
	corner := v.corner(at)
	middle := (v.side() - 1) / 2
	return point{v.inside.X + corner.x + middle, v.inside.Y + divideDown(corner.y+middle, 2)}
}

// reach returns how many of the characters between the middles of two neighbours belong to the first.
func (v *View) reach(at game.Cell, d game.Direction) int {
	from := v.middleCharacter(at)
	to := v.middleCharacter(at.Next(d))
	distance := to.x - from.x + to.y - from.y
	if distance > 0 {
		return distance / 2
	}
	return (-distance - 1) / 2
}

// hasArrow spaces arrowheads by the place on the board, so that they keep still.
// Those of opposite lanes are staggered.
func (p lines) hasArrow(at game.Cell, way game.Direction) bool {
	const charactersApart = 14
	along := at.Row
	length := p.scene.Rows
	if isAcross(way) {
		along = at.Col
		length = p.scene.Cols
	}
	period := min(divideUp(charactersApart, p.view.scale), max(length/2, 1))
	if isOnward(way) {
		along += period / 2
	}
	return along%period == 1%period
}

func (p lines) drawCross(at game.Cell) {
	rows := p.look.crosses.At(p.view.scale, 0)
	corner := p.view.middleCharacter(at)
	for y, row := range rows {
		for x, glyph := range []rune(row) {
			p.drawOnFloor(corner.plus(x, y), glyph, p.look.leftOutStyle())
		}
	}
}
