package editor

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
)

// A Tool is what a stroke does. It is a place in [Tools].
type Tool int

// The first tools. Those for any other things follow.
const (
	Pen Tool = iota
	Line
	Rectangle
	Fill
	Apple
	Start
	Rival
	Portal
)

// A ToolRow is the name and the use of a tool.
type ToolRow struct {
	Name, About string
	ink         game.Content // what it draws
}

// Tools has those for walls and starts, and one for each thing whose look asks for it.
var Tools = func() []ToolRow {
	var things []ToolRow
	for _, look := range looks.All {
		if look.Tool != "" {
			things = append(things, ToolRow{look.Tool, look.ToolHelp, game.Content(look.Kind)})
		}
	}
	return append([]ToolRow{
		Pen:       {"pen", "draw walls; starting on one erases", game.Wall},
		Line:      {"line", "a straight wall between two cells", game.Wall},
		Rectangle: {"rectangle", "the walls of a rectangle", game.Wall},
		Fill:      {"fill", "turn an area into wall, or back", game.Wall},
		Apple:     things[0],
		Start:     {"start", "place the start; again to turn it", game.Body},
		Rival:     {"rival", "place the second start, for duels", game.Body},
	}, things[1:]...)
}()

func (t Tool) String() string { return Tools[t].Name }

// Spans reports whether a stroke of the tool needs two ends.
func (t Tool) Spans() bool { return t == Line || t == Rectangle || t == Portal }

// A Mirror repeats each stroke elsewhere on the board.
type Mirror int

var mirrors = [...]struct {
	name  string
	flips [][2]bool // of the row and of the column, for each image
}{
	{"off", nil},
	{"across", [][2]bool{{false, true}}},
	{"down", [][2]bool{{true, false}}},
	{"both", [][2]bool{{false, true}, {true, false}, {true, true}}},
	{"turned", [][2]bool{{true, true}}},
}

// Next returns the mirror after m, or off after the last.
func (m Mirror) Next() Mirror { return (m + 1) % Mirror(len(mirrors)) }

func (m Mirror) String() string { return mirrors[m].name }

// Images returns a cell and its reflections.
func (m Mirror) Images(d Drawing, c game.Cell) []game.Cell {
	rows, cols := d.Size()
	images := []game.Cell{c}
	for _, flip := range mirrors[m].flips {
		image := c
		if flip[0] {
			image.Row = rows + 1 - c.Row
		}
		if flip[1] {
			image.Col = cols + 1 - c.Col
		}
		images = append(images, image)
	}
	return images
}

// reflect returns an ink as it is in one of the [Mirror.Images], where an arrow may point the other way.
func (m Mirror) reflect(with ink, image int) ink {
	if image == 0 || with.kind != game.Arrow {
		return with
	}
	way, flip := game.Direction(with.which), mirrors[m].flips[image-1]
	isUpright := way == game.Up || way == game.Down
	if isUpright && flip[0] || !isUpright && flip[1] {
		with.which = uint8(way.Opposite())
	}
	return with
}

// line returns cells that join two others with no diagonal gap, so that a fill stops at them.
func line(from, to game.Cell) []game.Cell {
	down, right := to.Row-from.Row, to.Col-from.Col
	rows, cols := max(down, -down), max(right, -right)
	cells := []game.Cell{from}
	for at, row, col := from, 0, 0; at != to; cells = append(cells, at) {
		if (2*col+1)*rows < (2*row+1)*cols {
			at.Col, col = at.Col+right/cols, col+1
		} else {
			at.Row, row = at.Row+down/rows, row+1
		}
	}
	return cells
}

func rectangle(from, to game.Cell) (cells []game.Cell) {
	for _, corner := range [...]game.Cell{{Row: from.Row, Col: to.Col}, {Row: to.Row, Col: from.Col}} {
		cells = append(append(cells, line(from, corner)...), line(corner, to)...)
	}
	return cells
}

// area returns the cells that are joined to one, and are wall if it is.
func (d Drawing) area(from game.Cell) []game.Cell {
	cells, seen := []game.Cell{from}, make([]bool, len(d.cells))
	seen[d.index(from)] = true
	for i := 0; i < len(cells); i++ {
		for way := range game.Direction(4) {
			if next := cells[i].Next(way); d.holds(next) && !seen[d.index(next)] && (d.At(next) == game.Wall) == (d.At(from) == game.Wall) {
				seen[d.index(next)], cells = true, append(cells, next)
			}
		}
	}
	return cells
}

// toward returns the direction in which a cell mostly lies from another.
func toward(from, to game.Cell) game.Direction {
	down, right := to.Row-from.Row, to.Col-from.Col
	switch {
	case right >= max(down, -down):
		return game.Right
	case -right >= max(down, -down):
		return game.Left
	case down > 0:
		return game.Down
	}
	return game.Up
}
