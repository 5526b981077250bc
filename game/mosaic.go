package game

import (
	"image/color"
	"strings"
)

// MosaicMarks stand for a mosaic's colours, in their order. So it has at most 36.
const MosaicMarks = "abcdefghijklmnopqrstuvwxyz0123456789"

// NoColour is the mark of a cell that is no part of the picture.
const NoColour = '_'

// A Mosaic is a picture that the snake paints: it has the colour of the cell where it lies.
// It has no say in the rules, and nothing changes it once it is made.
type Mosaic struct {
	Page    color.NRGBA // behind the picture
	Colours []color.NRGBA
	Rows    []string // a mark for each cell, from the top left; they need not cover the board
}

// At returns the colour of a cell, if it has one.
func (m *Mosaic) At(c Cell) (color.NRGBA, bool) {
	if c.Row < 1 || c.Row > len(m.Rows) || c.Col < 1 || c.Col > len(m.Rows[c.Row-1]) {
		return color.NRGBA{}, false
	}
	i := strings.IndexByte(MosaicMarks, m.Rows[c.Row-1][c.Col-1])
	if i < 0 || i >= len(m.Colours) {
		return color.NRGBA{}, false
	}
	return m.Colours[i], true
}

// Mosaic returns the level's, or nil.
func (b *Board) Mosaic() *Mosaic { return b.mosaic }
