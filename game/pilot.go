package game

import "sort"

// A Pilot is a source of turns: a keyboard, a script or an autopilot.
type Pilot interface {
	// Steer returns the direction of the next move, or false if the pilot has
	// no more moves to offer.
	Steer(b *Board) (Direction, bool)
}

// A Turn points the head in a direction after a second has ended.
type Turn struct {
	After   int
	Heading Direction
}

// Follow returns a pilot that makes the turns, which must be in rising order
// of After, and otherwise goes straight on. It can join a game at any second.
//
// It never runs out of moves, so where the edges wrap, give [Game.Run] a limit.
func Follow(turns []Turn) Pilot {
	return &script{turns: turns, expected: -1}
}

type script struct {
	turns    []Turn
	next     int // the first turn that is not in the past
	expected int // the second for which next holds
}

func (s *script) Steer(b *Board) (Direction, bool) {
	if b.second != s.expected {
		s.next = sort.Search(len(s.turns), func(i int) bool { return s.turns[i].After >= b.second })
	}
	s.expected = b.second + 1
	heading := b.heading
	for ; s.next < len(s.turns) && s.turns[s.next].After <= b.second; s.next++ {
		heading = s.turns[s.next].Heading
	}
	return heading, true
}
