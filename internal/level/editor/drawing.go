// Package editor is the level editor with no terminal: a drawing, the tools
// that change it, its history, and its file.
package editor

import (
	"reflect"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// A Drawing is a level in the making, which need not be playable.
type Drawing struct {
	// Entry has the size, the starts, the texts and the rules. Of its walls, bare cells and things, only the portals are listed.
	Entry levels.Entry
	cells []ink // row by row
}

// An ink is what is drawn in a cell. Which is as in a [game.Thing].
type ink struct {
	kind  game.Content
	which uint8
}

var floor, wall = ink{kind: game.Floor}, ink{kind: game.Wall}

func newDrawing(entry levels.Entry) Drawing {
	level := entry.Level
	d := Drawing{
		Entry: levels.Entry{Format: levels.FormatLevel, Level: level, About: entry.About, Author: entry.Author, Comments: entry.Comments, Speed: entry.Speed},
		cells: slices.Repeat([]ink{floor}, level.Rows*level.Cols),
	}
	own := &d.Entry.Level
	own.Walls = nil
	own.Bare = nil
	own.Things = nil
	own.Judged = false
	own.Start = game.Cell{Row: max(level.Start.Row, 1), Col: max(level.Start.Col, 1)}
	d.paint(ink{kind: game.Bare}, level.Bare...)
	for _, thing := range level.Things {
		if !thing.Kind.IsPad() {
			d.paint(ink{thing.Kind, thing.Which}, thing.At)
		}
	}
	d.paint(wall, level.Walls...)
	for _, portal := range level.Things.Portals() {
		d.addPortal(portal)
	}
	return d
}

func (d Drawing) clone() Drawing { return Drawing{d.Entry, slices.Clone(d.cells)} }

// Size returns the number of rows and of columns.
func (d Drawing) Size() (rows, cols int) { return d.Entry.Level.Rows, d.Entry.Level.Cols }

func (d Drawing) holds(c game.Cell) bool { return c.IsWithin(d.Size()) }

func (d Drawing) index(c game.Cell) int { return (c.Row-1)*d.Entry.Level.Cols + c.Col - 1 }

func (d Drawing) cell(i int) game.Cell {
	return game.Cell{Row: i/d.Entry.Level.Cols + 1, Col: i%d.Entry.Level.Cols + 1}
}

// At returns what has been drawn in a cell of the board.
func (d Drawing) At(c game.Cell) game.Content { return d.cells[d.index(c)].kind }

// Particulars returns the things of which [Drawing.At] does not tell all: the portals, and those that have a letter or a way.
func (d Drawing) Particulars() game.Things {
	things := slices.Clip(d.Entry.Level.Things)
	for i, drawn := range d.cells {
		if drawn.kind.IsOneOfFour() {
			things = append(things, d.thing(i))
		}
	}
	return things
}

func (d Drawing) thing(i int) game.Thing {
	return game.Thing{Kind: d.cells[i].kind, At: d.cell(i), Which: d.cells[i].which}
}

// paint leaves both starts clear, and portals as they are.
func (d Drawing) paint(with ink, cells ...game.Cell) {
	for _, c := range cells {
		isStart := c == d.Entry.Level.Start || c == d.Entry.Level.RivalStart
		if !d.holds(c) || d.At(c).IsPad() || with == wall && d.isLanding(c) {
			continue
		}
		if !isStart || with == floor || with.kind == game.Bare {
			d.cells[d.index(c)] = with
		}
	}
}

// Finished returns the drawing as a level file would give it.
func (d Drawing) Finished() levels.Entry {
	entry := d.Entry
	level := &entry.Level
	level.Things = slices.Clip(level.Things) // the drawing keeps its own list
	for i, drawn := range d.cells {
		switch content := drawn.kind; {
		case content == game.Wall:
			level.Walls = append(level.Walls, d.cell(i))
		case content == game.Bare:
			level.Bare = append(level.Bare, d.cell(i))
		case content.IsThing() && !content.IsPad():
			level.Things = append(level.Things, d.thing(i))
		}
	}
	return entry
}

// Text returns the drawing's file.
func (d Drawing) Text() string {
	var text strings.Builder
	_ = levels.Write(&text, d.Finished()) // every cell is on the board
	return text.String()
}

func (d Drawing) equal(other Drawing) bool {
	return slices.Equal(d.cells, other.cells) && reflect.DeepEqual(d.Entry, other.Entry)
}

// resized keeps the top left corner where it is, and brings a start that would be cut off inside.
// A portal that loses an end goes.
func (d Drawing) resized(rows, cols int) Drawing {
	entry := d.Finished()
	level := &entry.Level
	level.Rows, level.Cols = rows, cols
	for _, start := range [...]*game.Cell{&level.Start, &level.RivalStart} {
		start.Row, start.Col = min(start.Row, rows), min(start.Col, cols)
	}
	if level.RivalStart == level.Start {
		level.RivalStart, level.RivalHeading = game.Cell{}, 0
	}
	return newDrawing(entry)
}
