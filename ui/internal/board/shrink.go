package board

import (
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// mostPlotted bounds the work for a snake or for the apples of a shrunk board.
const mostPlotted = 4000

// strideFor returns how many cells each way must share a pixel. A mosaic takes all the room that there is, as it has no lanes to keep.
func (v *View) strideFor(s *scene.Scene, inside term.Rect) float64 {
	if !v.Whole || v.scale != dotScale || inside.W == 0 || inside.H == 0 {
		return 1
	}
	stride := max(float64(s.Cols)/float64(inside.W), float64(s.Rows)/float64(2*inside.H), 1)
	if s.Mosaic == nil || stride == 1 {
		return math.Ceil(stride)
	}
	return stride + 1e-9 // so that no rounding makes a pixel too many
}

func (v *View) isShrunk() bool { return v.stride > 1 }

// shrunk returns how many of some rows or columns are drawn.
func (v *View) shrunk(cells int) int { return int(math.Ceil(float64(cells) / max(v.stride, 1))) }

// unshrunk returns how many rows or columns some pixels hold.
func (v *View) unshrunk(pixels int) int { return int(float64(pixels) * max(v.stride, 1)) }

// sample returns the row or column that is drawn at an index.
// They are odd and even in turn, so that lanes still look like lanes.
func (v *View) sample(index, cells int) int {
	first := v.unshrunk(index)
	return min(first+(first+index)%2+1, cells)
}

// paintUnsampled paints what is too thin or too small for the samples to be sure of.
func (p dots) paintUnsampled() {
	for _, at := range cornersOf(p.scene) {
		if p.scene.IsLeftOut(at) {
			p.plot(at, p.look.pixel(leftOutMark, p.look.Palette.Bonus))
		}
	}
	p.plotThings()
	for seat, snake := range p.scene.Snakes {
		step := divideUp(snake.Length(), mostPlotted)
		// Counting by when they were laid picks the same segments after a move.
		for segment := max(snake.Moves, 0) % step; segment < snake.Length(); segment += step {
			p.plot(snake.Segment(segment), p.snakeDot(seat, segment))
		}
	}
	for at := range p.scene.SomeApples(mostPlotted) {
		p.plot(at, p.topThing(at))
	}
}

// plotThings plots those that are listed, and the path.
func (p dots) plotThings() {
	for _, thing := range p.scene.Things {
		p.plot(thing.At, p.look.thingPixel(thing))
	}
	for _, at := range p.scene.Path {
		p.plot(at, p.look.pixel(pathMark, p.look.Palette.Path))
	}
}

// plot paints the pixel of a cell, unless that shows something as important already.
func (p dots) plot(at game.Cell, ink pixel) {
	place := p.view.corner(at)
	if p.view.shows(at) && ink.mark > p.view.pixels.at(place).mark {
		p.view.pixels.set(place, ink)
	}
}

// cornersOf returns a board's, which is where the cycle of an odd board leaves a cell out.
func cornersOf(s *scene.Scene) []game.Cell {
	rows, cols := s.Rows, s.Cols
	return []game.Cell{{Row: 1, Col: 1}, {Row: 1, Col: cols}, {Row: rows, Col: 1}, {Row: rows, Col: cols}}
}
