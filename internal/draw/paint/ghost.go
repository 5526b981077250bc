package paint

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// A ghostPiece is the look of a cell of the ghost. The zero one is none.
type ghostPiece struct {
	isThere, isHead bool
	sides           scene.Sides
	heading         game.Direction // of a head
}

func (a artist) ghostAt(at game.Cell) ghostPiece {
	if a.Ghost == nil {
		return ghostPiece{}
	}
	segment, ok := a.Ghost.SegmentAt(at)
	if !ok {
		return ghostPiece{}
	}
	piece := ghostPiece{isThere: true, sides: a.BodySides(a.Ghost, segment)}
	if segment == 0 {
		piece.isHead = true
		piece.heading = a.GhostHeading()
	}
	return piece
}

func (a artist) drawGhost(on surface, g ghostPiece) {
	const width = 0.24
	if !g.isThere {
		return
	}
	a.drawDot(on, middle, width, a.ghost)
	for d := range game.Direction(4) {
		if g.sides.Has(d) {
			on.fill(line(passage{d, d}.along).tube(0.5, 1+overlap, even(width)), a.ghost)
		}
	}
	if g.isHead && a.size >= leastForDetail {
		a.drawGhostFace(on, pose{middle, angleOf(g.heading)})
	}
}

// drawGhostFace keeps a ghost from passing for a wall.
func (a artist) drawGhostFace(on surface, head pose) {
	on.fill(oval(head, 0.48, 0.42), a.ghost)
	for _, side := range [...]float64{-1, 1} {
		on.fill(disc(head.at(0.1, 0.19*side), 0.12), a.ground[0])
	}
}
