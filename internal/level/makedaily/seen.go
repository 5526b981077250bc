package main

// seen is shared by all searches. Most of them are tiny, and clearing a map would take longer than they do.
var seen positions

// A search stops after the layer that passes mostPositions, so it fills at most five times that many slots.
const slotBits = 15

// positions is a hash set, in which a slot is empty unless it was filled in this round.
type positions struct {
	round, count int
	slots        [1 << slotBits]struct {
		round    int
		position position
	}
}

func (s *positions) clear() { s.round, s.count = s.round+1, 0 }

// add reports whether a position is new.
func (s *positions) add(p position) bool {
	const odd = 0x9e3779b97f4a7c15
	hash := (((p.body*odd+p.apples)*odd+p.keys)*odd + p.boxes) * odd
	for i := hash >> (64 - slotBits); ; i++ {
		slot := &s.slots[i%(1<<slotBits)]
		if slot.round != s.round {
			slot.round, slot.position = s.round, p
			s.count++
			return true
		}
		if slot.position == p {
			return false
		}
	}
}
