package levels

import (
	"bufio"
	"bytes"
	"errors"
	"image"
	"io"
	"regexp"
	"strings"

	"github.com/disintegration/imaging"
	"golang.org/x/image/bmp"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/raster"
)

const (
	maxPixels  = 52_000_000    // a phone's "50 megapixels" are a little more
	keptPixels = maxPixels / 4 // so a picture is at most halved, which a wall of one pixel survives
)

// unreadKinds are how those pictures start that are only named, and refused.
var unreadKinds = map[string]*regexp.Regexp{
	"WebP": regexp.MustCompile(`(?s)^RIFF.{1,4}WEBP`),
	"TIFF": regexp.MustCompile(`^(II\*\x00|MM\x00\*)`),
	"AVIF": regexp.MustCompile(`(?s)^\x00.{3}ftypavif`),
	"HEIC": regexp.MustCompile(`(?s)^\x00.{3}ftyphei`),
	"SVG":  regexp.MustCompile(`(?s)^\x{feff}?\s*(<[?!].*>\s*)?<svg\s`),
}

// pictureKind names the format of a picture, or is empty for any other file.
func pictureKind(data []byte) string {
	head := data[:min(len(data), sampleSize)]
	for kind, start := range unreadKinds {
		if start.Match(head) {
			return kind
		}
	}
	_, kind, _ := image.DecodeConfig(bytes.NewReader(head))
	return when(bytes.Contains(head, []byte{0}), strings.ToUpper(kind)) // text has no NUL, though it may start with "GIF89a"
}

// decodePicture returns it upright, and of at most keptPixels.
func (s source) decodePicture(kind string, data []byte) (img image.Image, hasMoreFrames bool, err error) {
	if unreadKinds[kind] != nil {
		return nil, false, s.errorf(0, "%s pictures cannot be read; save it as a PNG", kind)
	}
	header, _, _ := image.DecodeConfig(bytes.NewReader(data)) // a fault here comes again below
	if int64(header.Width)*int64(header.Height) > maxPixels {
		const tooLarge = "the picture is %dx%d pixels, above the limit of %s in all; scale it down"
		return nil, false, s.errorf(0, tooLarge, header.Width, header.Height, readable.Number(maxPixels))
	}
	unread := bufio.NewReader(bytes.NewReader(data))
	img, err = imaging.Decode(unread, imaging.AutoOrientation(kind == "JPEG"))
	switch {
	case errors.Is(err, bmp.ErrUnsupported):
		return nil, false, s.errorf(0, "this kind of BMP, perhaps a compressed one, cannot be read; save it as a PNG")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, false, s.errorf(0, "the %s picture is cut short", kind)
	case err != nil:
		return nil, false, s.errorf(0, "the %s picture is damaged or cut short (%s)", kind, readable.Text(err.Error()))
	case img.Bounds().Empty():
		return nil, false, s.errorf(0, "the picture has no pixels")
	}
	// The decoder stops after a GIF's first frame. In a still one, only the closing byte is left.
	rest, _ := unread.Peek(2)
	return raster.Shrink(img, keptPixels), kind == "GIF" && len(rest) > 1, nil
}
