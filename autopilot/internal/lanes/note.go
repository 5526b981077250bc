package lanes

import (
	"math"

	"github.com/snake/snake/game"
)

// closed is the move on which a wall opens.
const closed = math.MaxInt32

// A note is what a search works out once about a spot, as many paths pass it.
type note struct {
	claim     int64 // of the best step to the spot, while a layer is made
	staleAt   int32 // the move from which the prices of contact are out of date; 0 in a new search
	price     int32 // of being there, for a path that touches nothing of its own
	movesLeft int32
	mostLeft  int32
	sidePrice [4]int32 // what each neighbour adds to the price if it is on the path
	sides     [4]mark
	base      int32 // the price apart from all contact with the snake
	at        spot
	mark      mark
	partner   mark
	exits     [2]wayOut
	apple     bool
	isLinked  bool // the marks and the notes that it refers to are known
}

// first is the index for a path that has not been through a switch before.
const first = 0

// A wayOut has two of some things: for a path that comes to its switch for the first time, and for one that returns.
type wayOut struct {
	to    *note
	opens int32    // the move on which it can be taken
	due   [2]int32 // the earliest end for a path that takes it
	gate  [2]mark  // what the path must not have touched: the region that it enters, or only the spot
	way   game.Direction
	// It leads round a twin's corner, into a wide region, or back into the region that it leaves.
	needsCare bool
}

// renew brings a note up to date for a path that reaches its spot after some moves.
func (s *search) renew(n *note, moves int32) {
	if n.staleAt == 0 {
		s.describe(n, moves)
	}
	// The side that a path comes from is no contact.
	price, isAgeing := n.base-s.prices[Path], int32(0)
	for d, stride := range &s.strides {
		age := s.age(n.at+stride, moves)
		price += s.touch[ageSteps+age]
		n.sidePrice[d] = s.prices[Path] - s.touch[ageSteps+age]
		isAgeing |= oneIf(age > -ageSteps/3)
	}
	n.price, n.staleAt = price, closed
	if isAgeing == 1 {
		n.staleAt = moves + 1 + int32(s.length/(2*ageSteps)) // half a step of age
	}
}

// describe notes what holds throughout this search, whose first path reaches the spot after some moves.
func (s *search) describe(n *note, moves int32) {
	if !n.isLinked {
		s.link(n)
	}
	s.priced = append(s.priced, n)
	n.base = s.surroundings(n.at, moves)
	n.movesLeft, n.mostLeft = s.distance(n.at, s.nearest), s.mostMoves(n.at, s.nearest)
	n.apple = s.board.At(s.target(s.board, n.at)) == game.Apple
	for kind, to := range &s.at[n.at].out {
		exit := &n.exits[kind]
		exit.opens, exit.due[first] = s.freeIn(to), s.gone(s.loopFrom(n.at, kind, never))
		if to == 0 {
			exit.opens = closed
		}
	}
}

// link notes what follows from the lanes alone.
func (s *search) link(n *note) {
	j := &s.at[n.at]
	s.linked = append(s.linked, n)
	n.isLinked = true
	n.partner = s.marks.of(j.partner)
	for d, stride := range &s.strides {
		n.sides[d] = s.marks.of(n.at + stride)
	}
	for kind, to := range &j.out {
		next := s.noteOf(to)
		exit := wayOut{to: next, gate: [2]mark{next.mark, next.mark}, way: j.way[kind], needsCare: j.isCorner}
		switch {
		case j.partner == 0:
		case j.enters[kind] == j.region[kind]:
			exit.needsCare = true
		default:
			exit.gate[first] = s.regionMark(j.enters[kind])
			exit.needsCare = j.isCorner || j.wide[kind]
		}
		n.exits[kind] = exit
	}
}

func (s *search) regionMark(region int32) mark { return s.marks.of(int32(len(s.at)) + region) }
