package export

import (
	"fmt"
	"image/color"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/system/readable"
)

// An ink is a colour of a page, whatever the theme.
type ink int

const (
	pageInk ink = iota
	plainInk
	dimInk
	snakeInk // and after it, those of three more racers
)

func inksOf(p looks.Palette) []color.NRGBA {
	page, text, dim := paint.Surround(p)
	inks := []color.NRGBA{pageInk: page, plainInk: text, dimInk: dim}
	for _, number := range p.Racers() {
		inks = append(inks, looks.RGB(number))
	}
	return inks
}

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, _ := opentype.Parse(gomedium.TTF) // every test draws with it
	return parsed
})

func faceOf(size int) font.Face {
	options := opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingFull}
	face, _ := opentype.NewFace(typeface(), &options) // it has no way to fail
	return face
}

// checkLetters names the first that would be painted as an empty box.
func checkLetters(text string) error {
	for _, letter := range readable.Text(strings.Join(strings.Fields(text), " ")) {
		if glyph, _ := typeface().GlyphIndex(nil, letter); glyph == 0 {
			return fmt.Errorf("the caption's font has no %q; an .svg can have any letter", letter)
		}
	}
	return nil
}

// textWidth allows a little more than our letters take, as an SVG is shown in its reader's.
func textWidth(text string, size int) int {
	return font.MeasureString(faceOf(size), text).Ceil() * 11 / 10
}

func shorten(text string, width, size int) string {
	letters := []rune(text)
	letters = letters[:min(len(letters), max(width, 0))]
	for len(letters) > 0 && textWidth(text, size) > width {
		letters = letters[:len(letters)-1]
		text = string(letters) + "…"
	}
	return text
}

// wrap breaks a word only if it is longer than a line.
func wrap(text string, width, size int) []string {
	measure := func(words string) int { return textWidth(words, size) }
	var pieces []string
	for _, word := range strings.Fields(text) {
		start, isLong := 0, measure(word) > width
		for at, letter := range word {
			if isLong && at > start && measure(word[start:at]+string(letter)) > width {
				pieces, start = append(pieces, word[start:at]), at
			}
		}
		pieces = append(pieces, word[start:])
	}
	return readable.Wrap(pieces, width, measure)
}
