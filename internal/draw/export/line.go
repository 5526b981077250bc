package export

import (
	"image"
	"math"
)

// A line joins points, and has round ends. One that goes nowhere is a dot.
type line struct {
	points []image.Point
	width  int
	ink    ink
}

func (p *page) border(around image.Rectangle, width int, colour ink) {
	r := around.Inset(-(width + 1) / 2)
	corners := []image.Point{r.Min, {r.Max.X, r.Min.Y}, r.Max, {r.Min.X, r.Max.Y}, r.Min}
	p.lines = append(p.lines, line{corners, width, colour})
}

// mask returns how much of each pixel the line covers.
func (l line) mask() *image.Alpha {
	around := func(a, b image.Point) image.Rectangle { return image.Rectangle{a, b}.Canon().Inset(-l.width/2 - 1) }
	var bounds image.Rectangle
	for _, at := range l.points {
		bounds = bounds.Union(around(at, at))
	}
	mask := image.NewAlpha(bounds)
	for i, to := range l.points[1:] {
		from := l.points[i]
		area := around(from, to)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				inside := float64(l.width+1)/2 - distance(image.Pt(x, y).Sub(from), to.Sub(from))
				pixel := &mask.Pix[mask.PixOffset(x, y)]
				*pixel = max(*pixel, uint8(255*min(max(inside, 0), 1)))
			}
		}
	}
	return mask
}

// distance returns how far the middle of a pixel is from the segment between (0,0) and an end.
func distance(pixel, end image.Point) float64 {
	x, y := float64(pixel.X)+0.5, float64(pixel.Y)+0.5
	endX, endY := float64(end.X), float64(end.Y)
	along := min(max((x*endX+y*endY)/max(endX*endX+endY*endY, 1), 0), 1)
	return math.Hypot(x-along*endX, y-along*endY)
}
