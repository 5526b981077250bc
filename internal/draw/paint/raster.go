package paint

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"golang.org/x/image/vector"
)

// coverages is the number of steps from a pixel that a shape misses to one that it fills.
// A fourth is not seen, and its colours cost a terminal a sixth more bytes.
const coverages = 3

// A raster is a surface of pixels, all from one palette.
type raster struct {
	target *image.Paletted
	origin point // what lies at pixel (0,0)
	size   float64

	palette color.Palette
	indices map[color.NRGBA]uint8
	// blends is by ink, coverage and the pixel underneath. It holds an index and one, or 0 until it is needed.
	blends [256][coverages][256]uint8

	outline vector.Rasterizer
	mask    []uint8
}

func (r *raster) pixel(p point) point { return p.minus(r.origin).times(r.size) }

// bounds returns the pixels that a shape may touch.
func (r *raster) bounds(s shape) image.Rectangle {
	least, most := s[0].end, s[0].end
	for _, c := range s {
		least = point{min(least.x, c.control.x, c.end.x), min(least.y, c.control.y, c.end.y)}
		most = point{max(most.x, c.control.x, c.end.x), max(most.y, c.control.y, c.end.y)}
	}
	least = r.pixel(least)
	most = r.pixel(most)
	return image.Rect(int(math.Floor(least.x)), int(math.Floor(least.y)), int(most.x)+1, int(most.y)+1)
}

func (r *raster) fill(s shape, c color.NRGBA) {
	bounds := r.bounds(s)
	seen := bounds.Intersect(r.target.Rect)
	if seen.Empty() {
		return
	}
	mask := r.cover(s, bounds)
	ink := r.index(c)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		row := r.target.Pix[r.target.PixOffset(seen.Min.X, y):]
		for x, alpha := range mask.Pix[mask.PixOffset(seen.Min.X, y):][:seen.Dx()] {
			row[x] = r.blend(row[x], ink, (int(alpha)*coverages+127)/255)
		}
	}
}

// cover returns how much of each pixel a shape covers.
func (r *raster) cover(s shape, bounds image.Rectangle) *image.Alpha {
	local := func(p point) (x, y float32) {
		p = r.pixel(p)
		return float32(p.x - float64(bounds.Min.X)), float32(p.y - float64(bounds.Min.Y))
	}
	r.outline.Reset(bounds.Dx(), bounds.Dy())
	r.outline.DrawOp = draw.Src
	r.outline.MoveTo(local(s[0].end))
	for _, c := range s[1:] {
		controlX, controlY := local(c.control)
		x, y := local(c.end)
		r.outline.QuadTo(controlX, controlY, x, y)
	}
	r.outline.ClosePath()
	area := bounds.Dx() * bounds.Dy()
	if len(r.mask) < area {
		r.mask = make([]uint8, area)
	}
	mask := &image.Alpha{Pix: r.mask[:area], Stride: bounds.Dx(), Rect: bounds}
	r.outline.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

func (r *raster) blend(under, ink uint8, coverage int) uint8 {
	switch coverage {
	case 0:
		return under
	case coverages:
		return ink
	}
	known := &r.blends[ink][coverage][under]
	if *known == 0 {
		blended := mix(r.palette[under].(color.NRGBA), r.palette[ink].(color.NRGBA), float64(coverage)/coverages)
		*known = r.index(blended) + 1
	}
	return *known - 1
}

// index returns the nearest colour of the palette.
func (r *raster) index(c color.NRGBA) uint8 {
	index, ok := r.indices[c]
	if !ok {
		index = uint8(r.palette.Index(c))
		r.indices[c] = index
	}
	return index
}
