package boardview

import (
	"math"

	"github.com/snake/snake/game"
)

// gap returns how many pixels lie between two lanes of the snake.
func gap(scale int) int { return max(scale/3, 1) }

// margin returns the pixel that an odd gap adds to a board, so that it has one on every side.
func margin(scale int) int {
	if scale <= glyphed {
		return 0
	}
	return gap(scale) % 2
}

// A point is a cell's top left pixel, or a place between two of those.
type point struct{ x, y int }

func (v *View) corner(at game.Cell) point {
	return point{(at.Col - 1) * v.scale, (at.Row - 1) * v.scale}
}

// side returns the width of a cell with its share of the margin.
func (v *View) side() int { return v.scale + margin(v.scale) }

// disc paints one in the middle of the cell at a point. Its diameter should be even or odd as the side is.
func (v *View) disc(p point, diameter int, ink pixel) {
	inset := (v.side() - diameter) / 2
	for i := range diameter * diameter {
		x, y := i%diameter, i/diameter
		if across, down := 2*x+1-diameter, 2*y+1-diameter; across*across+down*down <= max(diameter*diameter-2, 0) {
			v.pixels.set(p.x+inset+x, p.y+inset+y, ink)
		}
	}
}

// paintShapes paints the board at the scales that have room for curves.
func (v *View) paintShapes(c Canvas) {
	b := v.Board
	v.eachCell(func(at game.Cell, p point) { v.paintGround(c, at, p) })
	v.eachCell(func(at game.Cell, p point) {
		if b.At(at) == game.Wall {
			v.pixels.fill(p.x, p.y, v.side(), v.side(), ink(wallMark, c.wall))
		}
	})
	if below := v.rows*v.scale + margin(v.scale); !b.Rules().Wrap {
		v.pixels.fill(0, below, v.pixels.w, 1, ink(wallMark, c.wall)) // the half row above the frame
	}
	v.eachCell(func(at game.Cell, p point) { v.paintRoute(c, at, p) })
	if v.Ghost != nil {
		v.paintGhost(c)
	}
	if v.Bonus != (game.Cell{}) {
		v.paintBonus(c, v.corner(v.Bonus))
	}
	for apple := range b.Apples() {
		v.paintApple(c, v.corner(apple))
	}
	if v.Blurred && v.scale >= blurrable {
		v.paintBlur(c)
	} else {
		v.eachSnake(c, (*View).paintSnake)
	}
}

func (v *View) eachCell(paint func(game.Cell, point)) {
	for i := range v.rows * v.cols {
		at := game.Cell{Row: i/v.cols + 1, Col: i%v.cols + 1}
		paint(at, v.corner(at))
	}
}

func (v *View) paintGround(c Canvas, at game.Cell, p point) {
	tile := (at.Row + at.Col) % 2
	if v.Board.At(at) == game.Sealed {
		v.pixels.fill(p.x, p.y, v.side(), v.side(), pixel{})
		return
	}
	v.pixels.fill(p.x, p.y, v.side(), v.side(), pixel{noMark, c.ground[tile]})
	if !c.hasGround && tile == 0 {
		v.pixels.set(p.x+v.side()/2, p.y+v.side()/2, ink(dotMark, c.floor))
	}
	for i := 0; v.Board.IsBare(at) && i < v.scale*v.scale; i++ {
		if x, y := p.x+i%v.scale, p.y+i/v.scale; (x+y)%3 == 0 {
			v.pixels.set(x, y, ink(bareMark, c.floor))
		}
	}
}

// paintRoute draws a line from the middle of a cell toward the next.
func (v *View) paintRoute(c Canvas, at game.Cell, p point) {
	d, marked := v.overlay.at(at)
	step := game.Cell{}.Next(d)
	for i := 0; marked && i < v.scale-1; i++ {
		v.pixels.set(p.x+v.side()/2+i*step.Col, p.y+v.side()/2+i*step.Row, ink(pathMark, c.path))
	}
}

func (v *View) paintApple(c Canvas, p point) {
	diameter := v.side()
	if v.scale > 4 {
		diameter -= 2
	}
	inset, middle := (v.side()-diameter)/2, v.side()/2
	v.disc(p, diameter, ink(appleMark, c.apple))
	if diameter > 3 && c.solid && !c.colourless {
		v.pixels.fill(p.x+inset+diameter/4, p.y+inset+diameter/3, 1, max(diameter/4, 1), pixel{appleMark, c.shine})
	}
	top := max(inset-1, 0)
	v.pixels.fill(p.x+middle, p.y+top, max(diameter/3, 1), 1, pixel{appleMark, c.leaf})
	v.pixels.fill(p.x+middle, p.y+top, 1, 1+diameter/7, pixel{appleMark, c.leaf})
}

// paintBonus draws a diamond.
func (v *View) paintBonus(c Canvas, p point) {
	side := v.side()
	for i := range side * side {
		if across, down := 2*(i%side)+1-side, 2*(i/side)+1-side; max(across, -across)+max(down, -down) <= side {
			v.pixels.set(p.x+i%side, p.y+i/side, ink(bonusMark, c.bonus))
		}
	}
}

// paintSparks draws eight that fly out from a point.
func (v *View) paintSparks(c Canvas, p point) {
	radius := float64(v.scale) * (0.7 + v.Progress*0.8)
	for i := range 8 {
		sin, cos := math.Sincos((float64(i) + 0.5) * math.Pi / 4)
		v.pixels.set(p.x+v.side()/2+int(radius*cos), p.y+v.side()/2+int(radius*sin), ink(pathMark, c.bonus))
	}
}
