package export

import (
	"image"
	"image/color"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
)

// A ramp is the colours from the page's to a text's, by their places in the palette.
type ramp [6]uint8

// A sheet paints stills of one layout as pixels.
type sheet struct {
	layout
	painter   *paint.Painter
	face      font.Face
	text, dim ramp
	image     *image.Paletted
}

func newSheet(l layout, palette looks.Palette) (*sheet, error) {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		return nil, err
	}
	s := &sheet{layout: l, painter: paint.NewPainter(palette, l.cell)}
	s.image = image.NewPaletted(l.page, s.painter.Colours())
	page, text, dim := paint.Surround(palette)
	s.text = s.newRamp(page, text)
	s.dim = s.newRamp(page, dim)
	options := opentype.FaceOptions{Size: float64(l.textSize), DPI: 72, Hinting: font.HintingFull}
	s.face, err = opentype.NewFace(typeface, &options)
	return s, err
}

func (s *sheet) newRamp(from, to color.NRGBA) (r ramp) {
	for i := range r {
		channel := func(a, b uint8) uint8 { return uint8(int(a) + (int(b)-int(a))*i/(len(r)-1)) }
		blend := color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 255}
		r[i] = uint8(s.image.Palette.Index(blend))
	}
	return r
}

// paint returns an image that holds until the next call.
func (s *sheet) paint(still Still) *image.Paletted {
	for i := range s.image.Pix {
		s.image.Pix[i] = s.text[0]
	}
	board := s.painter.Paint(&still.Scene)
	for y := range s.board.Dy() {
		at := s.image.PixOffset(s.board.Min.X, s.board.Min.Y+y)
		copy(s.image.Pix[at:], board.Pix[y*board.Stride:][:board.Stride])
	}
	for _, l := range s.labels(still) {
		s.write(l)
	}
	return s.image
}

func (s *sheet) write(l label) {
	width := font.MeasureString(s.face, l.text).Ceil()
	switch l.anchor {
	case atMiddle:
		l.at.X -= width / 2
	case atEnd:
		l.at.X -= width
	}
	mask := image.NewAlpha(image.Rect(-1, -s.textSize, width+1, s.textSize/3).Add(l.at))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: s.face, Dot: fixed.P(l.at.X, l.at.Y)}
	pen.DrawString(l.text)
	colours := s.text
	if l.isDim {
		colours = s.dim
	}
	for i, alpha := range mask.Pix {
		step := (int(alpha)*(len(colours)-1) + 127) / 255
		if step > 0 {
			s.image.SetColorIndex(mask.Rect.Min.X+i%mask.Stride, mask.Rect.Min.Y+i/mask.Stride, colours[step])
		}
	}
}
