package raster

import (
	"image"
	"image/draw"
)

// Shrink returns an image of at most so many pixels, each the mean of a square. A small image is returned as it is.
func Shrink(img image.Image, maxPixels int) image.Image {
	box := img.Bounds()
	side := 1
	reduced := func(length int) int { return (length + side - 1) / side }
	for reduced(box.Dx())*reduced(box.Dy()) > maxPixels {
		side++
	}
	if side == 1 {
		return img
	}
	small := image.NewRGBA(image.Rect(0, 0, reduced(box.Dx()), reduced(box.Dy())))
	// A strip at a time, so that there is never a second copy of the whole.
	strip := image.NewRGBA(image.Rect(0, 0, box.Dx(), min(side, box.Dy())))
	for y := range small.Rect.Dy() {
		draw.Draw(strip, strip.Rect, img, box.Min.Add(image.Pt(0, y*side)), draw.Src)
		height := min(side, box.Dy()-y*side)
		for x := range small.Rect.Dx() {
			square := image.Rect(x*side, 0, min((x+1)*side, box.Dx()), height)
			writeMean(small.Pix[small.PixOffset(x, y):], strip, square)
		}
	}
	return small
}

func writeMean(pixel []uint8, img *image.RGBA, box image.Rectangle) {
	var sums [4]int
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for i, value := range img.Pix[img.PixOffset(box.Min.X, y):img.PixOffset(box.Max.X, y)] {
			sums[i%4] += int(value)
		}
	}
	for i, sum := range sums {
		pixel[i] = uint8(sum / area(box))
	}
}
