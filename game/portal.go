package game

import (
	"fmt"
	"slices"
)

// MaxPortals is the greatest number of portals on a board.
const MaxPortals = 1000

// A Portal takes a head that enters one of its pads elsewhere, in the same
// second and with its heading kept. No snake or apple ever lies on a pad.
type Portal struct {
	From, To Cell
	Kind     PortalKind
}

// A PortalKind says where a portal leads. Drafts store its number.
type PortalKind uint8

// The kinds of portal.
const (
	// TwoWay has a pad at From and one at To. A head that enters either comes out beyond the other.
	// It passes over any more pads in its way, so portals side by side make one wide gate.
	TwoWay PortalKind = iota
	// OneWay has a pad at From. The head lands on To, which is floor like any other.
	OneWay
	// Random has a pad at From, and no To. The head lands on a free cell that the seed picks.
	Random
)

// Pads returns the cells that the portal takes up.
func (p Portal) Pads() []Cell {
	if p.Kind == TwoWay {
		return []Cell{p.From, p.To}
	}
	return []Cell{p.From}
}

// Ends returns the pads, and the cell on which a one-way portal lands.
func (p Portal) Ends() []Cell {
	if p.Kind == Random {
		return []Cell{p.From}
	}
	return []Cell{p.From, p.To}
}

// Pads returns the cells that the level's portals take up.
func (l Level) Pads() (pads []Cell) {
	for _, p := range l.Portals {
		pads = append(pads, p.Pads()...)
	}
	return pads
}

// IsOpen reports whether the level has neither walls nor portals.
func (l Level) IsOpen() bool { return len(l.Walls) == 0 && len(l.Portals) == 0 }

// Portals returns the level's portals.
func (b *Board) Portals() []Portal { return slices.Clone(b.portals) }

// IsRandom reports whether c is the pad of a random portal.
func (b *Board) IsRandom(c Cell) bool { return b.At(c) == Pad && b.portalAt(c).Kind == Random }

func (b *Board) portalAt(pad Cell) Portal { return b.portals[b.grid[b.index(pad)].place()] }

// through returns where a head comes out that enters a pad. If that is left to
// chance, or there is no way out, it returns the pad.
func (b *Board) through(pad Cell, d Direction) Cell {
	portal := b.portalAt(pad)
	switch {
	case portal.Kind == Random:
		return pad
	case portal.Kind == OneWay:
		return portal.To
	case pad == portal.From:
		return b.beyond(portal.To, d, pad)
	}
	return b.beyond(portal.From, d, pad)
}

// beyond returns the first cell past an exit that is no pad. Where the edges wrap, a line may have none.
func (b *Board) beyond(exit Cell, d Direction, otherwise Cell) Cell {
	for at := b.Beside(exit, d); at != exit; at = b.Beside(at, d) {
		if b.At(at) != Pad {
			return at
		}
	}
	return otherwise
}

// layPads puts each pad on the grid, with the place of its portal in the list.
func (g *Game) layPads() {
	for place, portal := range g.portals {
		for _, pad := range portal.Pads() {
			g.grid[g.index(pad)] = makeSquare(Pad, place)
		}
	}
}

// CheckPortals returns the first fault in a level's portals, and the index of the portal that has it.
func (l Level) CheckPortals() (index int, err error) {
	if len(l.Portals) == 0 {
		return 0, nil
	}
	if len(l.Portals) > MaxPortals {
		return MaxPortals, fmt.Errorf("there are more portals than the limit of %d", MaxPortals)
	}
	taken := l.takenEnds()
	for i, portal := range l.Portals {
		if err := l.checkPortal(portal, taken); err != nil {
			return i, err
		}
	}
	for i, portal := range l.Portals {
		what := taken[portal.To]
		if portal.Kind == OneWay && (what == "a wall" || what == "a portal") {
			return i, fmt.Errorf("the portal at %v lands on %s at %v", portal.From, what, portal.To)
		}
	}
	return 0, nil
}

// takenEnds names what the level has at the ends of its portals, or "" for floor.
func (l Level) takenEnds() map[Cell]string {
	taken := map[Cell]string{}
	for _, portal := range l.Portals {
		taken[portal.From], taken[portal.To] = "", ""
	}
	note := func(what string, cells ...Cell) {
		for _, c := range cells {
			if _, isEnd := taken[c]; isEnd {
				taken[c] = what
			}
		}
	}
	note("an apple", l.Apples...)
	note("the start", l.start())
	note("the rival's start", l.RivalStart)
	note("a wall", l.Walls...)
	return taken
}

// checkPortal also adds the portal's pads to the cells that are taken.
func (l Level) checkPortal(portal Portal, taken map[Cell]string) error {
	if portal.Kind > Random {
		return fmt.Errorf("the portal at %v is of no known kind", portal.From)
	}
	if err := l.checkOnBoard("portal", portal.Ends()); err != nil {
		return err
	}
	for _, pad := range portal.Pads() {
		if taken[pad] != "" {
			return fmt.Errorf("the portal at %v is on %s", pad, taken[pad])
		}
		taken[pad] = "a portal"
	}
	return nil
}
