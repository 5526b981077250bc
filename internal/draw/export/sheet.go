package export

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
)

func encodePNG(picture Picture, style Style) ([]byte, error) {
	pixels, err := (&sheet{style: style, room: stillSize}).paint(picture)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, pixels)
	return file.Bytes(), err
}

// A ramp is the colours from the page's to an ink's, by their places in the palette.
type ramp [6]uint8

// A sheet paints pictures of one size as pixels.
type sheet struct {
	style Style
	room  size

	// These are made for the first picture.
	painter *paint.Painter
	ramps   []ramp // by ink
	image   *image.Paletted
}

func (s *sheet) prepare(p page) {
	s.style.Palette = s.style.paletteFor(p)
	s.painter = paint.NewPainter(s.style.Palette, p.boards[0].cell)
	s.image = image.NewPaletted(image.Rectangle{Max: p.size}, s.painter.Colours())
	inks := inksOf(s.style.Palette)
	for _, colour := range inks {
		s.ramps = append(s.ramps, s.newRamp(inks[pageInk], colour))
	}
}

func (s *sheet) newRamp(from, to color.NRGBA) (r ramp) {
	for i := range r {
		blend := looks.Mix(from, to, float64(i)/float64(len(r)-1))
		r[i] = uint8(s.image.Palette.Index(blend))
	}
	return r
}

// paint returns an image that holds until the next call.
func (s *sheet) paint(picture Picture) (*image.Paletted, error) {
	p, err := s.style.pageOf(picture, s.room)
	if err != nil {
		return nil, err
	}
	if s.image == nil {
		s.prepare(p)
	}
	blank := s.ramps[pageInk][0]
	for i := range s.image.Pix {
		s.image.Pix[i] = blank
	}
	for _, b := range p.boards {
		s.place(b)
	}
	for _, l := range p.lines {
		s.stamp(l.mask(), l.ink)
	}
	for _, l := range p.labels {
		s.write(l)
	}
	return s.image, nil
}

func (s *sheet) place(b board) {
	pixels := s.painter.Paint(&b.scene)
	for y := range pixels.Rect.Dy() {
		at := s.image.PixOffset(b.corner.X, b.corner.Y+y)
		copy(s.image.Pix[at:], pixels.Pix[y*pixels.Stride:][:pixels.Stride])
	}
}

func (s *sheet) write(l label) {
	face := faceOf(l.size)
	width := font.MeasureString(face, l.text).Ceil()
	switch l.anchor {
	case atMiddle:
		l.at.X -= width / 2
	case atEnd:
		l.at.X -= width
	}
	mask := image.NewAlpha(image.Rect(-1, -l.size, width+1, l.size/3).Add(l.at))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(l.at.X, l.at.Y)}
	pen.DrawString(l.text)
	s.stamp(mask, l.ink)
}

// stamp puts ink on the page through a mask.
func (s *sheet) stamp(mask *image.Alpha, colour ink) {
	colours := s.ramps[colour]
	for i, alpha := range mask.Pix {
		step := (int(alpha)*(len(colours)-1) + 127) / 255
		if step > 0 {
			s.image.SetColorIndex(mask.Rect.Min.X+i%mask.Stride, mask.Rect.Min.Y+i/mask.Stride, colours[step])
		}
	}
}
