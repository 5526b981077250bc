package levels

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/disintegration/imaging"
)

// turns stand a picture upright, by its EXIF orientation.
var turns = map[uint16]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// orientation returns what a camera noted in a JPEG, or 0 if the notes are missing or damaged.
func orientation(file []byte) uint16 {
	const orientationTag, tagSize = 0x112, 12
	_, exif, _ := bytes.Cut(file, []byte("Exif\x00\x00"))
	var order binary.ByteOrder = binary.BigEndian
	if bytes.HasPrefix(exif, []byte("II")) {
		order = binary.LittleEndian
	}
	if len(exif) < 8 || int64(order.Uint32(exif[4:]))+2 > int64(len(exif)) {
		return 0
	}
	list := exif[order.Uint32(exif[4:]):]
	for count, tags := order.Uint16(list), list[2:]; count > 0 && len(tags) >= tagSize; count, tags = count-1, tags[tagSize:] {
		if order.Uint16(tags) == orientationTag {
			return order.Uint16(tags[8:])
		}
	}
	return 0
}
