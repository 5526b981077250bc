package lanes

import "math"

// A mark stands for a spot or a region. Marks are numbered as searches first meet them,
// so the part of a set that is in use grows with the search and not with the board.
type mark = uint16

const maxMarks = math.MaxUint16 + 1

// A set is the marks of all that one path has touched. As any mark fits its type, none needs checking.
// Sets overlap in memory beyond the last mark that their board can have, so that they lie close in the cache.
type set [maxMarks / 64]uint64

func (s *set) has(m mark) bool { return s.count(m) != 0 }

// count returns 1 or 0.
func (s *set) count(m mark) int32 { return int32(s[uint(m)/64]>>(m%64)) & 1 }

func (s *set) add(m mark) { s[m/64] |= 1 << (m % 64) }

// marks numbers keys, and lends out sets.
type marks struct {
	markOf []mark  // by key; 0 until it is met
	keys   []int32 // by mark: a spot, or a region behind all the spots. No set holds mark 0, of spot 0.
	free   []*set
}

func newMarks(keys, sets int) marks {
	m := marks{markOf: make([]mark, keys), keys: []int32{0}, free: make([]*set, sets, sets+1)}
	words := min(keys, maxMarks)/64 + 1
	memory := make([]uint64, sets*words+len(set{}))
	for i := range m.free {
		m.free[i] = (*set)(memory[i*words:])
	}
	return m
}

// of returns a key's mark.
func (m *marks) of(key int32) mark {
	if m.markOf[key] == 0 && key != 0 {
		m.markOf[key] = mark(len(m.keys))
		m.keys = append(m.keys, key)
	}
	return m.markOf[key]
}

// forget starts the numbering again. No set may be on loan.
func (m *marks) forget() {
	for _, s := range m.free {
		clear(m.used(s))
	}
	for _, key := range m.keys {
		m.markOf[key] = 0
	}
	m.keys = m.keys[:1]
}

func (m *marks) used(s *set) []uint64 { return s[:(len(m.keys)+63)/64] }

// lend returns a set that may still hold marks.
func (m *marks) lend() *set {
	s := m.free[len(m.free)-1]
	m.free = m.free[:len(m.free)-1]
	return s
}

func (m *marks) empty() *set {
	s := m.lend()
	clear(m.used(s))
	return s
}

func (m *marks) copyOf(original *set) *set {
	s := m.lend()
	copy(s[:], m.used(original))
	return s
}
