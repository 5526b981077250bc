package levels

import (
	"slices"
	"unicode"

	"github.com/snake/snake/game"
)

// A warp is a letter in a level of Nibbles. A capital marks the bottom right of
// a 2x2 pad, and its lower case the cell to which that leads.
type warp struct {
	letter rune
	at     game.Cell
	line   int
}

const randomWarp = 'Q'

// padCells returns those of a warp's pad, in reading order.
func (w warp) padCells() []game.Cell {
	above := w.at.Next(game.Up)
	return []game.Cell{above.Next(game.Left), above, w.at.Next(game.Left), w.at}
}

func withLetter(warps []warp, letter rune) []warp {
	return slices.DeleteFunc(slices.Clone(warps), func(w warp) bool { return w.letter != letter })
}

// portalsOf returns one for each cell of a warp's pad. The second pad of a pair
// has none, and nor has a lower case letter. It returns false if the letter leads nowhere.
func portalsOf(w warp, warps []warp) (portals game.Things, ok bool) {
	pads := withLetter(warps, unicode.ToUpper(w.letter))
	targets := withLetter(warps, unicode.ToLower(w.letter))
	if unicode.IsLower(w.letter) {
		return nil, len(pads) > 0
	}
	for i, from := range w.padCells() {
		switch {
		case w.letter == randomWarp:
			portals = append(portals, game.Thing{At: from, Kind: game.RandomPortal})
		case len(targets) == 1:
			portals = append(portals, game.Thing{At: from, To: targets[0].at, Kind: game.OneWayPortal})
		case len(targets) > 1 || len(pads) != 2:
			return nil, false
		case w == pads[0]:
			portals = append(portals, game.Thing{Kind: game.Portal, At: from, To: pads[1].padCells()[i]})
		}
	}
	return portals, true
}

// addWarps gives a level the portals of its warps.
func (s source) addWarps(entry *Entry, warps []warp) error {
	if len(warps) > game.MaxPortals {
		return s.errorf(warps[game.MaxPortals].line, "there are more warps than the limit of %d", game.MaxPortals)
	}
	level := &entry.Level
	var lines []int // by portal
	for _, w := range warps {
		portals, ok := portalsOf(w, warps)
		if !ok {
			const cause = "the warp %c in column %d has no one partner, so it is floor"
			entry.warn(s.errorf(w.line, cause, w.letter, w.at.Col))
		}
		level.Things = append(level.Things, portals...)
		lines = append(lines, slices.Repeat([]int{w.line}, len(portals))...)
	}
	if level.Start == (game.Cell{}) {
		chooseStart(level)
	}
	if index, err := level.CheckThings(); err != nil {
		return s.errorf(lines[index], "%v", err)
	}
	return nil
}
