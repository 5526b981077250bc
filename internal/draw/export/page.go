package export

import (
	"fmt"
	"image"
	"strings"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/system/readable"
)

// A page is a picture that has been laid out, in pixels. Every format draws it in the same way.
type page struct {
	size   image.Point
	boards []board
	lines  []line
	labels []label

	title    string // for those who cannot see it
	textSize int
	isSlide  bool
}

// A board is a scene in its place.
type board struct {
	scene  scene.Scene
	corner image.Point
	cell   int
}

func (b board) bounds() image.Rectangle {
	return image.Rect(0, 0, b.scene.Cols*b.cell, b.scene.Rows*b.cell).Add(b.corner)
}

// A label is a text, with its place on its baseline.
type label struct {
	text   string
	at     image.Point
	anchor anchor
	size   int
	ink    ink
}

// An anchor is the part of a text that is at its place, as SVG calls it.
type anchor string

const (
	atStart  anchor = "start"
	atMiddle anchor = "middle"
	atEnd    anchor = "end"
)

// A size is the room for a board, and the largest cell, in pixels.
type size struct {
	width, height, cell int
	isPageWidth         bool // the width is exactly that of the whole page
	hasOwnCaption       bool // the picture adds its own words, and not a person's
}

var (
	stillSize  = size{width: 1200, height: 900, cell: 64}
	mosaicSize = size{width: 1140, height: 640} // the least in which its coils can be seen
	filmSize   = size{width: 720, height: 480, cell: 40}
)

// cellFor returns the largest at which a scene fits.
func (room size) cellFor(s scene.Scene) int {
	return max(min(room.width/s.Cols, room.height/s.Rows, room.cell), 1)
}

// pageOf lays out a picture and its caption.
func (s Style) pageOf(picture Picture, room size) (page, error) {
	if s.Width > 0 {
		room = size{width: s.Width, height: 2 * s.Width, cell: s.Width, isPageWidth: true}
	}
	room.hasOwnCaption = s.Caption == nil
	p := picture.layOut(room)
	if p.size.X > room.width && room.isPageWidth || p.boards[0].corner.X < 0 {
		return p, fmt.Errorf("a width of %d pixels is too little for so many cells; give a larger --width", room.width)
	}
	if s.Caption != nil {
		p.addCaption(*s.Caption)
	}
	return p, nil
}

// paletteFor gives a mosaic its page, and makes a slide's cells and its line plain from the back of a room.
func (s Style) paletteFor(p page) looks.Palette {
	palette := s.Palette.For(p.boards[0].scene.Mosaic)
	if !p.isSlide {
		return palette
	}
	palette.Ground[1], palette.Thread = palette.Lane, palette.Snakes[0].Head
	if looks.RGB(palette.Page).G > 128 {
		palette.Ground = [2]int{palette.Lane, palette.Page} // so that a corner is dark on any page
	}
	return palette
}

func (p *page) write(text string, x, y int, a anchor, colour ink) {
	p.labels = append(p.labels, label{readable.Text(text), image.Pt(x, y), a, p.textSize, colour})
}

// addLine makes room for a line of the caption, and returns its baseline.
func (p *page) addLine() int {
	p.size.Y += p.textSize * 3 / 2
	return p.size.Y - p.textSize*9/10
}

// addCaption takes as many lines as the words need.
func (p *page) addCaption(text string) {
	p.title = strings.TrimSpace(text)
	for _, line := range p.wrapped(text) {
		p.write(line, p.size.X/2, p.addLine(), atMiddle, plainInk)
	}
}

func (p *page) wrapped(text string) []string { return wrap(text, p.size.X-2*p.textSize, p.textSize) }
