package game

// through returns where a head comes out that enters a pad, in the same second and with its
// heading kept. If that is left to chance, or there is no way out, it returns the pad.
func (b *Board) through(pad Cell, d Direction) Cell {
	portal := b.things[b.grid[b.index(pad)].place()]
	switch {
	case portal.Kind == RandomPortal:
		return pad
	case portal.Kind == OneWayPortal:
		return portal.To
	case pad == portal.At:
		return b.beyond(portal.To, d, pad)
	}
	return b.beyond(portal.At, d, pad)
}

// beyond returns the first cell past an exit that is no pad. Where the edges wrap, a line may have none.
func (b *Board) beyond(exit Cell, d Direction, otherwise Cell) Cell {
	for at := b.Beside(exit, d); at != exit; at = b.Beside(at, d) {
		if !b.At(at).IsPad() {
			return at
		}
	}
	return otherwise
}
