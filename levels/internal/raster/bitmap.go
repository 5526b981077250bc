// Package raster finds the floor of a level in a picture: the cells of a maze, or a mosaic of anything else.
package raster

import (
	"image"
	"iter"
	"slices"
)

// A Bitmap has a flag for each pixel of a picture, or for each cell of a board.
type Bitmap struct {
	Width, Height int
	on            []bool
}

// NewBitmap returns one that is all off.
func NewBitmap(width, height int) Bitmap {
	return Bitmap{width, height, make([]bool, width*height)}
}

// At reports whether a point is on. One outside the bitmap is not.
func (b Bitmap) At(x, y int) bool { return b.contains(x, y) && b.on[y*b.Width+x] }

func (b Bitmap) contains(x, y int) bool { return x >= 0 && x < b.Width && y >= 0 && y < b.Height }

// Set takes a point inside the bitmap.
func (b Bitmap) Set(x, y int, on bool) { b.on[y*b.Width+x] = on }

func (b Bitmap) row(y int) []bool { return b.on[y*b.Width : (y+1)*b.Width] }

func (b Bitmap) bounds() image.Rectangle { return image.Rect(0, 0, b.Width, b.Height) }

// Invert swaps on and off.
func (b Bitmap) Invert() {
	for i, on := range b.on {
		b.on[i] = !on
	}
}

// Count returns how many points are on.
func (b Bitmap) Count() int { return b.countIn(b.bounds()) }

func (b Bitmap) countIn(box image.Rectangle) (count int) {
	for range b.indexesOn(box) {
		count++
	}
	return count
}

// indexesOn yields the points in a box that are on, in reading order.
func (b Bitmap) indexesOn(box image.Rectangle) iter.Seq[int] {
	box = box.Intersect(b.bounds())
	return func(yield func(int) bool) {
		for y := box.Min.Y; y < box.Max.Y; y++ {
			for i := y*b.Width + box.Min.X; i < y*b.Width+box.Max.X; i++ {
				if b.on[i] && !yield(i) {
					return
				}
			}
		}
	}
}

// share is how much of a box is on, from 0 to 1.
func (b Bitmap) share(box image.Rectangle) float64 {
	return float64(b.countIn(box)) / float64(area(box))
}

func (b Bitmap) cropped(box image.Rectangle) Bitmap {
	part := NewBitmap(box.Dx(), box.Dy())
	for y := range part.Height {
		copy(part.row(y), b.row(box.Min.Y + y)[box.Min.X:])
	}
	return part
}

// transposed swaps rows and columns, so that what is written for the one serves for the other.
func (b Bitmap) transposed() Bitmap {
	turned := NewBitmap(b.Height, b.Width)
	for i := range b.indexesOn(b.bounds()) {
		turned.Set(i/b.Width, i%b.Width, true)
	}
	return turned
}

// box is the least rectangle round the points whose row or column has more on than a share of the fullest.
func (b Bitmap) box(share float64) (box image.Rectangle) {
	inCol, inRow := make([]int, b.Width), make([]int, b.Height)
	for i := range b.indexesOn(b.bounds()) {
		inCol[i%b.Width]++
		inRow[i/b.Width]++
	}
	colNeeds, rowNeeds := int(share*float64(slices.Max(inCol))), int(share*float64(slices.Max(inRow)))
	for i := range b.indexesOn(b.bounds()) {
		if at := b.point(i); inCol[at.X] > colNeeds || inRow[at.Y] > rowNeeds {
			box = box.Union(image.Rect(at.X, at.Y, at.X+1, at.Y+1))
		}
	}
	return box
}

func area(box image.Rectangle) int { return box.Dx() * box.Dy() }
