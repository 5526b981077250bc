package levels

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/game"
)

// The characters of a map.
const (
	wallGlyph  = '#'
	floorGlyph = '.'
	bareGlyph  = ','
	appleGlyph = '*'
	headGlyphs = ">v<^" // by direction
)

// A drawing is a map's rows, with the line that each is on.
type drawing struct {
	rows    []string
	numbers []int
}

// add refuses a map as soon as it is too large, allowing for a border round it.
func (d *drawing) add(number int, row string) error {
	if len(d.rows) >= game.MaxSide+2 || utf8.RuneCountInString(row) > game.MaxSide+2 {
		return fmt.Errorf("the map passes the limit of %d a side here", game.MaxSide)
	}
	d.rows, d.numbers = append(d.rows, row), append(d.numbers, number)
	return nil
}

// draw puts the map that follows the given line into a level.
func (s source) draw(level *game.Level, d drawing, mapLine int) error {
	if len(d.rows) == 0 {
		return s.errorf(mapLine, "the map has no rows")
	}
	level.Rows, level.Cols = len(d.rows), utf8.RuneCountInString(d.rows[0])
	if max(level.Rows, level.Cols) > game.MaxSide {
		return s.errorf(mapLine, "the map is %dx%d; the limit is %d a side", level.Rows, level.Cols, game.MaxSide)
	}
	for i, row := range d.rows {
		if err := s.drawRow(level, d, i); err != nil {
			return err
		}
		if len(row) != level.Cols {
			return s.errorf(d.numbers[i], "this row has %d cells; expected %d, like the first", len(row), level.Cols)
		}
	}
	if level.Start == (game.Cell{}) {
		return s.errorf(mapLine, "the map has no start; mark it with one of > v < ^")
	}
	return s.checkApples(*level, d)
}

func (s source) drawRow(level *game.Level, d drawing, i int) error {
	for col, glyph := range d.rows[i] {
		at := game.Cell{Row: i + 1, Col: col + 1}
		if glyph == 'V' {
			glyph = 'v'
		}
		switch heading := strings.IndexRune(headGlyphs, glyph); {
		case glyph == floorGlyph:
		case glyph == wallGlyph:
			level.Walls = append(level.Walls, at)
		case glyph == bareGlyph:
			level.Bare = append(level.Bare, at)
		case glyph == appleGlyph:
			level.Apples = append(level.Apples, at)
		case heading < 0:
			return s.errorf(d.numbers[i], "column %d is %q; expected . (floor), # (wall), * (apple), or > v < ^ (the start)", at.Col, glyph)
		case level.Start != game.Cell{}:
			return s.errorf(d.numbers[i], "there is a second start in column %d; the first is on line %d", at.Col, d.numbers[level.Start.Row-1])
		default:
			level.Start, level.Heading = at, game.Direction(heading)
		}
	}
	return nil
}

// checkApples names the line of an apple that walls cut off.
func (s source) checkApples(level game.Level, d drawing) error {
	apples := level.Apples
	if len(apples) == 0 || len(level.Walls) == 0 {
		return nil
	}
	level.Apples, level.Judged = nil, true
	g, err := game.New(level, 0)
	if err != nil {
		return s.errorf(d.numbers[0], "%v", err)
	}
	for _, apple := range apples {
		if g.At(apple) == game.Sealed {
			return s.errorf(d.numbers[apple.Row-1], "the snake cannot reach the apple in column %d", apple.Col)
		}
	}
	return nil
}

func (s source) checkPlayable(level game.Level, line int) error {
	if _, err := game.New(level, 0); err != nil {
		return s.errorf(line, "%v", err)
	}
	return nil
}

// drawMap returns the map of a level that game.New accepts.
func drawMap(level game.Level) []byte {
	row := append(bytes.Repeat([]byte{floorGlyph}, level.Cols), '\n')
	text := bytes.Repeat(row, level.Rows)
	put := func(glyph byte, cells ...game.Cell) {
		for _, c := range cells {
			text[(max(c.Row, 1)-1)*len(row)+max(c.Col, 1)-1] = glyph
		}
	}
	put(bareGlyph, level.Bare...)
	put(wallGlyph, level.Walls...)
	put(appleGlyph, level.Apples...)
	put(headGlyphs[level.Heading], level.Start)
	return text
}
