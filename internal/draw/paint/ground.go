package paint

import (
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// Below these sizes of a cell, in pixels, details would only be noise.
const (
	leastForRound  = 4 // below it every cell is one colour
	leastForDetail = 7
)

// A ground is the look of a cell with nothing on it. Cells that look alike are painted once.
type ground struct {
	content   game.Content // a wall, or floor of some kind
	isLight   bool
	isChess   bool
	isLeftOut bool // by the cycle
	isOnCycle bool
	hasArrow  bool
	way       passage     // of the cycle
	open      scene.Sides // of a wall
	paint     looks.Paint // of a mosaic's floor
}

// An artist describes a scene as shapes, for cells of a size in pixels.
type artist struct {
	*scene.Scene
	*inks
	things scene.Index
	size   int
	// surround is how many cells of page there are beside and above the board, if it is drawn on.
	surround point
}

func (a artist) groundAt(at game.Cell, content game.Content) ground {
	if a.isMosaic() {
		return a.mosaicGroundAt(at, content)
	}
	return a.plainGroundAt(at, content)
}

func (a artist) plainGroundAt(at game.Cell, content game.Content) ground {
	g := ground{content: content, isLight: (at.Row+at.Col)%2 == 1, isChess: a.Chessboard}
	if content.IsThing() || content == game.Body {
		g.content = game.Floor
	}
	if a.size < leastForRound {
		g.isLight = g.isLight && g.isChess
		return g
	}
	if content == game.Wall {
		g.open = a.openSides(at)
		return g
	}
	if a.Cycle == nil || content.Blocks() {
		return g
	}
	out, isOnCycle := a.Cycle(at)
	if !isOnCycle {
		g.isLeftOut = a.IsLeftOut(at)
		return g
	}
	g.isOnCycle = true
	g.way = passage{a.cycleEntry(at, out), out}
	g.hasArrow = (at.Row+at.Col)%3 == 0 && a.size >= leastForDetail
	return g
}

func (a artist) holds(at game.Cell) bool {
	return at.IsWithin(a.Rows, a.Cols)
}

func (a artist) openSides(at game.Cell) (open scene.Sides) {
	for d := range game.Direction(4) {
		next := at.Next(d)
		if a.holds(next) && a.Content(next) != game.Wall {
			open = open.With(d)
		}
	}
	return open
}

// cycleEntry returns the direction in which the cycle enters a cell.
func (a artist) cycleEntry(at game.Cell, out game.Direction) game.Direction {
	for _, in := range [...]game.Direction{out, out.TurnLeft(), out.TurnRight()} {
		from := a.Beside(at, in.Opposite())
		if !a.holds(from) {
			continue
		}
		way, ok := a.Cycle(from)
		if ok && way == in {
			return in
		}
	}
	return out
}

// drawSquare draws the colour that fills a tile.
func (a artist) drawSquare(on surface, g ground) {
	colour := a.ground[0]
	switch {
	case g.paint != looks.Paint{}:
		colour = g.paint.Floor
	case g.content == game.Sealed:
		colour = a.sealed
	case g.isChess && g.isLight == (a.chess.G > a.ground[0].G):
		colour = a.chess
	case g.isLight && !g.isChess:
		colour = a.ground[1]
	}
	on.fill(box(0, 0, 1+overlap, 1+overlap), colour)
}

// drawFeatures draws what lies on the square.
func (a artist) drawFeatures(on surface, g ground) {
	switch {
	case g.content == game.Wall:
		a.drawWall(on, g.open)
	case g.isLeftOut:
		on.fill(cross(pose{point: middle}, 0.22, 0.045), a.floor)
	case g.isOnCycle:
		a.drawThread(on, g)
	}
	if g.content == game.Bare {
		on.fill(ring(middle, 0.09, 0.16), a.floor)
	}
}

func (a artist) drawThread(on surface, g ground) {
	width := max(0.045, 0.5/float64(a.size))
	colour := a.thread
	if a.isMosaic() {
		colour = mix(a.ground[0], g.paint.Snake, 1.0/coverages)
	}
	on.fill(line(g.way.along).tube(-overlap/4, 1+overlap/4, even(width)), colour) // a body must hide it
	if g.hasArrow {
		p := g.way.along(0.5)
		p.point = g.way.along(0.3).towards(g.way.along(0.7).point, 0.5) // so that on a bend its tip is on the line
		on.fill(polygon(p.at(0.2, 0), p.at(-0.16, 0.18), p.at(-0.08, 0), p.at(-0.16, -0.18)), a.arrow)
	}
}

func (a artist) drawWall(on surface, open scene.Sides) {
	const lip = 0.16
	if open.Has(game.Down) && a.size >= leastForDetail {
		on.fill(block(open, 1), a.wallSide)
		on.fill(block(open, 1-lip), a.wall)
		return
	}
	on.fill(block(open, 1+overlap), a.wall)
}

// block is a tile down to some depth, rounded where two open sides meet.
func block(open scene.Sides, bottom float64) shape {
	const radius = 0.32
	corners := [4]point{{1 + overlap, bottom}, {0, bottom}, {0, 0}, {1 + overlap, 0}}
	var s shape
	for d := range game.Direction(4) {
		if !open.Has(d) || !open.Has(d.TurnRight()) {
			s = s.lineTo(corners[d])
			continue
		}
		centre := pose{corners[d], angleOf(d)}.moved(-radius, -radius)
		s = s.trace(rim(centre, radius, radius), 0, math.Pi/2, 2)
	}
	return s
}
