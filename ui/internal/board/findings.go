package board

import (
	"cmp"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// findings are what the cells in view hold. Only those are looked at, as a board may have millions.
type findings struct {
	apples                  int
	hasBare, hasLeftOut     bool
	pad, landing, randomPad scene.End // the first of each
}

func (f *findings) note(end scene.End) {
	switch {
	case end.Letter == scene.RandomLetter:
		f.randomPad = end
	case end.IsLanding:
		f.landing = cmp.Or(f.landing, end)
	default:
		f.pad = cmp.Or(f.pad, end)
	}
}

func (p *painter) find() findings {
	var found findings
	var onCycle, offCycle int
	isClosed := true
	for at := range p.cells() {
		content := p.scene.Content(at)
		found.hasBare = found.hasBare || content == game.Bare
		if content == game.Apple {
			found.apples++
		}
		found.note(p.scene.Ends[at])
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
	if content == game.Wall || content == game.Sealed || content == game.Bare || content == game.Pad {
		return false
	}
	_, isOnCycle := p.scene.Cycle(at)
	return !isOnCycle
}

func (p *painter) isLeftOut(at game.Cell) bool { return p.found.hasLeftOut && p.isOffCycle(at) }
