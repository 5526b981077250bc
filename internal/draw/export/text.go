package export

import (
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
)

func inksOf(p looks.Palette) []color.NRGBA {
	page, text, dim := paint.Surround(p)
	return []color.NRGBA{pageInk: page, plainInk: text, dimInk: dim}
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

func wrap(text string, width, size int) []string {
	lines := readable.Wrap(strings.Fields(text), width, func(words string) int { return textWidth(words, size) })
	for i, line := range lines {
		lines[i] = shorten(line, width, size)
	}
	return lines
}
