package looks

import (
	"strings"

	"github.com/snake/snake/internal/draw/scene"
)

// A Look is one kind of thing on every display.
type Look struct {
	Kind scene.Kind
	Word string // in a legend; one that needs no explaining has none
	// Tool and ToolHelp, unless they are empty, give the editor a tool that places it.
	Tool, ToolHelp string

	Colour func(Palette) int // nil goes by the thing's tint
	Layer  Layer

	Glyphs, ASCII Characters
	// Sprites are pixel art, by the girth of the snake, and two pixels wider than that. See [Sprite].
	// With none for a girth the thing is its first glyph, or its letter.
	Sprites map[int]Sprite
	// HasTexture fills a sprite with its Dots where there is no colour, as its outline would not tell it apart.
	HasTexture bool
	IsFruit    bool   // the smallest is slivers of characters, which are rounder than any sprite
	Shape      []Part // in real pixels, and in an SVG

	HasSmallLetter bool    // in real pixels, which leaves room for the shape
	LetterShift    float64 // how far to the right of the middle its letter is, in cells

	ways []Look // of a thing that points, by direction
}

// A Layer says what a thing hides, and is hidden by.
type Layer uint8

// The layers, from the bottom.
const (
	Fixture Layer = iota // a part of the floor, over which a ghost passes
	Marker
	Food
)

// Characters are a thing in one set of glyphs.
type Characters struct {
	// Figures are for cells that are whole characters, at the scales 2, 4 and 6. The last serves for any larger.
	Figures Figures
	// IsReversed fills such a cell with the thing's colour.
	IsReversed bool
	// Dots are for a cell that is half a character, with no colour: the upper half, the lower, and both.
	// A thing with none is only its letter there.
	Dots string
}

// Figures are rows of characters, by scale. A § stands for the thing's letter.
type Figures [][]string

// At returns the rows for a scale.
func (f Figures) At(scale int, letter rune) (rows []string) {
	for _, row := range f[min(max(scale/2, 1), len(f))-1] {
		rows = append(rows, strings.ReplaceAll(row, "§", string(letter)))
	}
	return rows
}

// Of returns the look of a thing. A kind that has none yet is a disc with a letter, and never passes for floor.
func Of(thing scene.Thing) *Look {
	for i := range All {
		switch look := &All[i]; {
		case look.Kind != thing.Kind:
		case look.ways != nil:
			return &look.ways[thing.Way]
		default:
			return look
		}
	}
	return &unknown
}

// LetterOf returns the letter to draw on a thing, or 0.
func LetterOf(thing scene.Thing) rune {
	if thing.Letter == 0 && Of(thing) == &unknown {
		return '!'
	}
	return thing.Letter
}

// ColourOf returns the number of a thing's colour.
func (p Palette) ColourOf(thing scene.Thing) int {
	if colour := Of(thing).Colour; colour != nil {
		return colour(p)
	}
	return p.Tints[thing.Tint%len(p.Tints)]
}
