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
	for at := range p.cells() {
		p.drawSquare(at)
	}
	lines{p.painter}.drawLines()
	for at := range p.cells() {
		p.drawThings(at)
	}
	for seat := range p.scene.Snakes {
		if !p.WholeCells { // the editor has only their starts
			p.drawSegments(seat)
		}
		p.drawHead(seat)
	}
	pointers{p.painter}.drawCursors()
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
		if p.WholeCells { // only its maker needs to be told of it
			p.cover(at, p.sealedCell, p.ink(p.palette.Floor))
		}
	default:
		p.drawFloor(at)
	}
}

func (p squares) drawWall(at game.Cell) {
	style := p.ink(p.palette.Wall)
	switch {
	case p.colourless:
		p.cover(at, p.hatchedWall, style)
	case p.WholeCells && p.solid:
		p.cover(at, "  ", style.Reverse(true)) // which has no seams in any font
	default:
		p.cover(at, p.wallCell, style)
	}
}

// onFloor returns the style for a colour in a cell.
func (p squares) onFloor(at game.Cell, colour int) tcell.Style {
	return p.ink(colour).Background(p.ground(at))
}

func (p squares) drawFloor(at game.Cell) {
	content := p.scene.Content(at)
	style := p.onFloor(at, p.palette.Floor)
	if content == game.Bare {
		p.cover(at, p.bareCell, style)
		return
	}
	if p.isShaded(at) {
		p.cover(at, p.chessCell, style)
		return
	}
	p.cover(at, "  ", style)
	if content == game.Floor && p.isPlain() && !p.hasTiles() && p.isDotted(at) {
		p.stamp(at, p.floorCell, style)
	}
}

// drawThings draws what lies on the floor of a cell. A ghost passes over the fixtures, and under the rest.
func (p squares) drawThings(at game.Cell) {
	isHidden := false
	for thing := range p.things.At(at) {
		p.drawThing(thing)
		isHidden = looks.Of(thing).Layer > looks.Fixture
	}
	if p.isGhost(at) && !isHidden {
		p.stamp(at, p.ghostCell, p.onFloor(at, p.palette.Ash))
	}
}

func (p squares) drawThing(thing scene.Thing) {
	characters := p.characters(thing)
	style := p.thingStyle(thing).Background(p.ground(thing.At))
	switch {
	case characters.IsReversed:
		style = p.thingStyle(thing).Reverse(true)
		p.cover(thing.At, "  ", style)
	case looks.Of(thing).IsFruit: // whose blocks some fonts would smear
		style = style.Bold(false)
	}
	p.drawFigure(thing.At, characters.Figures.At(p.scale, looks.LetterOf(thing)), style)
}

// drawFigure draws rows of characters round the middle of a cell.
func (p squares) drawFigure(at game.Cell, rows []string, style tcell.Style) {
	x, y := p.Position(at)
	x -= (utf8.RuneCountInString(rows[0]) - 1) / 2
	y -= (len(rows) - 1) / 2
	for i, row := range rows {
		p.canvas.Glyphs(x, y+i, row, style)
	}
}
