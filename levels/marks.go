package levels

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// A mark is how one thing is written. Portals have two ends, and so are settings.
type mark struct {
	kind  game.Content
	which uint8
	glyph string // in a map
	item  string // in a code, before its cell
	since int    // the version of the format
}

var marks = slices.Concat(
	[]mark{{kind: game.Apple, glyph: "*", item: "A", since: 1}, {kind: game.Box, glyph: "o", item: "box=", since: 4}},
	fourMarks(game.Key, "abcd", "a b c d"),
	fourMarks(game.Gate, "ABCD", "a b c d"),
	fourMarks(game.Arrow, "→↓←↑", "right down left up"),
)

func fourMarks(kind game.Content, glyphs, names string) (four []mark) {
	for i, name := range strings.Fields(names) {
		four = append(four, mark{kind, uint8(i), strings.Split(glyphs, "")[i], fmt.Sprintf("%v-%s=", kind, name), 4})
	}
	return four
}

func markOf(glyph string) (mark, bool) {
	if i := slices.IndexFunc(marks, func(m mark) bool { return m.glyph == glyph }); i >= 0 {
		return marks[i], true
	}
	return mark{}, false
}

func (m mark) at(cell game.Cell) game.Thing {
	return game.Thing{Kind: m.kind, At: cell, Which: m.which}
}

// cellsIn returns where those of some things are that have this mark.
func (m mark) cellsIn(things game.Things) []game.Cell {
	return things.Where(func(t game.Thing) bool { return t == m.at(t.At) }).CellsOf(m.kind)
}

func thingGlyphs() (glyphs string) {
	for _, m := range marks {
		glyphs += m.glyph
	}
	return glyphs
}

// marksInWords lists those of a version for a message, such as "* (apple)".
func marksInWords(version int) string {
	var words []string
	for i, m := range marks {
		switch {
		case m.since > version:
		case i+1 < len(marks) && marks[i+1].kind == m.kind:
			words = append(words, m.glyph)
		default:
			words = append(words, fmt.Sprintf("%s (%v),", m.glyph, m.kind))
		}
	}
	return strings.Join(words, " ")
}
