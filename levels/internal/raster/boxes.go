package raster

import (
	"image"
	"math"
	"slices"
)

// mazeBoxes returns the rectangles that a maze may fill, with the likeliest first.
func mazeBoxes(ink Bitmap) []image.Rectangle {
	// Finding parts is slow, and needs little detail.
	scale := 1 + int(math.Sqrt(float64(len(ink.on))))/1024
	rough := busiestDrawing(ink.coarse(scale))
	rough = image.Rectangle{rough.Min.Mul(scale), rough.Max.Mul(scale)}.Intersect(ink.bounds())
	if rough.Empty() {
		return nil
	}
	drawing := ink.cropped(rough)
	whole, trimmed := drawing.box(0), drawing.box(0.5)
	// Rows and columns with little ink are arrows or a caption, unless an outer wall runs on beside them.
	if drawing.runsOnPast(trimmed) {
		trimmed = whole
	}
	return slices.Compact([]image.Rectangle{whole.Add(rough.Min), trimmed.Add(rough.Min), ink.box(0)})
}

// runsOnPast reports whether a line goes on from a corner of a box, further than blur would.
func (b Bitmap) runsOnPast(box image.Rectangle) bool {
	const blur = 3
	last := box.Max.Sub(image.Pt(1, 1))
	for _, corner := range [...]image.Point{box.Min, {last.X, box.Min.Y}, {box.Min.X, last.Y}, last} {
		for _, side := range sides {
			at := corner
			for b.At(at.X, at.Y) {
				at = at.Add(side)
			}
			if !at.In(box.Inset(-1 - blur)) {
				return true
			}
		}
	}
	return false
}

// busiestDrawing returns the box of the part with the most strokes, and of those that reach into it.
// That leaves out a toolbar, a caption, and a frame round it all.
func busiestDrawing(ink Bitmap) image.Rectangle {
	parts, numbers := ink.parts(sidesAndCorners)
	if len(parts) == 0 {
		return image.Rectangle{}
	}
	boxes := make([]image.Rectangle, len(parts))
	tops := make([]int, len(parts)) // of level strokes
	for y := range ink.Height {
		for run := range runs(ink.row(y)) {
			i := numbers[y*ink.Width+run.from] - 1
			boxes[i] = boxes[i].Union(image.Rect(run.from, y, run.to, y+1))
			if !ink.At((run.from+run.to)/2, y-1) {
				tops[i]++
			}
		}
	}
	seed := 0
	for i, box := range boxes {
		// A speck has a top too, and a frame has a length.
		if tops[i]*box.Dy() > tops[seed]*boxes[seed].Dy() {
			seed = i
		}
	}
	busiest := boxes[seed]
	drawing := busiest
	for _, box := range boxes {
		if box.Overlaps(drawing) && !busiest.Inset(-2).In(box) {
			drawing = drawing.Union(box)
		}
	}
	return drawing
}

// coarse has a point for each square of so many a side, which is on if any of them is.
func (b Bitmap) coarse(side int) Bitmap {
	small := NewBitmap((b.Width+side-1)/side, (b.Height+side-1)/side)
	for y := range b.Height {
		for run := range runs(b.row(y)) {
			squares := small.row(y / side)[run.from/side : (run.to-1)/side+1]
			for i := range squares {
				squares[i] = true
			}
		}
	}
	return small
}
