package raster

import (
	"image"
	"math"
)

const (
	maxSlope      = 0.09 // about five degrees
	tiltColumns   = 256  // so many are enough to measure a slope
	minSharpness  = 0.2
	largestSearch = 1 << 20 // pixels; a larger picture is searched for a maze only if it has straight lines
)

// straightened returns the ink with its lines level and upright, and whether it may be a maze at all.
func (b Bitmap) straightened() (Bitmap, bool) {
	// Two shears make a small turn, and neither loses a pixel of a hairline.
	for range 2 {
		tops := b.topEdges()
		slope := bestSlope(tops, b.bounds().Size())
		if len(b.on) > largestSearch && sharpness(rowCounts(tops, b.bounds().Size(), slope)) < minSharpness {
			return b, false
		}
		b = b.sheared(slope).transposed()
	}
	return b, true
}

// topEdges returns the points where ink begins, on the way down some of the columns.
func (b Bitmap) topEdges() (tops []image.Point) {
	for y := range b.Height {
		for x := 0; x < b.Width; x += 1 + b.Width/tiltColumns {
			if b.At(x, y) && y > 0 && !b.At(x, y-1) {
				tops = append(tops, image.Pt(x, y))
			}
		}
	}
	return tops
}

// bestSlope returns the one along which the points crowd into the fewest rows.
func bestSlope(points []image.Point, size image.Point) (best float64) {
	crowding := func(slope float64) (sum float64) {
		for _, count := range rowCounts(points, size, slope) {
			sum += count * count
		}
		return sum
	}
	// A picture that is level already must not be bent for a chance gain.
	most := 1.1 * crowding(0)
	try := func(slope float64) {
		if sum := crowding(slope); sum > most {
			best, most = slope, sum
		}
	}
	step := max(2/float64(size.X), maxSlope/200)
	for slope := step; slope < maxSlope; slope += step {
		try(slope)
		try(-slope)
	}
	rough := best
	for i := -7.0; i <= 7; i++ {
		try(rough + step*i/8)
	}
	return best
}

// rowCounts returns how many points lie in each row of a slope.
func rowCounts(points []image.Point, size image.Point, slope float64) []float64 {
	counts := make([]float64, size.Y)
	for _, p := range points {
		row := p.Y - drop(p.X, size.X, slope)
		if row >= 0 && row < size.Y {
			counts[row]++
		}
	}
	return counts
}

// drop is how far a sloping row lies, in some column, below its middle.
func drop(x, width int, slope float64) int { return int(math.Floor(slope*float64(x-width/2) + 0.5)) }

// sharpness is how much more the counts leap from row to row than by chance: 2 for clean lines, and 0 for noise.
func sharpness(counts []float64) float64 {
	var leaps, squares float64
	for i := 2; i < len(counts); i++ {
		leap := max(math.Abs(counts[i]-counts[i-1]), math.Abs(counts[i]-counts[i-2]))
		leaps += leap*leap - 4*counts[i]
		squares += counts[i] * counts[i]
	}
	return leaps / max(1, squares)
}

// sheared makes the rows of a slope level.
func (b Bitmap) sheared(slope float64) Bitmap {
	if slope == 0 {
		return b
	}
	level := NewBitmap(b.Width, b.Height)
	for y := range b.Height {
		for x := range b.Width {
			level.Set(x, y, b.At(x, y+drop(x, b.Width, slope)))
		}
	}
	return level
}
