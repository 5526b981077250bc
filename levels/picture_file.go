package levels

import (
	"bufio"
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	_ "image/gif" // each of these adds its format to image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"
	"io/fs"
	"slices"
	"unicode/utf8"

	"golang.org/x/image/bmp"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/raster"
)

const (
	maxPixels     = 52_000_000    // a phone's "50 megapixels" are a little more
	keptPixels    = maxPixels / 4 // so a picture is at most halved, which a wall of one pixel survives
	signatureSize = 16 << 10      // bytes that tell a picture from text; an SVG may begin with a licence
	magicSize     = 16            // those of them that name any other format
)

var decodedKinds = []string{"PNG", "JPEG", "GIF", "BMP"}

// pictureKind names the format of a file that starts so, or is empty if that is no picture's.
func pictureKind(start []byte) string {
	head := start[:min(len(start), magicSize)]
	starts := func(signature string) bool { return bytes.HasPrefix(head, []byte(signature)) }
	hasNul := bytes.IndexByte(head, 0) >= 0
	switch {
	case starts("\x89PNG"):
		return "PNG"
	case starts("\xff\xd8\xff"):
		return "JPEG"
	case (starts("GIF87a") || starts("GIF89a")) && (hasNul || !utf8.Valid(head)):
		return "GIF"
	case starts("BM") && hasNul:
		return "BMP"
	case starts("RIFF") && bytes.Contains(head, []byte("WEBPVP8")):
		return "WebP"
	case starts("II*\x00"), starts("MM\x00*"):
		return "TIFF"
	case hasNul && bytes.Contains(head, []byte("ftypavif")):
		return "AVIF"
	case hasNul && bytes.Contains(head, []byte("ftyphei")):
		return "HEIC"
	case isSVG(start):
		return "SVG"
	}
	return ""
}

// isSVG reports whether a text starts as XML whose first element is svg.
func isSVG(start []byte) bool {
	decoder := xml.NewDecoder(bytes.NewReader(start))
	decoder.Strict = false
	// The name of the element is ASCII, whatever encoding is declared.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		token, err := decoder.RawToken()
		if err != nil {
			return false
		}
		switch token := token.(type) {
		case xml.StartElement:
			return token.Name.Local == "svg"
		case xml.CharData:
			if len(bytes.Trim(token, "\ufeff \t\r\n")) > 0 {
				return false
			}
		}
	}
}

// A decodedPicture is upright, in its own colours, and of at most keptPixels.
type decodedPicture struct {
	image         image.Image
	hasMoreFrames bool
}

func (s source) decodePicture(kind string, r io.Reader) (decodedPicture, error) {
	data, err := s.pictureBytes(r)
	if err != nil {
		return decodedPicture{}, err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return decodedPicture{}, s.badPicture(kind, err)
	}
	if int64(header.Width)*int64(header.Height) > maxPixels {
		return decodedPicture{}, s.errorf(0, "the picture is %dx%d pixels, above the limit of %s in all; scale it down",
			header.Width, header.Height, readable.Number(maxPixels))
	}
	unread := bufio.NewReader(bytes.NewReader(data))
	img, _, err := image.Decode(unread)
	if err != nil {
		return decodedPicture{}, s.badPicture(kind, err)
	}
	if img.Bounds().Empty() {
		return decodedPicture{}, s.errorf(0, "the picture has no pixels")
	}
	img = raster.Shrink(img, keptPixels)
	if kind == "JPEG" {
		img = upright(img, jpegOrientation(data))
	}
	// The decoder stops after a GIF's first frame. In a still one, only the closing byte is left.
	rest, _ := unread.Peek(2)
	return decodedPicture{image: img, hasMoreFrames: kind == "GIF" && len(rest) > 1}, nil
}

func (s source) pictureBytes(r io.Reader) ([]byte, error) {
	tooLarge := s.errorf(0, "the file is larger than the limit of %d MiB", maxFileSize>>20)
	file, isFile := r.(fs.File)
	if isFile {
		info, err := file.Stat()
		if err == nil && info.Size() > maxFileSize {
			return nil, tooLarge
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, maxFileSize+1))
	if err != nil {
		return nil, s.unreadable(err)
	}
	if len(data) > maxFileSize {
		return nil, tooLarge
	}
	return data, nil
}

func (s source) badPicture(kind string, err error) error {
	switch {
	case errors.Is(err, image.ErrFormat) && !slices.Contains(decodedKinds, kind):
		return s.errorf(0, "%s pictures cannot be read; save it as a PNG", kind)
	case errors.Is(err, bmp.ErrUnsupported):
		return s.errorf(0, "this kind of BMP, perhaps a compressed one, cannot be read; save it as a PNG")
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return s.errorf(0, "the %s picture is cut short", kind)
	}
	return s.errorf(0, "the %s picture is damaged or cut short (%s)", kind, readable.Text(err.Error()))
}
