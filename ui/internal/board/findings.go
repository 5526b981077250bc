package board

import (
	"slices"

	"github.com/snake/snake/game"
)

// findings are what the cells in view hold. Only those are looked at, as a board may have millions.
type findings struct {
	hasBare, hasLeftOut bool
}

func (p *painter) find() findings {
	var found findings
	var onCycle, offCycle int
	isClosed := true
	for at := range p.cells() {
		found.hasBare = found.hasBare || p.scene.Content(at) == game.Bare
		if p.scene.Cycle == nil {
			continue
		}
		way, isOnCycle := p.scene.Cycle(at)
		if isOnCycle {
			onCycle++
			isClosed = isClosed && !p.isOffCycle(p.scene.Neighbor(at, way))
		} else if p.isOffCycle(at) {
			offCycle++
		}
	}
	if p.isShrunk() && slices.ContainsFunc(p.corners(), p.isOffCycle) {
		offCycle++
	}
	// A cycle with a loose end, or with much floor to go, is still being built and has left nothing out yet.
	found.hasLeftOut = isClosed && offCycle > 0 && 4*offCycle <= onCycle
	return found
}

// isOffCycle reports whether a cell is floor where apples fall, and yet the cycle does not pass.
func (p *painter) isOffCycle(at game.Cell) bool {
	if p.scene.Cycle == nil {
		return false
	}
	content := p.scene.Content(at)
	if content == game.Wall || content == game.Sealed || content == game.Bare {
		return false
	}
	_, isOnCycle := p.scene.Cycle(at)
	return !isOnCycle
}

func (p *painter) isLeftOut(at game.Cell) bool { return p.found.hasLeftOut && p.isOffCycle(at) }
