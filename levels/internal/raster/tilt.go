package raster

import (
	"image"
	"math"
)

const (
	maxSlope    = 0.09 // about five degrees
	tiltColumns = 256  // so many are enough to measure a slope
	// A picture of more pixels is searched for a maze only if it has straight lines.
	largestSearch = 1 << 20
)

// straightened returns the ink with its lines level and upright, and whether it may be a maze at all.
func (b Bitmap) straightened() (Bitmap, bool) {
	// Two shears make a small turn, and neither loses a pixel of a hairline.
	for range 2 {
		slope, hasLines := b.slope()
		if !hasLines && len(b.on) > largestSearch {
			return b, false
		}
		b = b.sheared(slope).transposed()
	}
	return b, true
}

// slope returns the one along which the tops of the ink crowd into the fewest rows, and whether it stands out.
func (b Bitmap) slope() (best float64, hasLines bool) {
	var tops []image.Point
	for y := 1; y < b.Height; y++ {
		for x := 0; x < b.Width; x += 1 + b.Width/tiltColumns {
			if b.At(x, y) && !b.At(x, y-1) {
				tops = append(tops, image.Pt(x, y))
			}
		}
	}
	// A picture that is level already must not be bent for a chance gain.
	most := 1.1 * b.crowding(tops, 0)
	try := func(slope float64) {
		if sum := b.crowding(tops, slope); sum > most {
			best, most = slope, sum
		}
	}
	step := max(2/float64(b.Width), maxSlope/200)
	for slope := step; slope < maxSlope; slope += step {
		try(slope)
		try(-slope)
	}
	rough := best
	for i := -7.0; i <= 7; i++ {
		try(rough + step*i/8)
	}
	return best, most > 1.4*b.crowding(tops, 2*maxSlope)
}

// crowding counts the pairs of points that share a row of some slope.
func (b Bitmap) crowding(points []image.Point, slope float64) (pairs float64) {
	counts := make([]float64, b.Height)
	for _, p := range points {
		if row := p.Y - b.drop(p.X, slope); row >= 0 && row < b.Height {
			pairs += 2*counts[row] + 1
			counts[row]++
		}
	}
	return pairs
}

// drop is how far a sloping row lies, in some column, below its middle.
func (b Bitmap) drop(x int, slope float64) int {
	return int(math.Floor(slope*float64(x-b.Width/2) + 0.5))
}

// sheared makes the rows of a slope level.
func (b Bitmap) sheared(slope float64) Bitmap {
	if slope == 0 {
		return b
	}
	level := NewBitmap(b.Width, b.Height)
	for y := range b.Height {
		for x := range b.Width {
			level.Set(x, y, b.At(x, y+b.drop(x, slope)))
		}
	}
	return level
}
