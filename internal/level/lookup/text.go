package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// TextFile stands for the words of a mosaic, where a message would name a file.
const TextFile = "--text"

const (
	mostLetters  = 60 // that a mosaic is fine enough for
	lineLetters  = 12
	letterHeight = 96 // in pixels
)

// Text returns the mosaic of some words, in lines that are centred. A colour that is transparent leaves that to us.
func Text(text string, colour color.NRGBA, options levels.Options) Item {
	words := strings.Fields(norm.NFC.String(text))
	name := strings.Join(words, " ")
	face := boldFace()
	if err := checkLetters(name, face); err != nil {
		return Item{Err: fmt.Errorf("%s: %w", TextFile, err)}
	}
	lines := readable.Wrap(words, lineLetters, utf8.RuneCountInString)
	entry, err := options.Mosaic(TextFile, lettering(lines, face, colour))
	if err != nil {
		return Item{Err: err}
	}
	entry.Level.Name = name
	return Item{Label: name, Entries: []levels.Entry{entry}}
}

func boldFace() font.Face {
	// Neither can fail, as the font is built in.
	typeface, _ := opentype.Parse(gobold.TTF)
	face, _ := opentype.NewFace(typeface, &opentype.FaceOptions{Size: letterHeight, DPI: 72})
	return face
}

func checkLetters(text string, face font.Face) error {
	count := utf8.RuneCountInString(text)
	if count == 0 || count > mostLetters {
		return fmt.Errorf("found %s; expected from 1 to %d", readable.Count(count, "letter"), mostLetters)
	}
	var missing []string
	for _, letter := range text {
		name := fmt.Sprintf("%#U", letter)
		if _, ok := face.GlyphAdvance(letter); !ok && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
	}
	if missing != nil {
		return errors.New("the font lacks " + strings.Join(missing, ", ") + "; write the words in a PNG, and give that file instead")
	}
	return nil
}

// lettering draws lines on a transparent ground, in one colour or else those of a sunset.
func lettering(lines []string, face font.Face, colour color.NRGBA) image.Image {
	const spacing = letterHeight * 11 / 10
	width := 0
	for _, line := range lines {
		width = max(width, font.MeasureString(face, line).Ceil())
	}
	bounds := image.Rect(0, 0, width+letterHeight, (len(lines)+1)*spacing)
	letters := image.NewAlpha(bounds)
	for i, line := range lines {
		left := (bounds.Dx() - font.MeasureString(face, line).Ceil()) / 2
		pen := font.Drawer{Dst: letters, Src: image.Opaque, Face: face, Dot: fixed.P(left, (i+1)*spacing)}
		pen.DrawString(line)
	}
	img := image.NewRGBA(bounds)
	for x := range bounds.Dx() {
		along := func(from, to int) uint8 { return uint8(from + (to-from)*x/bounds.Dx()) }
		ink := image.NewUniform(cmp.Or(colour, color.NRGBA{along(150, 255), along(10, 100), along(210, 0), 255}))
		draw.DrawMask(img, image.Rect(x, 0, x+1, bounds.Dy()), ink, image.Point{}, letters, image.Pt(x, 0), draw.Src)
	}
	return img
}
