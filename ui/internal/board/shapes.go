package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// shapes is the style of pixel art. A snake or a wall takes the middle of a cell,
// and joins on to the next across a gap that otherwise keeps them apart.
type shapes struct{ *painter }

func (p shapes) draw() {
	p.view.pixels.reset(p.view.inside)
	p.paintCells(p.paintWall, p.paintGround, p.paintSlant, p.paintThings(looks.Fixture))
	border(p).paintFrame()
	serpents(p).paintGhost()
	p.paintCells(p.paintThings(looks.Marker), p.paintThings(looks.Food))
	serpents(p).paintSnakes()
	p.paintCells(p.roundOffFruit)
	p.canvas.drawRaster(&p.view.pixels)
	lines(p).drawLines()
	lettering(p).draw()
}

// paintCells finishes each layer before the next, as cells may share their gaps.
func (p shapes) paintCells(layers ...func(game.Cell)) {
	for _, paintCell := range layers {
		for at := range p.view.cells() {
			paintCell(at)
		}
	}
}

// DrawAlone draws a scene's snakes and food as pixel art, with no floor or frame.
func DrawAlone(c Canvas, s *scene.Scene, area term.Rect) {
	var view View
	p := shapes{view.newPainter(c, s, area)}
	p.view.pixels.reset(area)
	p.paintCells(p.paintThings(looks.Food))
	serpents(p).paintSnakes()
	c.drawRaster(&p.view.pixels)
}

func (p shapes) paintGround(at game.Cell) {
	content := p.scene.Content(at)
	if content == game.Wall {
		return
	}
	corner := p.view.corner(at)
	if content == game.Sealed {
		p.view.pixels.fill(corner, p.view.side(), p.view.side(), pixel{})
		return
	}
	ground := p.ground(at)
	if p.hasTiles() && !p.scene.Chessboard && p.view.margin(p.view.scale) > 0 {
		// A gap that two cells share is in neither's tile, or a snake would not run along the middle.
		p.view.pixels.fill(corner, p.view.side(), p.view.side(), pixel{colour: p.look.shade(p.look.Palette.Ground[0])})
		p.view.pixels.fill(corner.plus(1, 1), p.view.girth(), p.view.girth(), pixel{colour: ground})
	} else {
		p.view.pixels.fill(corner, p.view.side(), p.view.side(), pixel{colour: ground})
	}
	texture := func(m mark) pixel { return pixel{mark: m, colour: p.look.Colour(p.look.Palette.Floor), behind: ground} }
	switch {
	case content == game.Bare:
		p.view.pixels.set(p.middle(at), texture(ringMark))
	case p.isShaded(at):
		p.view.pixels.fill(corner, p.view.scale, p.view.scale, texture(shadeMark))
	case p.isPlain() && !p.hasTiles() && p.isDotted(at):
		p.view.pixels.set(p.middle(at), texture(dotMark))
	}
}
