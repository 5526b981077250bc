package editor

import (
	"slices"

	"github.com/snake/snake/game"
)

// addPortal draws one over whatever walls and apples are there. It leaves out one
// that is off the board, or would take a start's cell or an end of another portal.
func (d *Drawing) addPortal(portal game.Portal) {
	level := &d.Entry.Level
	ends := portal.Ends()
	isTaken := func(c game.Cell) bool { return c == level.Start || c == level.RivalStart || d.isLanding(c) }
	isUnfit := func(c game.Cell) bool { return !d.holds(c) || d.At(c) == game.Pad }
	if len(level.Portals) == game.MaxPortals || portal.From == portal.To {
		return
	}
	if slices.ContainsFunc(ends, isUnfit) || slices.ContainsFunc(portal.Pads(), isTaken) {
		return
	}
	if portal.Kind == game.OneWay && d.At(portal.To) == game.Wall {
		d.cells[d.index(portal.To)] = game.Floor
	}
	for _, pad := range portal.Pads() {
		d.cells[d.index(pad)] = game.Pad
	}
	// Earlier steps share the list, so it is never changed in place.
	level.Portals = append(slices.Clip(level.Portals), portal)
}

func (d Drawing) isLanding(c game.Cell) bool {
	landsThere := func(p game.Portal) bool { return p.Kind == game.OneWay && p.To == c }
	return slices.ContainsFunc(d.Entry.Level.Portals, landsThere)
}

// removePortal takes away the one with a pad on a cell, if there is one, and returns it.
func (d *Drawing) removePortal(pad game.Cell) (removed game.Portal) {
	if d.At(pad) != game.Pad {
		return removed
	}
	var kept []game.Portal
	for _, portal := range d.Entry.Level.Portals {
		if slices.Contains(portal.Pads(), pad) {
			removed = portal
		} else {
			kept = append(kept, portal)
		}
	}
	for _, c := range removed.Pads() {
		d.cells[d.index(c)] = game.Floor
	}
	d.Entry.Level.Portals = kept
	return removed
}

// join makes the portal of a stroke, and its images in the mirror. One that has not moved is random.
func (s *Sheet) join(from, to game.Cell) {
	froms := s.Mirror.Images(s.Drawing, from)
	tos := s.Mirror.Images(s.Drawing, to)
	for i := range froms {
		if from == to {
			s.addPortal(game.Portal{From: froms[i], Kind: game.Random})
		} else {
			s.addPortal(game.Portal{From: froms[i], To: tos[i]})
		}
	}
}

// pressPortal begins a portal, or turns the one that is there, and its images.
func (s *Sheet) pressPortal(at game.Cell) {
	if s.At(at) != game.Pad {
		s.join(at, at)
		return
	}
	var done []game.Cell
	for _, image := range s.Mirror.Images(s.Drawing, at) {
		if s.At(image) == game.Pad && !slices.Contains(done, image) {
			done = append(done, s.turnPortal(image)...)
		}
	}
}

// turnPortal makes a pair one-way from one of its pads, or a one-way portal a pair again,
// unless its landing cannot be a pad. It returns the portal's ends.
func (d *Drawing) turnPortal(pad game.Cell) []game.Cell {
	portal := d.removePortal(pad)
	switch {
	case portal.Kind == game.OneWay:
		d.addPortal(game.Portal{From: pad, To: portal.To})
	case portal.Kind == game.TwoWay && pad == portal.From:
		d.addPortal(game.Portal{From: pad, To: portal.To, Kind: game.OneWay})
	case portal.Kind == game.TwoWay:
		d.addPortal(game.Portal{From: pad, To: portal.From, Kind: game.OneWay})
	}
	if d.At(pad) != game.Pad {
		d.addPortal(portal)
	}
	return portal.Ends()
}
