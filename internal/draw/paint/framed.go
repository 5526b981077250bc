package paint

import (
	"image"
	"image/color"
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// A Frame is a part of a board on a page, with a border round it.
type Frame struct {
	First game.Cell       // at the top left
	Board image.Rectangle // where the cells go; a whole number of them
	Page  image.Point     // its size
	Width int             // of the border, in pixels
}

// A backdrop is a page with only its border, which is the same in frame after frame.
type backdrop struct {
	frame Frame
	open  scene.Sides
	image *image.Paletted
}

// NewPainterOn is [NewPainter] for a page of a given colour.
func NewPainterOn(page color.NRGBA, palette looks.Palette, cellSize int) *Painter {
	k := inksOf(palette)
	k.margin = page
	return newPainter(k, cellSize)
}

// PaintFrame paints a part of a board on a page. The border is dashed where the board goes on, or wraps.
func (p *Painter) PaintFrame(s *scene.Scene, f Frame) *image.Paletted {
	open := p.openSides(s, f)
	p.resize(image.Rectangle{Max: f.Page})
	copy(p.image.Pix, p.backdropFor(f, open).Pix)
	reach := f.Board
	if s.HasCrash() && open == 0 {
		reach = p.image.Rect // so that a bump on the border is seen whole
	}
	p.paint(s, f.First, f.Board, reach)
	return p.image
}

func (p *Painter) openSides(s *scene.Scene, f Frame) (open scene.Sides) {
	goesOn := [...]bool{
		game.Right: f.First.Col+f.Board.Dx()/p.size <= s.Cols,
		game.Down:  f.First.Row+f.Board.Dy()/p.size <= s.Rows,
		game.Left:  f.First.Col > 1,
		game.Up:    f.First.Row > 1,
	}
	for d := range game.Direction(4) {
		if s.Wrap || goesOn[d] {
			open = open.With(d)
		}
	}
	return open
}

func (p *Painter) backdropFor(f Frame, open scene.Sides) *image.Paletted {
	f.First = game.Cell{}
	if p.backdrop.image != nil && p.backdrop.frame == f && p.backdrop.open == open {
		return p.backdrop.image
	}
	page := image.NewPaletted(image.Rectangle{Max: f.Page}, p.raster.palette)
	p.backdrop = backdrop{f, open, page}
	p.raster.target = page
	p.raster.origin = point{}
	p.fillPixels(page.Rect, p.inks.margin)
	p.raster.fill(p.borderOf(f), p.inks.wall)
	outer := f.Board.Inset(-f.Width)
	sides := [...]image.Rectangle{
		game.Right: image.Rect(f.Board.Max.X, f.Board.Min.Y, outer.Max.X, f.Board.Max.Y),
		game.Down:  image.Rect(f.Board.Min.X, f.Board.Max.Y, f.Board.Max.X, outer.Max.Y),
		game.Left:  image.Rect(outer.Min.X, f.Board.Min.Y, f.Board.Min.X, f.Board.Max.Y),
		game.Up:    image.Rect(f.Board.Min.X, outer.Min.Y, f.Board.Max.X, f.Board.Min.Y),
	}
	for d := range game.Direction(4) {
		if open.Has(d) {
			p.dash(sides[d], f.Width)
		}
	}
	return page
}

// borderOf returns the outline of a border, which is round at the corners.
func (p *Painter) borderOf(f Frame) shape {
	radius := float64(f.Width) / float64(p.size)
	b := f.Board
	corners := [...]image.Point{b.Max, {b.Min.X, b.Max.Y}, b.Min, {b.Max.X, b.Min.Y}}
	var s shape
	for d := range game.Direction(4) {
		s = s.trace(rim(pose{p.inCells(corners[d]), angleOf(d)}, radius, radius), 0, math.Pi/2, 2)
	}
	return s
}

// dash cuts gaps in a side of the border.
func (p *Painter) dash(side image.Rectangle, width int) {
	gap := image.Rectangle{side.Min, side.Min.Add(image.Pt(2*width, 2*width))}
	step := image.Pt(3*width, 0)
	if side.Dy() > side.Dx() {
		step = image.Pt(0, 3*width)
	}
	for gap.Overlaps(side) {
		p.fillPixels(gap.Intersect(side), p.inks.margin)
		gap = gap.Add(step)
	}
}

func (p *Painter) fillPixels(r image.Rectangle, colour color.NRGBA) {
	index := p.raster.index(colour)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			p.raster.target.SetColorIndex(x, y, index)
		}
	}
}

func (p *Painter) inCells(pixel image.Point) point {
	return point{float64(pixel.X) / float64(p.size), float64(pixel.Y) / float64(p.size)}
}
