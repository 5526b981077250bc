package term

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/ansi/kitty"
	"github.com/mattn/go-sixel"
)

// Every command to kitty has q=2, so that it is not answered.
const deleteAllImages = "\x1b_Ga=d,d=A,q=2\x1b\\"

// An encoder turns parts of an image into escape sequences. It keeps its buffers from one to the next.
type encoder struct {
	out bytes.Buffer

	part  image.Paletted
	sixel *sixel.Encoder
	file  bytes.Buffer
	pool  onePool
}

// A onePool saves making a compressor for each PNG, which costs far more than a tile does.
type onePool struct{ buffer *png.EncoderBuffer }

func (p *onePool) Get() *png.EncoderBuffer  { return p.buffer }
func (p *onePool) Put(b *png.EncoderBuffer) { p.buffer = b }

// cut takes a part of an image, with only the colours that it uses, as each one has to be sent.
func (e *encoder) cut(from *image.Paletted, r image.Rectangle) {
	e.part = image.Paletted{
		Pix: e.part.Pix[:0], Palette: e.part.Palette[:0], Stride: r.Dx(), Rect: image.Rectangle{Max: r.Size()},
	}
	var places [256]int // in the new palette, counted from 1
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for _, index := range from.Pix[from.PixOffset(r.Min.X, y):][:r.Dx()] {
			if places[index] == 0 {
				e.part.Palette = append(e.part.Palette, colourAt(from.Palette, index))
				places[index] = len(e.part.Palette)
			}
			e.part.Pix = append(e.part.Pix, uint8(places[index]-1))
		}
	}
}

func colourAt(palette color.Palette, index uint8) color.Color {
	if index == noPixel {
		return color.NRGBA{}
	}
	return palette[index]
}

func (e *encoder) moveTo(x, y int) { e.out.WriteString(ansi.CursorPosition(x+1, y+1)) }

// writeSixel sends the part that was cut.
func (e *encoder) writeSixel() {
	if e.sixel == nil {
		e.sixel = sixel.NewEncoder(&e.out)
		e.sixel.Transparent = true // or the last band of six would reach into the row below
	}
	for i, colour := range e.part.Palette {
		e.part.Palette[i] = roundedUp(colour)
	}
	_ = e.sixel.Encode(&e.part) // a buffer takes every write
}

// roundedUp adds half a per cent. Sixel's colours are in whole ones, and the library rounds down.
func roundedUp(colour color.Color) color.Color {
	c := color.NRGBAModel.Convert(colour).(color.NRGBA)
	return color.NRGBA{R: min(c.R, 254) + 1, G: min(c.G, 254) + 1, B: min(c.B, 254) + 1, A: c.A}
}

// writeKitty sends the part that was cut, in place of any image with the same number.
func (e *encoder) writeKitty(id int) {
	e.deleteKitty(id) // or Ghostty keeps the old one's placement for ever
	e.file.Reset()
	packer := png.Encoder{CompressionLevel: png.DefaultCompression, BufferPool: &e.pool}
	_ = packer.Encode(&e.file, &e.part) // it is never empty
	payload := base64.StdEncoding.AppendEncode(nil, e.file.Bytes())
	options := fmt.Sprintf("a=T,f=100,i=%d,p=1,C=1,q=2", id)
	left := len(payload)
	for chunk := range slices.Chunk(payload, kitty.MaxChunkSize) {
		left -= len(chunk)
		if len(chunk) < len(payload) {
			options += fmt.Sprintf(",m=%d", min(left, 1))
		}
		e.out.WriteString(ansi.KittyGraphics(chunk, options))
		options = "q=2"
	}
}

func (e *encoder) deleteKitty(id int) {
	e.out.WriteString(ansi.KittyGraphics(nil, fmt.Sprintf("a=d,d=I,i=%d,q=2", id)))
}
