package lesson

import (
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

// MaxDrawnSide is the greatest side worth giving to [Draw].
const MaxDrawnSide = 500

// roomyCols is the most columns that fit in 80 characters when drawn large.
const roomyCols = 19

// glyphs are the characters of a drawing.
type glyphs struct {
	lines                    looks.Lines
	arrows, facing           []rune // by direction
	floor, wall, dark, light rune
	mark                     rune
}

var (
	boxGlyphs = glyphs{
		lines: looks.ThinLines, arrows: []rune("▶▼◀▲"), facing: []rune("↔↕↔↕"),
		floor: '·', wall: '█', dark: '■', light: '□', mark: '×',
	}
	asciiGlyphs = glyphs{
		lines: looks.Lines([]rune(" -|+--++|+|+++++")), arrows: []rune(">v<^"), facing: []rune("****"),
		floor: '.', wall: '#', dark: '@', light: 'o', mark: 'x',
	}
)

func glyphsFor(ascii bool) glyphs {
	if ascii {
		return asciiGlyphs
	}
	return boxGlyphs
}

// Draw returns a scene's cycle, walls, marks and chessboard as lines of text.
func Draw(picture scene.Scene, ascii bool) string {
	s := newSheet(picture, ascii)
	s.drawBoard()
	return s.String()
}

// A sheet is a drawing in the making. It has a margin, for lines that leave the board.
type sheet struct {
	glyphs
	scene        scene.Scene
	across, down int // characters from one cell to the next
	everyArrow   bool
	text         [][]rune
}

func newSheet(picture scene.Scene, ascii bool) *sheet {
	s := &sheet{glyphs: glyphsFor(ascii), scene: picture, across: 4, down: 2}
	if picture.Cols > roomyCols {
		s.across = 2
		s.down = 1
	}
	for range picture.Rows*s.down + 1 {
		s.text = append(s.text, []rune(strings.Repeat(" ", picture.Cols*s.across+1)))
	}
	return s
}

func (s *sheet) position(at game.Cell) (x, y int) {
	return (at.Col-1)*s.across + s.across/2, (at.Row-1)*s.down + s.down/2
}

// put writes a character some way from the middle of a cell.
func (s *sheet) put(at game.Cell, d game.Direction, distance int, r rune) {
	x, y := s.position(at)
	step := game.Cell{}.Next(d)
	s.text[y+distance*step.Row][x+distance*step.Col] = r
}

func (s *sheet) label(at game.Cell, r rune) { s.put(at, game.Right, 0, r) }

// reach returns how far it is from the middle of a cell to one of its sides.
func (s *sheet) reach(d game.Direction) int {
	if d == game.Left || d == game.Right {
		return s.across / 2
	}
	return s.down / 2
}

func (s *sheet) drawBoard() {
	for at := range game.Cells(s.scene.Rows, s.scene.Cols) {
		s.drawCell(at)
	}
	// Arrowheads come second, as two cells share the place between them.
	for at := range game.Cells(s.scene.Rows, s.scene.Cols) {
		s.drawArrow(at)
	}
	for _, at := range s.scene.Marks {
		s.label(at, s.mark)
	}
}

func (s *sheet) drawCell(at game.Cell) {
	sides := s.scene.CycleSides(at)
	for d := range game.Direction(4) {
		for distance := 1; sides.Has(d) && distance <= s.reach(d); distance++ {
			s.put(at, d, distance, s.lines[scene.Straight(d)])
		}
	}
	switch {
	case s.isWall(at):
		s.drawWall(at)
	case sides != 0:
		s.label(at, s.lines[through(sides)])
	case !s.scene.Chessboard:
		s.label(at, s.floor)
	case isDark(at):
		s.label(at, s.dark)
	default:
		s.label(at, s.light)
	}
}

func isDark(at game.Cell) bool { return (at.Row+at.Col)%2 == 0 }

// through draws a loose end right across its cell.
func through(sides scene.Sides) scene.Sides {
	for d := range game.Direction(4) {
		if sides == scene.Sides(0).With(d) {
			return scene.Straight(d)
		}
	}
	return sides
}

func (s *sheet) isWall(at game.Cell) bool {
	return at.IsWithin(s.scene.Rows, s.scene.Cols) && s.scene.Content(at) == game.Wall
}

// drawWall joins a wall to those on its right and below.
func (s *sheet) drawWall(at game.Cell) {
	right, below := at.Next(game.Right), at.Next(game.Down)
	s.fillWall(at, at)
	if s.isWall(right) {
		s.fillWall(at, right)
	}
	if s.isWall(below) {
		s.fillWall(at, below)
	}
	if s.isWall(right) && s.isWall(below) && s.isWall(below.Next(game.Right)) {
		s.fillWall(at, below.Next(game.Right))
	}
}

func (s *sheet) fillWall(from, to game.Cell) {
	left, top := s.position(from)
	right, bottom := s.position(to)
	spread := s.across/2 - 1
	for y := top; y <= bottom; y++ {
		for x := left - spread; x <= right+spread; x++ {
			s.text[y][x] = s.wall
		}
	}
}

func (s *sheet) drawArrow(at game.Cell) {
	sides := s.scene.CycleSides(at)
	if sides == 0 {
		return
	}
	d, _ := s.scene.Cycle(at)
	back, isFollowed := s.scene.Cycle(s.scene.Beside(at, d))
	// A small drawing has no room between rows, so there a head takes the place of a straight line.
	hasRoom := s.reach(d) > 0 || sides.Has(d.Opposite())
	spacing := 4 / s.down
	switch {
	case !hasRoom:
	case isFollowed && back == d.Opposite():
		s.put(at, d, s.reach(d), s.facing[d])
	case s.everyArrow || (at.Row+at.Col)%spacing == 0:
		s.put(at, d, s.reach(d), s.arrows[d])
	}
}

func (s *sheet) String() string {
	var text strings.Builder
	for _, line := range s.text {
		text.WriteString(strings.TrimRight(string(line), " "))
		text.WriteByte('\n')
	}
	return strings.Trim(text.String(), "\n") + "\n"
}
