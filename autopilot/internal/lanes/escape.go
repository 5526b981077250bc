package lanes

import (
	"slices"

	"github.com/snake/snake/game"
)

// maxStem is how far an escape may go before it forks.
const maxStem = 24

// An escape takes a body that is not yet safe to safety, wherever the apple
// falls. Its stem has room for the snake to grow on every cell. Then it forks
// into two ways, which one apple cannot both block.
type escape struct {
	stem []spot
	ways [2][]spot
}

// A guard tells which paths keep the win certain. It makes their moves on the
// trail and takes them back, so it trusts no search.
type guard struct {
	*trail
	// fertile counts the spots where an apple can fall. It is 0 in a game that
	// allows no escapes, as it has several apples, or some fall off the track.
	fertile int

	taken  []bool // by spot: the first way of a fork passes it
	budget int    // steps left for the walk that is being looked for
}

// admits reports whether the snake can follow a path and be safe at its end or, if it eats there, have an escape.
func (g *guard) admits(path []game.Cell, eats bool) bool {
	defer g.takeBack(len(g.tried))
	for _, cell := range path {
		at, onward := g.locate(cell)
		if at == 0 || g.freeIn(at) > 1 {
			return false
		}
		g.try(at, onward)
	}
	if eats {
		g.length++
	}
	return g.safe() || eats && g.holds(g.findEscape())
}

// holds reports whether an escape works from the head.
func (g *guard) holds(e escape) bool {
	defer g.takeBack(len(g.tried))
	for _, at := range e.stem {
		if !g.mayEnter(at) {
			return false
		}
		g.try(at, 0)
		g.length++
	}
	blocksBoth := func(at spot) bool { return g.mayHoldApple(at, e.stem) && slices.Contains(e.ways[1], at) }
	// With no cell free for it, the apple would fall only after a way was chosen.
	return g.length < g.fertile && g.endsSafe(e.ways[0]) && g.endsSafe(e.ways[1]) && !slices.ContainsFunc(e.ways[0], blocksBoth)
}

func (g *guard) endsSafe(way []spot) bool {
	defer g.takeBack(len(g.tried))
	for _, at := range way {
		if !g.mayEnter(at) {
			return false
		}
		g.try(at, 0)
	}
	return g.safe()
}

// mayEnter reports whether the head can go to a spot, and close no loop that outlasts those that the body has.
func (g *guard) mayEnter(to spot) bool {
	kind := slices.Index(g.at[g.head].out[:], to)
	switch {
	case to == 0 || kind < 0 || g.freeIn(to) > 1:
		return false
	case g.onward != 0:
		return to == g.onward
	}
	return g.loopFrom(g.head, kind, g.now) <= g.flawed
}

// mayHoldApple reports whether a spot could be free at the end of a stem, had the snake not grown on it.
// A corner always could, as the body may lie on its twin.
func (g *guard) mayHoldApple(at spot, stem []spot) bool {
	return g.at[at].isCorner || g.entered[at] < g.tailSecond()+len(stem)
}

// findEscape follows the lanes to the first choice, and tries for a fork there. What it returns may not hold.
func (g *guard) findEscape() (e escape) {
	defer g.takeBack(len(g.tried))
	for len(e.stem) < maxStem && g.length < g.fertile {
		out := g.at[g.head].out
		next := out[off]
		switch mayOff, mayOn := g.mayEnter(out[off]), g.mayEnter(out[on]); {
		case mayOff && mayOn:
			e.ways = g.fork(e.stem)
			return e
		case mayOn:
			next = out[on]
		case !mayOff:
			return e
		}
		e.stem = append(e.stem, next)
		g.try(next, 0)
		g.length++
	}
	return e
}

// fork looks for two ways to safety. One keeps left and the other right, so that they seldom meet.
func (g *guard) fork(stem []spot) (ways [2][]spot) {
	for first := range ways {
		if ways[0] = g.findWay(first); ways[0] == nil {
			break
		}
		for _, at := range ways[0] {
			g.taken[at] = g.mayHoldApple(at, stem)
		}
		ways[1] = g.findWay(1 - first)
		for _, at := range ways[0] {
			g.taken[at] = false
		}
		if ways[1] != nil {
			break
		}
	}
	return ways
}

// findWay returns a walk to safety that starts with one kind of move and prefers it, or nil.
func (g *guard) findWay(kind int) (way []spot) {
	start := len(g.tried)
	defer g.takeBack(start)
	if g.budget = 4*int(g.gone(g.flawed)) + 20; !g.walk(kind, kind) {
		return nil
	}
	way = make([]spot, 0, len(g.tried)-start)
	for _, move := range g.tried[start:] {
		way = append(way, move.to)
	}
	return way
}

// walk leaves its moves on the trail if they end in safety.
func (g *guard) walk(kind, preferred int) bool {
	to, start := g.at[g.head].out[kind], len(g.tried)
	if g.budget--; g.budget < 0 || g.taken[to] || !g.mayEnter(to) {
		return false
	}
	if g.try(to, 0); g.safe() || g.walk(preferred, preferred) || g.walk(1-preferred, preferred) {
		return true
	}
	g.takeBack(start)
	return false
}
