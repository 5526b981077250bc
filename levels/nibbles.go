package levels

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// The characters of a level of GNOME Nibbles, today's and then those of its old files.
const (
	nibblesFloor = ".+a"
	nibblesWalls = "┃━┗┛┏┓┻┣┫┳╋bcdefghijkl"
	nibblesWarps = "QRSTUVWXYZrstuvwxyz"
	nibblesHeads = "▶▼◀▲ponm" // each four by direction
	nibblesWidth = 92
)

// isNibblesRow holds for a row of the game's own width, or for one with both floor and its drawn walls.
func isNibblesRow(line string) bool {
	if len(line) > utf8.UTFMax*game.MaxSide || strings.Trim(line, nibblesFloor+nibblesWalls+nibblesWarps+nibblesHeads) != "" {
		return false
	}
	if utf8.RuneCountInString(line) < len(line) {
		return strings.ContainsAny(line, nibblesFloor)
	}
	return len(line) == nibblesWidth && strings.Contains(line, "aaa")
}

// nibbles reads a level of GNOME Nibbles. Its edges always wrap, and its border is drawn as wall.
func (s source) nibbles() (Entry, error) {
	entry := Entry{Format: formatNibbles, Level: game.Level{Rules: game.Rules{Wrap: true}}}
	level, firstLine := &entry.Level, 0
	var warps []warp
	for number, line := range s.lines() {
		row := []rune(line)
		if level.Rows++; level.Rows == 1 {
			level.Cols, firstLine = len(row), number
		}
		switch {
		case max(level.Rows, len(row)) > game.MaxSide:
			return entry, s.errorf(number, "%v", errTooLarge)
		case len(row) != level.Cols:
			return entry, s.errorf(number, "this row has %d cells; expected %d, like the first", len(row), level.Cols)
		}
		for col, glyph := range row {
			at := game.Cell{Row: level.Rows, Col: col + 1}
			switch head := slices.Index([]rune(nibblesHeads), glyph); {
			case strings.ContainsRune(nibblesWalls, glyph):
				level.Walls = append(level.Walls, at)
			case head >= 0 && level.Start == game.Cell{}:
				level.Start, level.Heading = at, game.Direction(head%4)
			case head >= 0:
				level.RivalStart, level.RivalHeading = at, game.Direction(head%4) // the last, which is farthest from the first
			case strings.ContainsRune(nibblesWarps, glyph):
				warps = append(warps, warp{glyph, at, number})
			case !strings.ContainsRune(nibblesFloor, glyph):
				return entry, s.errorf(number, "column %d is %q, which is no floor, wall, start or warp of Nibbles", at.Col, glyph)
			}
		}
	}
	err := s.addWarps(&entry, warps)
	return entry, cmp.Or(err, s.checkPlayable(*level, firstLine))
}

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
