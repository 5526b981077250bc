// Package paint paints a scene as pixels, or as SVG. It knows nothing of terminals.
package paint

import (
	"image"
	"image/color"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// A Painter paints scenes as pixels, in one theme and at one size. It is not safe for concurrent use.
//
// Most cells look like many others, so each look is painted once and then copied.
// Only the ends of the snakes and a few overlays are painted anew in each frame.
type Painter struct {
	inks   *inks
	size   int
	raster *raster
	tiles  map[tile][]uint8
	image  *image.Paletted

	backdrop backdrop
}

// A tile is the look of a cell, from the bottom up.
type tile struct {
	ground ground
	things stack
	mouths mouths
	ghost  ghostPiece
	piece  piece
}

func (a artist) tileAt(at game.Cell, figures []figure) tile {
	content := a.Content(at)
	t := tile{ground: a.groundAt(at, content), things: a.stackAt(at), ghost: a.ghostAt(at), piece: pieceAt(figures, at)}
	if content.IsPad() {
		t.mouths = a.mouthsAt(at, figures)
	}
	return t
}

// drawOnSquare draws all of a tile but its square.
func (a artist) drawOnSquare(on surface, t tile) {
	a.drawFeatures(on, t.ground)
	a.drawThings(on, t, true)
	a.drawGhost(on, t.ghost)
	a.drawThings(on, t, false)
	a.drawPiece(on, t.piece)
}

// NewPainter returns a painter of cells that are so many pixels wide, from 1 up.
// The palette should be a theme's for 256 colours.
func NewPainter(palette looks.Palette, cellSize int) *Painter {
	return newPainter(inksOf(palette), cellSize)
}

func newPainter(k *inks, cellSize int) *Painter {
	p := &Painter{inks: k, size: max(cellSize, 1), tiles: map[tile][]uint8{}}
	p.raster = &raster{size: float64(p.size), palette: p.inks.palette(), indices: map[color.NRGBA]uint8{}}
	p.image = image.NewPaletted(image.Rectangle{}, p.raster.palette)
	return p
}

// Colours returns the palette of every image, which has at most 255 colours.
func (p *Painter) Colours() color.Palette { return p.raster.palette }

// Surround returns the colours of a page around a board: its own, and those of plain and of dim text.
func Surround(p looks.Palette) (page, text, dim color.NRGBA) {
	k := inksOf(p)
	return k.margin, k.text, k.dim
}

// Paint paints a whole board. The image holds until the painter is next used.
func (p *Painter) Paint(s *scene.Scene) *image.Paletted {
	bounds := image.Rect(0, 0, s.Cols*p.size, s.Rows*p.size)
	p.resize(bounds)
	p.paint(s, game.Cell{Row: 1, Col: 1}, bounds, bounds)
	return p.image
}

func (p *Painter) resize(bounds image.Rectangle) {
	if p.image.Rect != bounds {
		p.image = image.NewPaletted(bounds, p.raster.palette)
	}
}

// paint fills a part of the image with cells. What is no tile may reach further.
func (p *Painter) paint(s *scene.Scene, first game.Cell, cells, reach image.Rectangle) {
	a := artist{Scene: s, things: s.Index(), inks: p.inks, size: p.size, surround: p.inCells(cells.Min.Sub(reach.Min))}
	figures := a.figures()
	for row := range cells.Dy() / p.size {
		for col := range cells.Dx() / p.size {
			look := a.tileAt(game.Cell{Row: first.Row + row, Col: first.Col + col}, figures)
			p.place(p.pixelsOf(a, look), image.Pt(col, row).Mul(p.size).Add(cells.Min))
		}
	}
	p.raster.target = p.image.SubImage(reach).(*image.Paletted)
	p.raster.origin = cornerOf(first).minus(p.inCells(cells.Min))
	a.drawFigures(p.raster, figures)
}

func (p *Painter) place(pixels []uint8, corner image.Point) {
	at := p.image.PixOffset(corner.X, corner.Y)
	for y := range p.size {
		copy(p.image.Pix[at+y*p.image.Stride:], pixels[y*p.size:][:p.size])
	}
}

func (p *Painter) pixelsOf(a artist, look tile) []uint8 {
	const mostBytes = 16 << 20
	pixels, ok := p.tiles[look]
	if ok {
		return pixels
	}
	if len(p.tiles)*p.size*p.size > mostBytes {
		clear(p.tiles)
	}
	p.raster.target = image.NewPaletted(image.Rect(0, 0, p.size, p.size), p.raster.palette)
	p.raster.origin = point{}
	a.drawSquare(p.raster, look.ground)
	a.drawOnSquare(p.raster, look)
	p.tiles[look] = p.raster.target.Pix
	return p.raster.target.Pix
}
