package editor

import (
	"slices"

	"github.com/snake/snake/game"
)

// addPortal draws one over whatever walls and other things are there. It leaves out one
// that is off the board, or would take a start's cell or an end of another portal.
func (d *Drawing) addPortal(portal game.Thing) {
	level := &d.Entry.Level
	ends := portal.Ends()
	isTaken := func(c game.Cell) bool { return c == level.Start || c == level.RivalStart || d.isLanding(c) }
	isUnfit := func(c game.Cell) bool { return !d.holds(c) || d.At(c).IsPad() }
	if len(level.Things) == game.MaxPortals || portal.At == portal.To {
		return
	}
	if slices.ContainsFunc(ends, isUnfit) || slices.ContainsFunc(portal.Cells(), isTaken) {
		return
	}
	if portal.Kind == game.OneWayPortal && d.At(portal.To) == game.Wall {
		d.cells[d.index(portal.To)] = floor
	}
	for _, pad := range portal.Cells() {
		d.cells[d.index(pad)] = ink{kind: portal.Kind}
	}
	// Earlier steps share the list, so it is never changed in place.
	level.Things = append(slices.Clip(level.Things), portal)
}

func (d Drawing) isLanding(c game.Cell) bool {
	landsThere := func(p game.Thing) bool { return p.Kind == game.OneWayPortal && p.To == c }
	return slices.ContainsFunc(d.Entry.Level.Things, landsThere)
}

// removePortal takes away the one with a pad on a cell, if there is one, and returns it.
func (d *Drawing) removePortal(pad game.Cell) (removed game.Thing) {
	if !d.At(pad).IsPad() {
		return removed
	}
	var kept game.Things
	for _, portal := range d.Entry.Level.Things {
		if slices.Contains(portal.Cells(), pad) {
			removed = portal
		} else {
			kept = append(kept, portal)
		}
	}
	for _, c := range removed.Cells() {
		d.cells[d.index(c)] = floor
	}
	d.Entry.Level.Things = kept
	return removed
}

// join makes the portal of a stroke, and its images in the mirror. One that has not moved is random.
func (s *Sheet) join(from, to game.Cell) {
	froms := s.Mirror.Images(s.Drawing, from)
	tos := s.Mirror.Images(s.Drawing, to)
	for i := range froms {
		if from == to {
			s.addPortal(game.Thing{At: froms[i], Kind: game.RandomPortal})
		} else {
			s.addPortal(game.Thing{Kind: game.Portal, At: froms[i], To: tos[i]})
		}
	}
}

// pressPortal begins a portal, or turns the one that is there, and its images.
func (s *Sheet) pressPortal(at game.Cell) {
	if !s.At(at).IsPad() {
		s.join(at, at)
		return
	}
	var done []game.Cell
	for _, image := range s.Mirror.Images(s.Drawing, at) {
		if s.At(image).IsPad() && !slices.Contains(done, image) {
			done = append(done, s.turnPortal(image)...)
		}
	}
}

// turnPortal makes a pair one-way from one of its pads, or a one-way portal a pair again,
// unless its landing cannot be a pad. It returns the portal's ends.
func (d *Drawing) turnPortal(pad game.Cell) []game.Cell {
	portal := d.removePortal(pad)
	switch {
	case portal.Kind == game.OneWayPortal:
		d.addPortal(game.Thing{Kind: game.Portal, At: pad, To: portal.To})
	case portal.Kind == game.Portal && pad == portal.At:
		d.addPortal(game.Thing{At: pad, To: portal.To, Kind: game.OneWayPortal})
	case portal.Kind == game.Portal:
		d.addPortal(game.Thing{At: pad, To: portal.At, Kind: game.OneWayPortal})
	}
	if !d.At(pad).IsPad() {
		d.addPortal(portal)
	}
	return portal.Ends()
}
