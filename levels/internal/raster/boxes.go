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
	// Arrows may stick out of the drawing, but their rows and columns are not as full as an outer wall.
	whole, walled := drawing.box(0), drawing.box(0.75)
	return slices.Compact([]image.Rectangle{whole.Add(rough.Min), walled.Add(rough.Min), ink.box(0)})
}

// busiestDrawing returns the box of the part with the most strokes, and of those that reach into it.
// That leaves out a toolbar, a caption, and a frame round it all.
func busiestDrawing(ink Bitmap) (drawing image.Rectangle) {
	parts, numbers := ink.parts(sidesAndCorners)
	var busiest image.Rectangle
	most, scores := 0, make([]int, len(parts))
	for y := range ink.Height {
		for run := range runs(ink.row(y)) {
			// The top of each level stroke scores by its part's height, since a speck has a top too.
			i := numbers[y*ink.Width+run.from] - 1
			if !ink.At((run.from+run.to)/2, y-1) {
				scores[i] += parts[i].box.Dy()
			}
			if scores[i] > most {
				most, busiest = scores[i], parts[i].box
			}
		}
	}
	drawing = busiest
	for _, p := range parts {
		if p.box.Overlaps(drawing) && !busiest.Inset(-2).In(p.box) {
			drawing = drawing.Union(p.box)
		}
	}
	return drawing
}

// coarse has a point for each square of so many a side, which is on if any of them is.
func (b Bitmap) coarse(side int) Bitmap {
	small := NewBitmap((b.Width+side-1)/side, (b.Height+side-1)/side)
	for i := range b.indexesOn(b.bounds()) {
		small.Set(i%b.Width/side, i/b.Width/side, true)
	}
	return small
}
