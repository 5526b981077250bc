package lanes

// marks holds, for each path in the beam, the set of spots and regions that it
// has touched. They are numbered as the search first meets them, so the sets
// grow with the search and not with the board.
type marks struct {
	bitOf    []int32 // by key; 0, a bit that is never set, until it is met
	keys     []int32 // those met
	sets     []uint64
	previous []uint64
	words    int // in one set
}

// A set is one path's marks.
type set []uint64

func (m *marks) reset() {
	for _, key := range m.keys {
		m.bitOf[key] = 0
	}
	m.keys, m.sets, m.words = m.keys[:0], append(m.sets[:0], 0), 1
}

func (m *marks) set(path int) set { return m.sets[path*m.words:][:m.words] }

func (m *marks) has(s set, key int32) bool {
	bit := m.bitOf[key]
	return s[bit>>6]>>(bit&63)&1 != 0
}

func (m *marks) add(s set, key int32) {
	bit := m.bitOf[key]
	if bit == 0 {
		m.keys = append(m.keys, key)
		bit = int32(len(m.keys))
		m.bitOf[key] = bit
	}
	s[bit>>6] |= 1 << (bit & 63)
}

// inherit gives each of the paths a copy of its parent's set, with room for two more keys.
func (m *marks) inherit(paths []step) {
	old, oldWords := m.sets, m.words
	m.words = max(oldWords, (len(m.keys)+2*len(paths))/64+1)
	m.sets, m.previous = m.previous[:0], old
	for i := range paths {
		m.sets = append(m.sets, old[int(paths[i].parent)*oldWords:][:oldWords]...)
		for range m.words - oldWords {
			m.sets = append(m.sets, 0)
		}
	}
}
