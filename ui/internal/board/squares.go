package board

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// squares is the style in which cells are whole characters, as they are in the editor and in ASCII.
type squares struct{ *painter }

func (p squares) draw() {
	for at := range p.view.cells() {
		p.drawSquare(at)
	}
	lines(p).drawLines()
	for at := range p.view.cells() {
		p.drawThings(at)
	}
	for seat := range p.scene.Snakes {
		if !p.view.WholeCells { // the editor has only their starts
			p.drawSegments(seat)
		}
		p.drawHead(seat)
	}
	pointers(p).drawCursors()
}

// cover repeats two characters all over a cell.
func (p squares) cover(at game.Cell, glyphs string, style tcell.Style) {
	square := p.square(at)
	line := strings.Repeat(glyphs, square.W/2)
	for row := range square.H {
		p.canvas.Glyphs(square.X, square.Y+row, line, style)
	}
}

func (p squares) drawSquare(at game.Cell) {
	switch p.scene.Content(at) {
	case game.Wall:
		p.drawWall(at)
	case game.Sealed:
		if p.view.WholeCells { // only its maker needs to be told of it
			p.cover(at, p.look.sealedCell, p.look.Ink(p.look.Palette.Floor))
		}
	default:
		p.drawFloor(at)
	}
}

func (p squares) drawWall(at game.Cell) {
	style := p.look.Ink(p.look.Palette.Wall)
	switch {
	case p.look.IsColourless:
		p.cover(at, p.look.hatchedWall, style)
	case p.view.WholeCells && p.look.solid:
		p.cover(at, "  ", style.Reverse(true)) // which has no seams in any font
	default:
		p.cover(at, p.look.wallCell, style)
	}
}

// onFloor returns the style for a colour in a cell.
func (p squares) onFloor(at game.Cell, colour int) tcell.Style {
	return p.look.Ink(colour).Background(p.ground(at))
}

func (p squares) drawFloor(at game.Cell) {
	content := p.scene.Content(at)
	style := p.onFloor(at, p.look.Palette.Floor)
	if content == game.Bare {
		p.cover(at, p.look.bareCell, style)
		return
	}
	if p.isShaded(at) {
		p.cover(at, p.look.chessCell, style)
		return
	}
	p.cover(at, "  ", style)
	if content == game.Floor && p.isPlain() && !p.hasTiles() && p.isDotted(at) {
		p.stamp(at, p.look.floorCell, style)
	}
}

// drawThings draws what lies on the floor of a cell. A ghost passes over the fixtures, and under the rest.
func (p squares) drawThings(at game.Cell) {
	isHidden := false
	for thing := range p.things.At(at) {
		if !p.isCovered(thing) {
			p.drawThing(thing)
		}
		isHidden = looks.Of(thing).Layer > looks.Fixture
	}
	if p.isGhost(at) && !isHidden {
		p.stamp(at, p.look.ghostCell, p.onFloor(at, p.look.Palette.Ash))
	}
}

func (p squares) drawThing(thing scene.Thing) {
	characters := p.look.characters(thing)
	style := p.look.thingStyle(thing).Background(p.ground(thing.At))
	switch {
	case characters.IsReversed:
		style = p.look.thingStyle(thing).Reverse(true)
		p.cover(thing.At, "  ", style)
	case looks.Of(thing).IsFruit: // whose blocks some fonts would smear
		style = style.Bold(false)
	}
	p.drawFigure(thing.At, characters.Figures.At(p.view.scale, looks.LetterOf(thing)), style)
}

// drawFigure draws rows of characters round the middle of a cell.
func (p squares) drawFigure(at game.Cell, rows []string, style tcell.Style) {
	x, y := p.view.Position(at)
	x -= (utf8.RuneCountInString(rows[0]) - 1) / 2
	y -= (len(rows) - 1) / 2
	for i, row := range rows {
		p.canvas.Glyphs(x, y+i, row, style)
	}
}
