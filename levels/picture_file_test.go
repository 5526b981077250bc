package levels_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"github.com/snake/snake/levels"
)

// withOrientation gives a JPEG the EXIF segment of a camera, with that one tag.
func withOrientation(file []byte, orientation byte) []byte {
	segment := "\xff\xe1\x00\x22Exif\x00\x00MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00"
	return slices.Concat(file[:2], []byte(segment), []byte{orientation, 0, 0, 0, 0, 0, 0}, file[2:])
}

func mirrored(rows []string) (mirror []string) {
	for _, row := range rows {
		marks := []byte(row)
		slices.Reverse(marks)
		mirror = append(mirror, string(marks))
	}
	return mirror
}

func turnedClockwise(rows []string) []string {
	turned := make([]string, len(rows[0]))
	for _, row := range rows {
		for x, mark := range row {
			turned[x] = string(mark) + turned[x]
		}
	}
	return turned
}

func TestJPEGIsStoodUpright(t *testing.T) {
	stored := carvedMaze(rand.New(rand.NewPCG(1, 0)), 4, 6)
	file := pen{quality: 90}.save(t, mazeStyle{3, 9, 5, color.Black, color.White}.draw(stored))
	quarter := turnedClockwise(stored)
	half := turnedClockwise(quarter)
	threeQuarters := turnedClockwise(half)
	for orientation, want := range [][]string{
		stored, stored, mirrored(stored), half, mirrored(half),
		mirrored(quarter), quarter, mirrored(threeQuarters), threeQuarters, stored,
	} {
		wantMaze(t, fmt.Sprint("orientation ", orientation), withOrientation(file, byte(orientation)), want)
	}
	// The bytes in the other order, and another tag first.
	const little = "\xff\xe1\x00\x2eExif\x00\x00II*\x00\x08\x00\x00\x00\x02\x00" +
		"\x00\x01\x03\x00\x01\x00\x00\x00\x03\x00\x00\x00\x12\x01\x03\x00\x01\x00\x00\x00\x06\x00\x00\x00\x00\x00\x00\x00"
	wantMaze(t, "little-endian EXIF", slices.Concat(file[:2], []byte(little), file[2:]), quarter)
	damaged := bytes.Replace(withOrientation(file, 6), []byte("MM\x00*\x00"), []byte("MM\x00*\x7f"), 1)
	wantMaze(t, "damaged EXIF", damaged, stored)
}

func TestSVGIsNamed(t *testing.T) {
	const advice = "SVG pictures cannot be read; save it as a PNG"
	for _, before := range []string{
		"",
		"\ufeff\r\n",
		`<?xml version="1.0" encoding="ISO-8859-1"?>` + "\n",
		"<!-- " + strings.Repeat("A long licence. ", 300) + "-->\n",
		`<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY a "b">]>`,
	} {
		wantError(t, before+`<svg width="9"><circle r="4"/></svg>`, advice)
	}
	for _, text := range []string{`<?xml version="1.0"?><map><svg/></map>`, "<!-- <svg> --><map/>", "An <svg> of it:"} {
		_, err := levels.Read("f", strings.NewReader(text))
		if err != nil && strings.Contains(err.Error(), advice) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestAnimatedGIFGivesItsFirstFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	mazes := [][]string{carvedMaze(random, 5, 5), carvedMaze(random, 5, 5)}
	var film gif.GIF
	for i, maze := range mazes {
		img := mazeStyle{4, 4, 4, color.Black, color.White}.draw(maze)
		frame := image.NewPaletted(img.Rect, color.Palette{color.Black, color.White})
		draw.Draw(frame, frame.Rect, img, image.Point{}, draw.Src)
		film.Image = append(film.Image, frame)
		film.Delay = append(film.Delay, 10)
		var file bytes.Buffer
		if err := gif.EncodeAll(&file, &film); err != nil {
			t.Fatal(err)
		}
		entry := wantMaze(t, "GIF", file.Bytes(), mazes[0])
		if strings.Contains(entry.Assumed, "an animated GIF gives its first frame") != (i > 0) {
			t.Errorf("%d frames: %s", i+1, entry.Assumed)
		}
	}
}

func TestAPhonesPixelsAreWithinTheLimit(t *testing.T) {
	// These headers are of 8192x6144 and 8192x6400 pixels.
	wantError(t, "GIF89a\x00\x20\x00\x18\x00\x00\x00", "cut short")
	wantError(t, "GIF89a\x00\x20\x00\x19\x00\x00\x00", "above the limit of 52,000,000")
}

func TestLargeMazeOfHairlinesSurvivesShrinking(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 100, 100)
	img := mazeStyle{1, 36, 3, color.Black, color.White}.draw(maze)
	wantMaze(t, "14 megapixels", encodePicture(t, bmp.Encode, img), maze)
}

func BenchmarkNoisePicture(b *testing.B) {
	img := image.NewGray(image.Rect(0, 0, 5000, 5000))
	_, _ = rand.NewChaCha8([32]byte{}).Read(img.Pix)
	file := asPNG(b, img)
	b.ReportAllocs()
	for b.Loop() {
		_, _ = levels.Read("f", bytes.NewReader(file)) // shrunk, it may be no more than specks
	}
}
