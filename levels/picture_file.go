package levels

import (
	"bytes"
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
)

const (
	maxPixels     = 25_000_000
	signatureSize = 16 // bytes that tell a picture from text
)

var decodedKinds = []string{"PNG", "JPEG", "GIF", "BMP"}

// pictureKind names the format of a file that starts so, or is empty if that is no picture's.
func pictureKind(head []byte) string {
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
	}
	return ""
}

func (s source) decodePicture(kind string, r io.Reader) (image.Image, error) {
	data, err := s.pictureBytes(r)
	if err != nil {
		return nil, err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, s.badPicture(kind, err)
	}
	if int64(header.Width)*int64(header.Height) > maxPixels {
		return nil, s.errorf(0, "the picture is %dx%d pixels, above the limit of %s in all; scale it down",
			header.Width, header.Height, readable.Number(maxPixels))
	}
	img, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, s.badPicture(kind, err)
	}
	if img.Bounds().Empty() {
		return nil, s.errorf(0, "the picture has no pixels")
	}
	return img, nil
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
