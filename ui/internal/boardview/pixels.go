package boardview

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

// A mark is what a half-height cell shows. Where one character must stand for
// two cells without colour, the later mark wins.
type mark int

const (
	noMark mark = iota
	bareMark
	pathMark
	wallMark
	bodyMark
	appleMark
	headMark
)

type character struct {
	main  rune
	style tcell.Style
}

func (ch character) draw(c Canvas, x, y int) { c.Glyph(x, y, ch.main, ch.style) }

type half struct {
	mark   mark
	colour tcell.Color
}

func (v *View) drawHalves(c Canvas) {
	for row := 0; row < v.rows; row += 2 {
		for col := range v.cols {
			at := game.Cell{Row: v.top + row + 1, Col: v.left + col + 1}
			upper, lower := v.half(c, at), v.half(c, at.Next(game.Down))
			if x, y := v.Position(at); c.solid && !c.colourless {
				colouredHalves(c, upper, lower).draw(c, x, y)
			} else {
				v.shapedHalves(c, upper, lower).draw(c, x, y)
			}
		}
	}
}

func (v *View) half(c Canvas, at game.Cell) half {
	ink := func(m mark, style tcell.Style) half {
		colour, _, _ := style.Decompose()
		return half{m, colour}
	}
	switch i, _ := v.Board.SegmentAt(at); v.Board.At(at) {
	case game.Body:
		if i == 0 {
			return half{headMark, c.headColour}
		}
		if i == v.Board.Length()-1 {
			return ink(bodyMark, c.Dim)
		}
		return half{bodyMark, c.lanes[v.way(at, v.Board.Segment(i-1))]}
	case game.Apple:
		return ink(appleMark, c.apple)
	case game.Wall:
		return ink(wallMark, c.wall)
	}
	if _, marked := v.overlay.path[at]; marked {
		return ink(pathMark, c.path)
	}
	if v.Board.At(at) == game.Bare {
		return ink(bareMark, c.floor)
	}
	return half{}
}

func colouredHalves(c Canvas, upper, lower half) character {
	const top, bottom, both = 1, 2, 3
	switch {
	case upper.mark == noMark && lower.mark == noMark:
		return character{main: ' '}
	case upper.mark == noMark:
		return character{main: c.halves[bottom], style: c.Normal.Foreground(lower.colour)}
	case upper.colour == lower.colour:
		return character{main: c.halves[both], style: c.Normal.Foreground(upper.colour)}
	}
	return character{main: c.halves[top], style: c.Normal.Foreground(upper.colour).Background(lower.colour)}
}

func (v *View) shapedHalves(c Canvas, upper, lower half) character {
	shown, which := upper, 1
	switch {
	case lower.mark > upper.mark:
		shown, which = lower, 2
	case lower.mark == upper.mark:
		which = 3
	}
	style := c.Normal.Foreground(shown.colour)
	switch shown.mark {
	case headMark:
		return character{main: c.smallHeads[v.Board.Heading()], style: c.head}
	case appleMark:
		return character{main: c.appleHalves[which], style: style}
	case bodyMark:
		return character{main: c.halves[which], style: style}
	case wallMark:
		return character{main: c.wallHalves[which], style: style}
	case bareMark:
		return character{main: rune(" `,;"[which]), style: style}
	case pathMark:
		return character{main: rune(" '.:"[which]), style: style}
	}
	return character{main: ' '}
}
