package raster

import "image"

// coverage is how much of each cell of a board is ink, from 0 to 1.
type coverage struct {
	width, height int
	shares        []float32
	hairline      float32 // the share of a line, one pixel wide, that goes half way across a cell
}

func newCoverage(ink Bitmap, box image.Rectangle, width, height int) coverage {
	c := coverage{width: width, height: height, shares: make([]float32, width*height)}
	c.hairline = 0.5 * float32(width) / float32(box.Dx())
	for y := range height {
		top, bottom := slice(box.Dy(), y, height)
		for x := range width {
			left, right := slice(box.Dx(), x, width)
			cell := image.Rect(left, top, right, bottom).Add(box.Min)
			c.shares[y*width+x] = float32(ink.countIn(cell)) / float32(area(cell))
		}
	}
	return c
}

// slice returns the pixels of one of several equal slices: at least one.
func slice(pixels, i, count int) (from, to int) {
	edge := func(i int) int { return int(int64(i) * int64(pixels) / int64(count)) }
	return edge(i), max(edge(i+1), edge(i)+1)
}

func (c coverage) at(x, y int) float32 {
	if x < 0 || x >= c.width || y < 0 || y >= c.height {
		return 0
	}
	return c.shares[y*c.width+x]
}

// cells returns those that are mostly ink or that a thin stroke runs through, but for those in a thin gap.
func (c coverage) cells() Bitmap {
	cells := newBitmap(c.width, c.height)
	for y := range c.height {
		for x := range c.width {
			cells.set(x, y, c.at(x, y) >= 0.5 && !c.isGap(x, y) || c.isStroke(x, y))
		}
	}
	c.linkCorners(cells)
	return cells
}

// isStroke holds for a cell with more ink than the pale ones on either side, unless it is the fringe of a solid one.
func (c coverage) isStroke(x, y int) bool {
	here := c.at(x, y)
	left, right := c.at(x-1, y), c.at(x+1, y)
	above, below := c.at(x, y-1), c.at(x, y+1)
	if here < c.hairline || max(left, right, above, below) > 0.8 {
		return false
	}
	return here >= left && here > right || here >= above && here > below
}

// isGap holds for a cell with clearly less ink than those on either side, as between two letters.
func (c coverage) isGap(x, y int) bool {
	limit := c.at(x, y) + 0.2
	return min(c.at(x-1, y), c.at(x+1, y)) > limit || min(c.at(x, y-1), c.at(x, y+1)) > limit
}

// linkCorners adds a cell where two touch only at a corner, since a snake cannot go aslant.
func (c coverage) linkCorners(cells Bitmap) {
	for y := range c.height - 1 {
		for x := range c.width {
			for _, beside := range [...]int{x - 1, x + 1} {
				if !cells.At(x, y) || !cells.At(beside, y+1) || cells.At(beside, y) || cells.At(x, y+1) {
					continue
				}
				if c.at(beside, y) > c.at(x, y+1) {
					cells.set(beside, y, true)
				} else {
					cells.set(x, y+1, true)
				}
			}
		}
	}
}
