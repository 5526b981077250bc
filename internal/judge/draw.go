package judge

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
)

// drawnSide is the most rows and columns that a drawing shows.
const drawnSide = 20

// drawPosition draws the cells round the head of a snake that has crashed.
func drawPosition(w io.Writer, b *game.Board) {
	side, _ := b.Size()
	// Row and column 0 and side+1 are the wall.
	span := func(centre int) (first, last int) {
		first = max(min(centre-drawnSide/2, side-drawnSide), 0)
		return first, min(first+drawnSide+1, side+1)
	}
	top, bottom := span(b.Head().Row)
	left, right := span(b.Head().Col)
	width := max(len(strconv.Itoa(min(right, side)))+1, 3)
	label := func(n int) string {
		if n < 1 || n > side {
			return ""
		}
		return strconv.Itoa(n)
	}
	printRow := func(heading string, cell func(col int) string) {
		line := fmt.Sprintf("%5s", heading)
		for col := left; col <= right; col++ {
			line += fmt.Sprintf("%*s", width, cell(col))
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
	printRow("", label)
	for row := top; row <= bottom; row++ {
		printRow(label(row), func(col int) string { return glyph(b, game.Cell{Row: row, Col: col}) })
	}
	fmt.Fprintln(w, "\n  H head   X fatal cell   > v < ^ body, toward the head   T tail   * apple   # wall")
}

func glyph(b *game.Board, c game.Cell) string {
	segment, inBody := b.SegmentAt(c)
	switch {
	case c == b.Ahead():
		return "X"
	case b.At(c) == game.Wall:
		return "#"
	case b.At(c) == game.Apple:
		return "*"
	case !inBody:
		return "."
	case segment == 0:
		return "H"
	case segment == b.Length()-1:
		return "T"
	}
	d := game.Right
	for c.Next(d) != b.Segment(segment-1) {
		d = d.TurnRight()
	}
	return ">v<^"[d : d+1]
}
