package lanes

import (
	"math"

	"github.com/snake/snake/game"
)

// closed is the move on which a wall opens.
const closed = math.MaxInt32

// A note is what a search works out once about a spot, as many paths pass it.
type note struct {
	at        spot
	price     int32 // of being there, apart from what it touches
	movesLeft int32
	mostLeft  int32
	around    [4]int32 // by direction: the move on which the neighbour can be entered
	exits     [2]wayOut

	layer int32 // the layer for which best holds
	best  int16 // the best step to the spot, by its place in next
	apple bool
	// Coming from the first and going on to the second, the head can eat on a twin instead.
	twinFrom, twinTo spot
}

type wayOut struct {
	opens    int32 // the move on which it can be taken
	due      int32 // the earliest end for a path that takes it, if only the body has been in its region
	region   int32 // the key of the region that it enters
	toItself bool  // that is the region that it leaves
}

// note returns the note of a spot, which the search first meets after some moves.
func (s *search) note(at spot, moves int32) *note {
	if i := s.noteAt[at]; int(i) < len(s.notes) && s.notes[i].at == at {
		return &s.notes[i]
	}
	return s.addNote(at, moves)
}

func (s *search) addNote(at spot, moves int32) *note {
	s.noteAt[at], s.notes = int32(len(s.notes)), append(s.notes, note{at: at})
	n, j := &s.notes[len(s.notes)-1], &s.at[at]
	n.price, n.movesLeft = s.surroundings(at, moves), s.heuristic.movesLeft(at)
	n.mostLeft = s.heuristic.mostMovesLeft(at)
	n.apple = s.board.At(s.target(s.board, at)) == game.Apple
	c := s.appleCorner(s.board, at)
	n.twinFrom, n.twinTo = c.from, c.to
	opens := func(at spot) int32 {
		if !s.isLane(at) {
			return closed
		}
		return s.freeIn(at)
	}
	for d, stride := range s.strides {
		n.around[d] = opens(at + stride)
	}
	for kind, to := range j.out {
		n.exits[kind] = wayOut{
			opens: opens(to), due: s.gone(s.loopFrom(at, kind, never)),
			region: s.regionKey(to, kind), toItself: s.at[to].region[kind] == j.region[kind],
		}
	}
	return n
}
