package lanes

import "github.com/snake/snake/game"

// Nearly all of the planner's time goes on the loops here and in thin.go. Whether a path beats
// another is too random for a processor to foresee, so they count with oneIf where they could branch.

func oneIf(holds bool) int32 {
	if holds {
		return 1
	}
	return 0
}

// A step is the end of a path.
type step struct {
	to     *note
	marks  *set
	link   int32 // its own in the beam, and in next that of the path that it extends
	cost   int32
	toCome int32 // the cost that a guide expects
	rank   int32 // cost, plus what is expected to come
	due    int32 // the body is safe only if the apple is reached no sooner
	region mark  // the one entered
	way    game.Direction
	// The path has come back to a wide region by another switch than it left by.
	// It may, if the segment that left is gone before the apple.
	cameBack bool
}

// A link is what is kept of a step, to read the path back.
type link struct {
	to       spot
	previous int32
}

// grow fills next with the ways of extending the beam by one move.
func (s *search) grow() {
	s.next = s.next[:0]
	for i := range s.beam {
		path := &s.beam[i]
		visit := path.marks.count(path.to.partner) // first, unless it has been through this switch
		for kind := range path.to.exits {
			switch exit := &path.to.exits[kind]; {
			case exit.needsCare:
				s.extendWithCare(*path, kind)
			case oneIf(exit.opens > s.moves)|path.marks.count(exit.gate[visit]) == 0:
				s.extend(path, exit, max(path.due, exit.due[visit]))
			}
		}
	}
}

// extend prices a step and adds it to next, unless it ends the path.
func (s *search) extend(path *step, exit *wayOut, due int32) {
	there := exit.to
	if s.moves >= there.staleAt {
		s.renew(there, s.moves)
	}
	price := there.price + s.prices[Turn]*oneIf(exit.way != path.way)
	price += there.sidePrice[0] * path.marks.count(there.sides[0])
	price += there.sidePrice[1] * path.marks.count(there.sides[1])
	price += there.sidePrice[2] * path.marks.count(there.sides[2])
	price += there.sidePrice[3] * path.marks.count(there.sides[3])
	cost := path.cost + max(price, leastPrice)
	wait := due - s.moves
	if wait > there.mostLeft {
		return // it would come to the apple before it is safe
	}
	if there.apple {
		s.finish(there.at, path.link, cost, wait)
		return
	}
	rank := cost + s.debt(wait-there.movesLeft) + s.prices[MoveLeft]*max(there.movesLeft, wait-s.grace)
	place := len(s.next)
	s.next = s.next[:place+1]
	st := &s.next[place]
	st.to, st.region, st.way = there, exit.gate[first], exit.way
	st.cost, st.rank, st.due = cost, rank, due
	st.marks, st.link, st.toCome, st.cameBack = path.marks, path.link, path.toCome, path.cameBack
	there.claim = min(there.claim, claim(rank, place))
}

// goesOn replaces the link of a path whose marks have been handed on.
const goesOn = -1

// advance makes the steps that were kept the new beam. A path's last step takes over its marks, and another gets a copy.
func (s *search) advance() {
	old, firstLink := s.beam, int32(len(s.links)-len(s.beam))
	beam, next, places := s.spare[:len(s.places)], s.next, s.places
	links := s.links
	for i, place := range places {
		st := &beam[i]
		*st = next[place]
		if i+1 < len(places) && next[places[i+1]].link == st.link {
			st.marks = s.marks.copyOf(st.marks)
		}
		old[st.link-firstLink].link = goesOn
		st.marks.add(st.to.mark)
		st.marks.add(st.region)
		links = append(links, link{st.to.at, st.link})
		st.link = int32(len(links) - 1)
	}
	s.links = links
	s.release(old)
	s.beam, s.spare = beam, old
}

// release takes back the marks of paths that have ended.
func (s *search) release(paths []step) {
	free, count := s.marks.free[:cap(s.marks.free)], int32(len(s.marks.free))
	for i := range paths {
		free[count] = paths[i].marks
		count += oneIf(paths[i].link != goesOn)
	}
	s.marks.free = free[:count]
}

// debt prices being unsafe for some moves after the apple.
func (s *search) debt(moves int32) int32 { return s.prices[Debt] * min(max(moves, 0), s.grace) }
