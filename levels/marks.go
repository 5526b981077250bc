package levels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// A mark is how one kind of thing is written. Portals have two ends, and so are settings.
type mark struct {
	kind  game.Content
	glyph byte   // in a map
	item  string // in a code, before its cell
}

var marks = []mark{
	{game.Apple, '*', "A"},
}

// markWhere returns the first mark that passes a test.
func markWhere(passes func(mark) bool) (mark, bool) {
	if i := slices.IndexFunc(marks, passes); i >= 0 {
		return marks[i], true
	}
	return mark{}, false
}

// marksInWords lists them for a message, such as "* (apple)".
func marksInWords() string {
	var words []string
	for _, m := range marks {
		words = append(words, fmt.Sprintf("%c (%v)", m.glyph, m.kind))
	}
	return strings.Join(words, ", ")
}

// markedCells returns those of the things that a map shows.
func markedCells(things game.Things) (cells []game.Cell) {
	for _, m := range marks {
		cells = append(cells, things.CellsOf(m.kind)...)
	}
	return cells
}
