package levels

import (
	"bytes"
	"image"
	"image/draw"

	"github.com/bep/imagemeta"
)

// An orientation says how the stored pixels of a picture must be moved to stand upright.
type orientation struct {
	swapsAxes      bool
	flipsX, flipsY bool // after any swap
}

// exifOrientations has those that need a move, by their numbers.
var exifOrientations = map[uint16]orientation{
	2: {flipsX: true},
	3: {flipsX: true, flipsY: true},
	4: {flipsY: true},
	5: {swapsAxes: true},
	6: {swapsAxes: true, flipsX: true},
	7: {swapsAxes: true, flipsX: true, flipsY: true},
	8: {swapsAxes: true, flipsY: true},
}

// jpegOrientation returns what a camera noted in the file. Damaged notes are no reason to refuse a picture.
func jpegOrientation(file []byte) (found orientation) {
	_, _ = imagemeta.Decode(imagemeta.Options{
		R:           bytes.NewReader(file),
		ImageFormat: imagemeta.JPEG,
		Sources:     imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation" // the thumbnail has one too
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			number, _ := tag.Value.(uint16)
			found = exifOrientations[number]
			return imagemeta.ErrStopWalking
		},
	})
	return found
}

func (o orientation) upright(img image.Image) image.Image {
	if o == (orientation{}) {
		return img
	}
	box := img.Bounds()
	stored := image.NewRGBA(box)
	draw.Draw(stored, box, img, box.Min, draw.Src)
	width, height := box.Dx(), box.Dy()
	if o.swapsAxes {
		width, height = height, width
	}
	upright := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			from := image.Pt(x, y)
			if o.flipsX {
				from.X = width - 1 - x
			}
			if o.flipsY {
				from.Y = height - 1 - y
			}
			if o.swapsAxes {
				from.X, from.Y = from.Y, from.X
			}
			upright.SetRGBA(x, y, stored.RGBAAt(box.Min.X+from.X, box.Min.Y+from.Y))
		}
	}
	return upright
}
