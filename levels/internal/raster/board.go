package raster

import (
	"image"
	"math"
)

// A Board is a shape's floor, in one piece.
type Board struct {
	Floor Bitmap
	Parts int // how many were joined
}

// Fit scales the shape to lie in the middle of a board. With invert, the floor is what is round the shape.
// It is drawn in blocks unless that spoils it.
func (s Shape) Fit(width, height int, invert bool) Board {
	box := s.ink.bounds()
	if s.Ground != NoGround {
		box = s.ink.box(0)
	}
	floor := s.place(box, width, height, invert)
	if width >= 8 && height >= 8 {
		blocks := s.place(box, width/2, height/2, invert)
		if isAlike(floor, doubled(blocks, width, height)) {
			parts := blocks.join()
			return Board{doubled(blocks, width, height), parts}
		}
	}
	parts := floor.join()
	return Board{floor, parts}
}

func (s Shape) place(box image.Rectangle, width, height int, invert bool) Bitmap {
	scale := min(float64(width)/float64(box.Dx()), float64(height)/float64(box.Dy()))
	fit := func(pixels int) int { return max(1, int(math.Round(scale*float64(pixels)))) }
	cells := newCoverage(s.ink, box, fit(box.Dx()), fit(box.Dy())).cells()
	// A ground goes on beyond the picture, but what is beside a photograph is wall either way.
	if invert && s.Ground == NoGround {
		cells.invert()
	}
	board := newBitmap(width, height)
	for y := range cells.Height {
		copy(board.row(y + (height-cells.Height)/2)[(width-cells.Width)/2:], cells.row(y))
	}
	if invert && s.Ground != NoGround {
		board.invert()
	}
	return board
}

func doubled(blocks Bitmap, width, height int) Bitmap {
	cells := newBitmap(width, height)
	for y := range height {
		for x := range width {
			cells.set(x, y, blocks.At(x/2, y/2))
		}
	}
	return cells
}

// isAlike reports whether two drawings have about the same floor, parts and holes, wherever they lie.
func isAlike(fine, coarse Bitmap) bool {
	if !isNear(fine.countParts(), coarse.countParts()) || !isNear(countHoles(fine), countHoles(coarse)) {
		return false
	}
	most := 0
	for _, shift := range append([]image.Point{{}}, sidesAndCorners...) {
		most = max(most, countShared(fine, coarse, shift))
	}
	either := fine.count() + coarse.count() - most
	return 4*most >= 3*either
}

func isNear(a, b int) bool { return 5*min(a, b) >= 4*max(a, b) }

func countShared(a, b Bitmap, shift image.Point) (count int) {
	for y := range a.Height {
		for x, on := range a.row(y) {
			if on && b.At(x+shift.X, y+shift.Y) {
				count++
			}
		}
	}
	return count
}

func countHoles(floor Bitmap) int {
	walls := newBitmap(floor.Width+2, floor.Height+2)
	for y := range floor.Height {
		copy(walls.row(y + 1)[1:], floor.row(y))
	}
	walls.invert()
	parts, _ := walls.parts(sidesAndCorners)
	return len(parts) - 1
}
