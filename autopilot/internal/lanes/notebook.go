package lanes

// marksForAPath is the most that linking the notes of its two steps can add.
const marksForAPath = 18

// A notebook holds the notes of the spots that searches have met.
type notebook struct {
	marks          marks
	notes          []*note // by mark
	priced, linked []*note
	// keptMarks is how many may stay from one search to the next. That saves linking their notes again, but makes sets longer to copy.
	keptMarks int
}

func newNotebook(g *grid, width int) notebook {
	// While a beam replaces the last, both hold sets.
	return notebook{marks: newMarks(len(g.at)+g.regions+1, 2*width), keptMarks: min(800_000/width, maxMarks/8)}
}

// noteOf returns a spot's note, which may still be blank.
func (b *notebook) noteOf(at spot) *note {
	m := b.marks.of(at)
	for len(b.notes) <= int(m) {
		b.notes = append(b.notes, nil)
	}
	if b.notes[m] == nil {
		b.notes[m] = new(note)
	}
	n := b.notes[m]
	n.at, n.mark = at, m
	return n
}

// hasRoomFor reports whether there are marks enough for a move of so many paths.
func (b *notebook) hasRoomFor(paths int) bool {
	return len(b.marks.keys)+marksForAPath*paths < maxMarks
}

// turnPage forgets what held only for the last search.
func (b *notebook) turnPage() {
	for _, n := range b.priced {
		n.staleAt = 0
	}
	b.priced = b.priced[:0]
	if len(b.marks.keys) <= b.keptMarks {
		return
	}
	for _, n := range b.linked {
		n.isLinked = false
	}
	b.linked = b.linked[:0]
	b.marks.forget()
}
