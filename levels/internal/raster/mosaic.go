package raster

import (
	"image"
	"image/color"
	"math"
)

// A mosaic is laid in blocks of 2x2 cells, since any floor of those can be filled.
const (
	fewestBlocks = 300
	usualBlocks  = 900
	mostBlocks   = 2000
	largestBoard = 4096 // in blocks, walls included
	usualSide    = 90   // beyond which coils are too thin to be seen in a picture
	longestSide  = 200
)

// Size returns the coarsest board that shows the shape well, in cells.
func (s Shape) Size() (width, height int) {
	parts := s.ink.countParts()
	for side := 8; ; side += 1 + side/16 {
		size := s.fitted(side, side)
		blocks := s.blocks(size)
		count, likeness := blocks.Count(), s.likeness(blocks)
		// A small word beside a large mark has few of the pixels, but its letters must stay apart.
		isGood := count >= fewestBlocks && likeness >= 0.85 && blocks.countParts() >= parts && !s.IsPhotograph
		isFair := (count >= usualBlocks || side >= usualSide && count >= fewestBlocks) && (likeness >= 0.65 || s.IsPhotograph)
		if isGood || isFair || count >= mostBlocks || len(blocks.on) >= largestBoard || side >= longestSide {
			return 2 * size.X, 2 * size.Y
		}
	}
}

// fitted returns the largest size within a room that has the shape's proportions.
func (s Shape) fitted(width, height int) image.Point {
	scale := min(float64(width)/float64(s.box.Dx()), float64(height)/float64(s.box.Dy()))
	fit := func(pixels int) int { return max(1, int(math.Round(scale*float64(pixels)))) }
	return image.Pt(fit(s.box.Dx()), fit(s.box.Dy()))
}

// likeness is the share of the pixels, of the shape or of the blocks, that have the same colour in both.
func (s Shape) likeness(blocks Bitmap) float64 {
	same, either := 0, s.ink.Count()
	for block := range blocks.indexesOn(blocks.bounds()) {
		box := s.pixelsOf(blocks.point(block), blocks.bounds().Max)
		colour, _ := s.colourIn(box)
		either += area(box) - s.ink.countIn(box)
		for i := range s.ink.indexesOn(box) {
			if difference(s.colours[i], colour) < 2*leastUnlike {
				same++
			}
		}
	}
	return float64(same) / float64(either)
}

// Lay puts the shape in the middle of a board of at least 2x2. It returns the floor, which corridors
// make one room, and the colours, which are transparent on corridors and walls.
func (s Shape) Lay(width, height int) (floor Bitmap, colours *image.RGBA) {
	size := s.fitted(width/2, height/2)
	corner := image.Pt(width/2, height/2).Sub(size).Div(2).Mul(2)
	blocks, joined := s.blocks(size), s.blocks(size)
	joined.join()
	floor = NewBitmap(width, height)
	colours = image.NewRGBA(floor.bounds())
	for i := range floor.on {
		at := floor.point(i)
		cell := at.Sub(corner)
		block := image.Pt(cell.X>>1, cell.Y>>1) // which rounds down before the corner too
		floor.on[i] = joined.At(block.X, block.Y)
		if blocks.At(block.X, block.Y) {
			colours.SetRGBA(at.X, at.Y, s.colourNear(s.pixelsOf(cell, size.Mul(2))))
		}
	}
	return floor, colours
}

// colourNear looks further out from a cell that has no ink, so that the shape's edge is not ragged.
func (s Shape) colourNear(box image.Rectangle) color.RGBA {
	for reach := 0; ; reach = 2*reach + 1 {
		if colour, ok := s.colourIn(box.Inset(-reach)); ok {
			return colour
		}
	}
}
