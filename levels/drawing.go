package levels

import (
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/grid"
)

// The characters of a map.
const (
	wallGlyph  = "#"
	floorGlyph = "."
	bareGlyph  = ","
	headGlyphs = ">v<^" // by direction

	startGlyphs = headGlyphs + "V@" // @ leaves the heading to us
)

// draw puts the map that follows the given line into an entry. It may have the marks of a version of our format.
// With no header that is 0, and a letter is likelier a slip than a thing.
func (s source) draw(entry *Entry, d grid.Table, mapLine, version int) error {
	if len(d) == 0 {
		return s.errorf(mapLine, "the map has no rows")
	}
	level := &entry.Level
	level.Rows, level.Cols = len(d), d.Width()
	// Spaces that end every row at the same place are floor too.
	if d.IsFilledOut() {
		level.Cols = d[0].Length()
	}
	if max(level.Rows, level.Cols) > game.MaxSide {
		return s.errorf(mapLine, "the map is %dx%d; the limit is %d a side", level.Rows, level.Cols, game.MaxSide)
	}
	for i := range d {
		if err := s.drawRow(level, d, i, version); err != nil {
			return err
		}
	}
	s.warnOfOddRows(entry, d)
	switch {
	case len(level.Walls) == level.Rows*level.Cols:
		return s.errorf(mapLine, "the map is all wall; floor is a dot or a space")
	case level.Start == game.Cell{}:
		chooseStart(level)
	case d.Has("@"):
		faceOpenFloor(level)
	}
	if len(level.Things) == 0 {
		return nil
	}
	// Any other fault, such as a portal on an apple, is told once the level has all its settings.
	trial, pads := *level, level.Things.Portals().Obstacles()
	if lost, _ := dropApplesOutOfReach(&trial); len(lost) > 0 && !slices.Contains(pads, lost[0]) {
		return s.errorf(d[lost[0].Row-1].Number, "the snake cannot reach the apple in column %d", lost[0].Col)
	}
	return nil
}

// warnOfOddRows keeps quiet where the floor is spaces, which editors trim, unless a border has been broken.
func (s source) warnOfOddRows(entry *Entry, d grid.Table) {
	ends := d[0].Text + d[len(d)-1].Text
	if !d.Has(floorGlyph) && (strings.Trim(ends, wallGlyph) != "" || d[0].Width() != d.Width() || d[len(d)-1].Width() != d.Width()) {
		return
	}
	usual := d.Usual(grid.Line.Width)
	for _, row := range d {
		if row.Text != "" && (row.Length() < usual || row.Width() > usual) {
			entry.warn(s.errorf(row.Number, "this row has %d cells, and most have %d; what a row lacks is floor", row.Width(), usual))
		}
	}
}

func (s source) drawRow(level *game.Level, d grid.Table, i, version int) error {
	for col, glyph := range strings.Split(strings.TrimRight(d[i].Text, " \t"), "") {
		at := game.Cell{Row: i + 1, Col: col + 1}
		thing, isThing := markOf(glyph)
		switch {
		case glyph == floorGlyph, glyph == " ":
		case glyph == wallGlyph:
			level.Walls = append(level.Walls, at)
		case glyph == bareGlyph && version == 1:
			return s.errorf(d[i].Number, "column %d is a comma; floor is a dot, and bare cells came with version 2 of the format", at.Col)
		case glyph == bareGlyph:
			level.Bare = append(level.Bare, at)
		case isThing && thing.since > max(version, 1):
			const tooOld = `column %d is %q, which stands for the %v only below the header "snake level %d"`
			return s.errorf(d[i].Number, tooOld, at.Col, []rune(glyph)[0], thing.kind, thing.since)
		case isThing:
			level.Things = append(level.Things, thing.at(at))
		case !strings.Contains(startGlyphs, glyph):
			const unknown = "column %d is %q; expected . or a space (floor), # (wall), %s " +
				"or one of @ > v < ^ (the start)"
			return s.errorf(d[i].Number, unknown, at.Col, []rune(glyph)[0], marksInWords(max(version, 1)))
		case level.Start != game.Cell{}:
			const twoStarts = "there is a second start in column %d; the first is on line %d, " +
				`and a duel's other start is the setting "rival"`
			return s.errorf(d[i].Number, twoStarts, at.Col, d[level.Start.Row-1].Number)
		default:
			level.Start, level.Heading = at, game.Direction(max(strings.Index(headGlyphs, strings.ToLower(glyph)), 0))
		}
	}
	return nil
}

// dropApplesOutOfReach returns their cells. It fails if the snake cannot start, whatever its apples and its goal.
func dropApplesOutOfReach(level *game.Level) ([]game.Cell, error) {
	trial := *level
	trial.Things, trial.Goal, trial.Puzzle = level.Things.Without(game.Apple), 0, false
	g, err := game.New(trial, 0)
	if err != nil {
		return nil, err
	}
	isLost := func(t game.Thing) bool { return t.Kind == game.Apple && (g.At(t.At).Blocks() || g.IsBare(t.At)) }
	lost := level.Things.Where(isLost).CellsOf(game.Apple)
	level.Things = level.Things.Where(func(t game.Thing) bool { return !isLost(t) })
	return lost, nil
}

func (s source) checkRival(level game.Level, line int) error {
	if at := level.RivalStart; at.Row > level.Rows || at.Col > level.Cols || slices.Contains(level.Walls, at) {
		return s.errorf(line, "the rival's start at %v is not on the floor", at)
	}
	return nil
}

func (s source) checkPlayable(level game.Level, line int) error {
	if _, err := game.New(level, 0); err != nil {
		return s.errorf(line, "%v", err)
	}
	return nil
}

// drawMap returns the line "map:" and the map of a level whose cells are all on its board.
func drawMap(level game.Level) []byte {
	row := []rune(strings.Repeat(floorGlyph, level.Cols) + "\n")
	text := slices.Repeat(row, level.Rows)
	put := func(glyph string, cells ...game.Cell) {
		for _, c := range cells {
			text[(max(c.Row, 1)-1)*len(row)+max(c.Col, 1)-1] = []rune(glyph)[0]
		}
	}
	put(bareGlyph, level.Bare...)
	put(wallGlyph, level.Walls...)
	for _, m := range marks {
		put(m.glyph, m.cellsIn(level.Things)...)
	}
	put(string(headGlyphs[level.Heading]), level.Start)
	return []byte("map:\n" + string(text))
}

// isDrawn holds for a line that has only our marks.
func isDrawn(line string) bool {
	line = strings.TrimSpace(line)
	return line != "" && strings.Trim(line, "#.,* "+startGlyphs) == ""
}
