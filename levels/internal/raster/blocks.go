package raster

import "image"

// pixelsOf returns those in one place of a grid over the shape: at least one.
func (s Shape) pixelsOf(at, grid image.Point) image.Rectangle {
	left, top := at.X*s.box.Dx()/grid.X, at.Y*s.box.Dy()/grid.Y
	right, bottom := (at.X+1)*s.box.Dx()/grid.X, (at.Y+1)*s.box.Dy()/grid.Y
	return image.Rect(left, top, max(right, left+1), max(bottom, top+1)).Add(s.box.Min)
}

// coverage is how much of each place of a grid is ink, from 0 to 1.
type coverage map[image.Point]float64

// blocks returns the places of a grid that are mostly ink, or that a thin stroke runs through.
func (s Shape) blocks(grid image.Point) Bitmap {
	blocks, shares := NewBitmap(grid.X, grid.Y), coverage{}
	for i := range blocks.on {
		shares[blocks.point(i)] = s.ink.share(s.pixelsOf(blocks.point(i), grid))
	}
	hairline := 0.5 * float64(grid.X) / float64(s.box.Dx()) // a line of one pixel that goes half way across
	for at, share := range shares {
		blocks.Set(at.X, at.Y, share >= 0.5 || share >= hairline && shares.isRidge(at))
	}
	shares.linkCorners(blocks)
	return blocks
}

// isRidge holds for a place with more ink than the pale ones on either side, unless it is the fringe of a solid one.
func (c coverage) isRidge(at image.Point) bool {
	here := c[at]
	right, below, left, above := c[at.Add(sides[0])], c[at.Add(sides[1])], c[at.Add(sides[2])], c[at.Add(sides[3])]
	return max(left, right, above, below) <= 0.8 && (here >= left && here > right || here >= above && here > below)
}

// linkCorners adds a block where two touch only at a corner, since a snake cannot go aslant.
func (c coverage) linkCorners(blocks Bitmap) {
	for i := range blocks.indexesOn(blocks.bounds()) {
		at := blocks.point(i)
		for _, x := range [...]int{at.X - 1, at.X + 1} {
			switch {
			case !blocks.At(x, at.Y+1) || blocks.At(x, at.Y) || blocks.At(at.X, at.Y+1):
			case c[image.Pt(x, at.Y)] > c[image.Pt(at.X, at.Y+1)]:
				blocks.Set(x, at.Y, true)
			default:
				blocks.Set(at.X, at.Y+1, true)
			}
		}
	}
}
