package raster

import "image/color"

// shapePixels is enough for a shape on the largest board.
const shapePixels = 1 << 21

// A Ground is what a shape stands on.
type Ground int

// The kinds of ground. A photograph has none, and its shape is whatever is light.
const (
	NoGround Ground = iota
	LightGround
	DarkGround
	TransparentGround
)

// A Shape is what stands out in a picture.
type Shape struct {
	Ground Ground
	Specks int // how many were dropped

	ink Bitmap
}

// Shape returns it, unless the picture is blank.
func (p Picture) Shape() (Shape, bool) {
	p.image = Shrink(p.image, shapePixels)
	shape := p.findShape()
	if shape.ink.count() == 0 {
		return Shape{}, false
	}
	shape.Specks = shape.ink.dropSpecks()
	return shape, true
}

func (p Picture) findShape() Shape {
	if p.isCutOut {
		return Shape{Ground: TransparentGround, ink: p.cutOut()}
	}
	ground, isPlain := p.ground()
	switch {
	case !isPlain:
		return p.shapeByLight()
	case brightness(ground) < 128:
		return Shape{Ground: DarkGround, ink: p.unlike(ground)}
	}
	return Shape{Ground: LightGround, ink: p.unlike(ground)}
}

// cutOut is what is opaque. A badge says little by its outline, so there the tones count too.
func (p Picture) cutOut() Bitmap {
	opaque := p.tones(opacity).ink(255)
	if 4*opaque.count() < 3*area(opaque.box(0)) {
		return opaque
	}
	return p.unlike(color.RGBA{p.backdrop, p.backdrop, p.backdrop, 255})
}

func (p Picture) unlike(ground color.RGBA) Bitmap {
	// The limit keeps the pale parts of a shape that has strong ones too.
	return p.tones(func(c color.RGBA) uint8 { return difference(c, ground) }).ink(80)
}

// shapeByLight is for a picture whose edge is not of one colour.
func (p Picture) shapeByLight() Shape {
	light := p.tones(brightness).ink(255)
	share := light.rimShare()
	switch {
	case share > 0.9:
		light.invert()
		return Shape{Ground: LightGround, ink: light}
	case share < 0.1:
		return Shape{Ground: DarkGround, ink: light}
	}
	return Shape{Ground: NoGround, ink: light}
}

// ink returns the higher tones, and any above a limit. A blank picture has none.
func (t *tones) ink(limit int) Bitmap {
	paper, ink := t.split()
	if ink-paper < minContrast {
		return t.above(255)
	}
	return t.above(min(limit, (paper+ink)/2))
}
