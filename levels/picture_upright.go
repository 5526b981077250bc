package levels

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
)

// jpegOrientation returns what a camera noted in the file. Damaged notes are no reason to refuse a picture.
func jpegOrientation(file []byte) (number uint16) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(file),
		ImageFormat: imagemeta.JPEG,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation" // the thumbnail has one too
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			number, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return number
}

// upright turns or flips a picture as an EXIF orientation says.
func upright(img image.Image, orientation uint16) image.Image {
	box := img.Bounds()
	w, h := float64(box.Dx()), float64(box.Dy())
	move, isMoved := map[uint16]f64.Aff3{
		2: {-1, 0, w, 0, 1, 0},
		3: {-1, 0, w, 0, -1, h},
		4: {1, 0, 0, 0, -1, h},
		5: {0, 1, 0, 1, 0, 0},
		6: {0, -1, h, 1, 0, 0},
		7: {0, -1, h, -1, 0, w},
		8: {0, 1, 0, -1, 0, w},
	}[orientation]
	if !isMoved {
		return img
	}
	if swapsAxes := move[0] == 0; swapsAxes {
		box = image.Rect(0, 0, box.Dy(), box.Dx())
	}
	moved := image.NewRGBA(box)
	draw.NearestNeighbor.Transform(moved, move, img, img.Bounds(), draw.Src, nil)
	return moved
}
