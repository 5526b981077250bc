package rivals

import "github.com/snake/snake/game"

// mostHops bounds the work of a guess at a distance. A search goes through every portal all the same.
const mostHops = 32

// A hop is one way through a portal.
type hop struct{ in, out game.Cell }

func hopsOf(b *game.Board) (hops []hop) {
	for _, portal := range b.Things().Portals() {
		if portal.Kind != game.RandomPortal {
			hops = append(hops, hop{portal.At, portal.To})
		}
		if portal.Kind == game.Portal {
			hops = append(hops, hop{portal.To, portal.At})
		}
	}
	return hops[:min(len(hops), mostHops)]
}

func apart(a, b game.Cell) int { return max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col) }

// byPortal returns about how far it is between two cells through one portal, with nothing in the way.
func (f *field) byPortal(from, to game.Cell) int {
	least := never
	for _, h := range f.hops {
		least = min(least, apart(from, h.in)+apart(h.out, to))
	}
	return least
}

// gamble returns the way into what it takes for a wall but may survive, such as a random portal, if my snake has no other.
func (f *field) gamble(b *game.Board) (game.Direction, bool) {
	if _, count := f.ways(me); count > 0 {
		return 0, false
	}
	for d := range game.Direction(4) {
		if b.At(b.Neighbor(b.Head(), b.Steered(d))).Blocks() && !b.IsFatal(d) {
			return b.Steered(d), true
		}
	}
	return 0, false
}
