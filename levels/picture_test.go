package levels_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/image/bmp"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func asPNG(t testing.TB, img image.Image) []byte { return encodePicture(t, png.Encode, img) }

func encodePicture(t testing.TB, encode func(io.Writer, image.Image) error, img image.Image) []byte {
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func inEachFormat(t testing.TB, img image.Image) [][]byte {
	return [][]byte{
		asPNG(t, img),
		encodePicture(t, bmp.Encode, img),
		encodePicture(t, func(w io.Writer, img image.Image) error { return gif.Encode(w, img, nil) }, img),
		encodePicture(t, func(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) }, img),
	}
}

func readPicture(t testing.TB, options levels.Options, file []byte) levels.Entry {
	t.Helper()
	entries, err := options.Read("art/logo.png", bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return entries[0]
}

func pictureMap(entry levels.Entry) string {
	level := entry.Level
	marks := []byte(strings.Repeat(strings.Repeat(".", level.Cols)+"\n", level.Rows))
	for _, wall := range level.Walls {
		marks[(wall.Row-1)*(level.Cols+1)+wall.Col-1] = '#'
	}
	return strings.TrimSpace(string(marks))
}

// ringPicture has a ring of some thickness, near the edge of a square.
func ringPicture(side int, thickness float64, ink, ground color.Color) *image.NRGBA {
	img := canvas(side, side, ground)
	for y := range side {
		for x := range side {
			depth := 0.45*float64(side) - math.Hypot(float64(x-side/2), float64(y-side/2))
			if depth >= 0 && depth < thickness {
				img.Set(x, y, ink)
			}
		}
	}
	return img
}

func TestEachPictureFormatFromAPipe(t *testing.T) {
	for _, file := range inEachFormat(t, ringPicture(64, 12, color.Black, color.White)) {
		entries, err := levels.Read("art/logo.png", iotest.OneByteReader(bytes.NewReader(file)))
		if err != nil {
			t.Fatal(err)
		}
		level := entries[0].Level
		if entries[0].Format != "picture" || level.Name != "logo" || level.Mosaic == nil {
			t.Errorf("%q reads as %+v", file[:4], entries[0])
		}
	}
}

func TestTextThatStartsLikeAPicture(t *testing.T) {
	for _, title := range []string{"BMX track", "GIF89a is its name"} {
		entries, err := levels.Read("f", strings.NewReader(title+"\n"+clean))
		if err != nil || entries[0].Script == nil {
			t.Errorf("%s: %v", title, err)
		}
	}
}

func TestPictureRefusals(t *testing.T) {
	ring := ringPicture(64, 12, color.Black, color.White)
	refuses := func(options levels.Options, file []byte, want string) {
		t.Helper()
		_, err := options.Read("f.png", bytes.NewReader(file))
		if err == nil || !strings.HasPrefix(err.Error(), "f.png: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
	for _, file := range inEachFormat(t, ring) {
		refuses(levels.Options{}, file[:len(file)/2], "cut short")
	}
	refuses(levels.Options{}, []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"), "65535x65535 pixels, above the limit")
	refuses(levels.Options{}, asPNG(t, canvas(9, 9, color.White)), "blank")
	refuses(levels.Options{}, asPNG(t, canvas(9, 9, color.Transparent)), "blank")
	refuses(levels.Options{Case: 2}, asPNG(t, ring), "no case 2")
	refuses(levels.Options{Rows: 1, Cols: 1}, asPNG(t, ring), "each side must be from 2")
	refuses(levels.Options{Invert: true}, asPNG(t, photograph(255)), "no ground")
	refuses(levels.Options{Rows: -1, Cols: 5}, asPNG(t, ring), "each side must be")
}

func TestHugeFileIsRefusedByItsSize(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge")
	for _, start := range []string{"\x89PNG\r\n\x1a\n", "snake level 1\n"} {
		if err := os.WriteFile(path, []byte(start), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Truncate(path, 65<<20); err != nil {
			t.Fatal(err)
		}
		_, err := levels.Load(path)
		if err == nil || !strings.Contains(err.Error(), "64 MiB") {
			t.Errorf("%q: %v", start, err)
		}
	}
}

func FuzzPictureFile(f *testing.F) {
	for _, file := range inEachFormat(f, ringPicture(12, 3, color.Black, color.White)) {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		entries, err := levels.Read("f", bytes.NewReader(file))
		if err == nil && entries[0].Format == "picture" {
			wantPlayable(t, entries[0])
		}
	})
}

// FuzzPicturePixels gets past the checksums, which few damaged files do.
func FuzzPicturePixels(f *testing.F) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 4, 4)
	f.Add(bytes.ReplaceAll([]byte(strings.Join(maze, "")), []byte("."), []byte{255}), uint8(8), false)
	f.Fuzz(func(t *testing.T, pixels []byte, lastCol uint8, invert bool) {
		width := int(lastCol) + 1
		if len(pixels) < width {
			return
		}
		img := &image.Gray{Pix: pixels, Stride: width, Rect: image.Rect(0, 0, width, len(pixels)/width)}
		entries, err := levels.Options{Invert: invert}.Read("f", bytes.NewReader(asPNG(t, img)))
		if err == nil {
			wantPlayable(t, entries[0])
		}
	})
}

func wantPlayable(t *testing.T, entry levels.Entry) {
	_, err := game.New(entry.Level, 0)
	if err != nil || entry.Assumed == "" {
		t.Fatalf("%v, assuming %q", err, entry.Assumed)
	}
}

func BenchmarkShapePicture(b *testing.B) {
	for name, side := range map[string]int{"1 megapixel": 1000, "16 megapixels": 4000} {
		file := asPNG(b, ringPicture(side, float64(side)/5, color.Black, color.White))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				readPicture(b, levels.Options{}, file)
			}
		})
	}
}

func TestPicturesOfOtherFormatsAreNamed(t *testing.T) {
	for kind, head := range map[string]string{
		"WebP": "RIFF\x10\x00\x00\x00WEBPVP8L", "TIFF": "II*\x00\x08\x00\x00\x00",
		"AVIF": "\x00\x00\x00\x1cftypavif", "HEIC": "\x00\x00\x00\x18ftypheic",
	} {
		wantError(t, head, kind+" pictures cannot be read; save it as a PNG")
	}
}
