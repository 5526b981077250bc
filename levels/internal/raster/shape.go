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

// A Shape is what stands out from a picture's ground, cropped. A photograph has no ground, and is all shape.
type Shape struct {
	Page         color.RGBA // against which it is seen
	IsPhotograph bool

	ink     Bitmap
	colours []color.RGBA // like ink
	weights []uint8      // likewise; the fringe of a shape has little say in its colour
}

// Shape returns it, or with invert the ground round it, unless there is none.
func (p Picture) Shape(invert bool) (Shape, bool) {
	p.image = Shrink(p.image, shapePixels)
	ground, isPlain := p.ground()
	s := Shape{IsPhotograph: !isPlain && !p.isCutOut}
	tone, threshold := func(c color.RGBA) uint8 { return difference(c, ground) }, leastUnlike
	switch {
	case p.isCutOut:
		tone, threshold = opacity, 127
	case s.IsPhotograph:
		tone = func(color.RGBA) uint8 { return 255 }
	}
	tones := p.tones(tone)
	ink := tones.above(threshold)
	if invert {
		ink.Invert()
	}
	ink.dropSpecks()
	box := ink.box(0)
	s.ink = ink.cropped(box)
	p.eachPixel(func(i int, c color.RGBA) {
		if ink.point(i).In(box) {
			s.colours = append(s.colours, p.onBackdrop(c))
			s.weights = append(s.weights, max(tones.pixels[i], 1))
		}
	})
	mean, isDrawn := s.colourIn(s.ink.bounds())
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
func (p Picture) ground() (ground color.RGBA, isPlain bool) {
	var colours []color.RGBA
	for _, at := range rim(p.image.Bounds()) {
		c := color.RGBAModel.Convert(p.image.At(at.X, at.Y)).(color.RGBA)
		colours = append(colours, p.onBackdrop(c))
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
		c, weight := s.colours[i], int64(s.weights[i])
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
