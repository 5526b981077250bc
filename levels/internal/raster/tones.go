package raster

import (
	"image"
	"image/color"
	"image/draw"
	"slices"

	"github.com/disintegration/imaging"
)

// minContrast is the least difference of tone, out of 255, that is drawing and not noise.
const minContrast = 16

// A picture is an image's pixels, laid on a backdrop against which the opaque ones stand out.
type picture struct {
	image.Rectangle
	pixels   []color.RGBA // which keep their opacity
	isCutOut bool         // a good part of it is transparent
}

func newPicture(img image.Image) picture {
	rgba := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	draw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, draw.Src)
	pixels := make([]color.RGBA, 0, area(rgba.Rect))
	var light, opacity, transparent int
	for bytes := range slices.Chunk(rgba.Pix, 4) {
		c := color.RGBA{bytes[0], bytes[1], bytes[2], bytes[3]}
		pixels = append(pixels, c)
		light += int(brightness(c))
		opacity += int(c.A)
		transparent += int(1 - c.A/128)
	}
	if isDark := 3*light <= 2*opacity; isDark {
		for i, c := range pixels {
			white := 255 - c.A
			pixels[i] = color.RGBA{c.R + white, c.G + white, c.B + white, c.A}
		}
	}
	return picture{rgba.Rect, pixels, 50*transparent > len(pixels)}
}

// Shrink halves an image until it has at most so many pixels, as any other scale would lose hairlines.
func Shrink(img image.Image, maxPixels int) image.Image {
	for area(img.Bounds()) > maxPixels {
		img = imaging.Resize(img, max(img.Bounds().Dx()/2, 1), max(img.Bounds().Dy()/2, 1), imaging.Box)
	}
	return img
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

// above returns the pixels whose tone passes a threshold.
func (p picture) above(tone measure, threshold int) Bitmap {
	ink := NewBitmap(p.Dx(), p.Dy())
	for i, c := range p.pixels {
		ink.on[i] = int(tone(c)) > threshold
	}
	return ink
}

// split returns the mean tones of the paper and the ink, parted by Otsu's method. In a blank picture they are close.
func (p picture) split(tone measure) (paper, ink int) {
	var total, count, sum, best float64
	var histogram [256]float64
	for _, c := range p.pixels {
		t := tone(c)
		histogram[t]++
		total += float64(t)
	}
	for t, n := range histogram {
		count += n
		sum += float64(t) * n
		rest := float64(len(p.pixels)) - count
		low, high := sum/max(count, 1), (total-sum)/max(rest, 1)
		if variance := count * rest * (high - low) * (high - low); variance > best {
			best, paper, ink = variance, int(low), int(high)
		}
	}
	return paper, ink
}
