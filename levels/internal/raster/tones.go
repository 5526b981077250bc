package raster

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"
)

// minContrast is the least difference of tone, out of 255, that is drawing and not noise.
const minContrast = 16

// A Picture is an image, laid on a backdrop against which its opaque parts stand out.
type Picture struct {
	image    image.Image
	backdrop uint8 // black or white
	isCutOut bool  // a good part of it is transparent
}

// New takes an image that has at least one pixel.
func New(img image.Image) Picture {
	p := Picture{image: img, backdrop: 255}
	solid, ok := img.(interface{ Opaque() bool })
	if ok && solid.Opaque() {
		return p
	}
	var light, opacity, transparent int
	p.eachPixel(func(_ int, c color.RGBA) {
		light += int(brightness(c))
		opacity += int(c.A)
		if c.A < 128 {
			transparent++
		}
	})
	if 3*light > 2*opacity {
		p.backdrop = 0
	}
	p.isCutOut = 50*transparent > area(img.Bounds())
	return p
}

// Shrink halves an image until it has at most so many pixels, each the mean of four.
func Shrink(img image.Image, maxPixels int) image.Image {
	for area(img.Bounds()) > maxPixels {
		// An odd row or column is dropped, as any other scale than a half would lose hairlines.
		box := img.Bounds()
		half := image.NewRGBA(image.Rect(0, 0, max(box.Dx()/2, 1), max(box.Dy()/2, 1)))
		even := image.Rectangle{box.Min, box.Min.Add(half.Rect.Max.Mul(2))}.Intersect(box)
		draw.ApproxBiLinear.Scale(half, half.Rect, img, even, draw.Src, nil)
		img = half
	}
	return img
}

// eachPixel goes a row at a time, for which image/draw is much faster than Image.At.
func (p Picture) eachPixel(visit func(i int, c color.RGBA)) {
	box := p.image.Bounds()
	row := image.NewRGBA(image.Rect(0, 0, box.Dx(), 1))
	for y := range box.Dy() {
		draw.Draw(row, row.Rect, p.image, box.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range box.Dx() {
			c := row.Pix[4*x : 4*x+4]
			visit(y*row.Rect.Max.X+x, color.RGBA{c[0], c[1], c[2], c[3]})
		}
	}
}

func (p Picture) onBackdrop(c color.RGBA) color.RGBA {
	showing := (255 - c.A) & p.backdrop
	return color.RGBA{c.R + showing, c.G + showing, c.B + showing, c.A}
}

// A measure gives a colour its tone: the more like ink, the higher.
type measure func(color.RGBA) uint8

func brightness(c color.RGBA) uint8 { return uint8((77*int(c.R) + 150*int(c.G) + 29*int(c.B)) >> 8) }

func darkness(c color.RGBA) uint8 { return 255 - brightness(c) }

func opacity(c color.RGBA) uint8 { return c.A }

// whiteness is low for any strong colour, however light.
func whiteness(c color.RGBA) uint8 { return min(c.R, c.G, c.B) }

// blackness is low for any strong colour, however dark.
func blackness(c color.RGBA) uint8 {
	high := int(max(c.R, c.G, c.B))
	colourfulness := high - int(whiteness(c))
	return uint8(max(0, 255-high-colourfulness/2))
}

func difference(a, b color.RGBA) uint8 {
	gap := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	return max(gap(a.R, b.R), gap(a.G, b.G), gap(a.B, b.B))
}

// tones are a picture by one measure.
type tones struct {
	size      image.Point
	pixels    []uint8
	histogram [256]int
}

func (p Picture) tones(tone measure) *tones {
	box := p.image.Bounds()
	t := &tones{size: box.Size(), pixels: make([]uint8, area(box))}
	p.eachPixel(func(i int, c color.RGBA) {
		t.pixels[i] = tone(p.onBackdrop(c))
		t.histogram[t.pixels[i]]++
	})
	return t
}

// above returns the pixels whose tone passes a threshold.
func (t *tones) above(threshold int) Bitmap {
	ink := NewBitmap(t.size.X, t.size.Y)
	for i, tone := range t.pixels {
		ink.on[i] = int(tone) > threshold
	}
	return ink
}

// split returns the mean tones of the paper and the ink, parted by Otsu's method. In a blank picture they are close.
func (t *tones) split() (paper, ink int) {
	var total, count, sum, best float64
	for tone, n := range t.histogram {
		total += float64(tone) * float64(n)
	}
	for tone, n := range t.histogram {
		count += float64(n)
		sum += float64(tone) * float64(n)
		rest := float64(len(t.pixels)) - count
		if count == 0 || rest == 0 {
			continue
		}
		low := sum / count
		high := (total - sum) / rest
		variance := count * rest * (high - low) * (high - low)
		if variance > best {
			best = variance
			paper, ink = int(low), int(high)
		}
	}
	return paper, ink
}
