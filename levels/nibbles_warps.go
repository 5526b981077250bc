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

// portalsOf returns one for each cell of a warp's pad. The second pad of a pair
// has none, and nor has a lower case letter. It returns false if the letter leads nowhere.
func portalsOf(w warp, cells map[rune][]game.Cell) (portals game.Things, ok bool) {
	pads, targets := cells[unicode.ToUpper(w.letter)], cells[unicode.ToLower(w.letter)]
	if unicode.IsLower(w.letter) {
		return nil, len(pads) > 0
	}
	for i := range 4 {
		onPad := func(corner game.Cell) game.Cell {
			return game.Cell{Row: corner.Row - 1 + i/2, Col: corner.Col - 1 + i%2}
		}
		switch {
		case w.letter == randomWarp:
			portals = append(portals, game.Thing{Kind: game.RandomPortal, At: onPad(w.at)})
		case len(targets) == 1:
			portals = append(portals, game.Thing{Kind: game.OneWayPortal, At: onPad(w.at), To: targets[0]})
		case len(targets) > 1 || len(pads) != 2:
			return nil, false
		case w.at == pads[0]:
			portals = append(portals, game.Thing{Kind: game.Portal, At: onPad(w.at), To: onPad(pads[1])})
		}
	}
	return portals, true
}

// addWarps gives a level the portals of its warps.
func (s source) addWarps(entry *Entry, warps []warp) error {
	if len(warps) > game.MaxPortals {
		return s.errorf(warps[game.MaxPortals].line, "there are more warps than the limit of %d", game.MaxPortals)
	}
	level, cells := &entry.Level, map[rune][]game.Cell{}
	for _, w := range warps {
		cells[w.letter] = append(cells[w.letter], w.at)
	}
	var lines []int // by portal
	for _, w := range warps {
		portals, ok := portalsOf(w, cells)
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
