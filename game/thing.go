package game

import "slices"

// A Thing is what a level has besides its ground and its snakes, such as an apple or a portal.
type Thing struct {
	Kind Content
	At   Cell
	To   Cell // the other end of a portal, if it has one
	// Which is the letter of a key or a gate, from 0 for A to 3 for D, or the [Direction] of an arrow.
	Which uint8
}

// Cells returns those that the thing takes up.
func (t Thing) Cells() []Cell {
	if t.Kind == Portal {
		return []Cell{t.At, t.To}
	}
	return []Cell{t.At}
}

// Ends returns its cells, and the one on which a one-way portal lands.
func (t Thing) Ends() []Cell {
	if t.HasTo() {
		return []Cell{t.At, t.To}
	}
	return []Cell{t.At}
}

// HasTo reports whether it has another end.
func (t Thing) HasTo() bool { return t.Kind == Portal || t.Kind == OneWayPortal }

// Things are a level's, or a board's. Their methods change no list in place.
type Things []Thing

// Lay returns a thing of one kind for each of some cells.
func Lay(kind Content, cells ...Cell) Things {
	things := slices.Grow(Things(nil), len(cells))
	for _, at := range cells {
		things = append(things, Thing{Kind: kind, At: at})
	}
	return things
}

// Where returns those that pass a test, or nil.
func (all Things) Where(passes func(Thing) bool) (some Things) {
	for _, t := range all {
		if passes(t) {
			some = append(some, t)
		}
	}
	return some
}

// Without returns those of any other kind.
func (all Things) Without(kind Content) Things {
	return all.Where(func(t Thing) bool { return t.Kind != kind })
}

// Portals returns those of every kind of portal.
func (all Things) Portals() Things { return all.Where(func(t Thing) bool { return t.Kind.IsPad() }) }

// CellsOf returns where those of a kind are.
func (all Things) CellsOf(kind Content) (cells []Cell) {
	for _, t := range all {
		if t.Kind == kind {
			cells = append(cells, t.At)
		}
	}
	return cells
}

// Obstacles returns the cells that they block.
func (all Things) Obstacles() (cells []Cell) {
	for _, t := range all {
		if t.Kind.Blocks() {
			cells = append(cells, t.Cells()...)
		}
	}
	return cells
}
