package raster

import (
	"image"
	"image/color"
	"slices"
)

const (
	shapePixels = 1 << 19 // enough for the finest mosaic that can be seen whole
	leastUnlike = 40      // the difference, out of 255, from which two colours are not the same paint
)

var lightPage, darkPage = color.RGBA{250, 250, 250, 255}, color.RGBA{16, 16, 22, 255}

// A Shape is what stands out from a picture's ground. A photograph has no ground, and is all shape.
type Shape struct {
	Page         color.RGBA // against which it is seen
	IsPhotograph bool

	ink     Bitmap
	box     image.Rectangle // round the ink
	colours []color.RGBA    // like ink
	weight  measure         // the fringe of a shape has little say in its colour
}

// FindShape returns an image's, or with invert the ground round it, unless there is none.
func FindShape(img image.Image, invert bool) (Shape, bool) {
	p := newPicture(Shrink(img, shapePixels))
	ground, isPlain := p.ground()
	s := Shape{IsPhotograph: !isPlain && !p.isCutOut}
	tone, threshold := func(c color.RGBA) uint8 { return difference(c, ground) }, leastUnlike
	switch {
	case p.isCutOut:
		tone, threshold = opacity, 127
	case s.IsPhotograph:
		tone = func(color.RGBA) uint8 { return 255 }
	}
	s.ink, s.colours, s.weight = p.above(tone, threshold), p.pixels, tone
	if invert {
		s.ink.Invert()
	}
	s.ink.dropSpecks()
	s.box = s.ink.box(0)
	mean, isDrawn := s.colourIn(s.box)
	switch {
	case isPlain && !p.isCutOut && difference(mean, ground) > 2*leastUnlike:
		s.Page = ground
	case brightness(mean) > 210, s.IsPhotograph && brightness(mean) > 56: // light gaps would wash a photograph out
		s.Page = darkPage
	default:
		s.Page = lightPage
	}
	return s, isDrawn
}

// ground returns the colour of the picture's edge, and whether nearly all of the edge is of that colour.
func (p picture) ground() (ground color.RGBA, isPlain bool) {
	colours := slices.Concat(p.pixels[:p.Dx()], p.pixels[len(p.pixels)-p.Dx():])
	for row := range slices.Chunk(p.pixels, p.Dx()) {
		colours = append(colours, row[0], row[len(row)-1])
	}
	slices.SortFunc(colours, func(a, b color.RGBA) int { return int(brightness(a)) - int(brightness(b)) })
	ground = colours[len(colours)/2]
	others := slices.DeleteFunc(slices.Clone(colours), func(c color.RGBA) bool { return difference(c, ground) < minContrast })
	return ground, 4*len(others) < len(colours)
}

// colourIn returns the mean colour of the ink in a box, if there is any.
func (s Shape) colourIn(box image.Rectangle) (color.RGBA, bool) {
	var r, g, b, sum int64
	for i := range s.ink.indexesOn(box) {
		c := s.colours[i]
		weight := int64(max(s.weight(c), 1))
		r += weight * int64(c.R)
		g += weight * int64(c.G)
		b += weight * int64(c.B)
		sum += weight
	}
	if sum == 0 {
		return color.RGBA{}, false
	}
	return color.RGBA{uint8(r / sum), uint8(g / sum), uint8(b / sum), 255}, true
}
