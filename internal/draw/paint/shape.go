package paint

import (
	"image/color"
	"math"

	"github.com/snake/snake/game"
)

// A surface is what shapes are drawn on: pixels, or an SVG file.
type surface interface {
	fill(s shape, c color.NRGBA)
}

// A point is measured in cells, from the top left corner of the board or of a tile.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(n float64) point { return point{p.x * n, p.y * n} }

func (p point) towards(q point, share float64) point { return p.plus(q.minus(p).times(share)) }

// middle is the centre of a tile.
var middle = point{0.5, 0.5}

func cornerOf(at game.Cell) point { return point{float64(at.Col - 1), float64(at.Row - 1)} }

func lerp(from, to, share float64) float64 { return from + (to-from)*share }

func clamp(share float64) float64 { return min(max(share, 0), 1) }

// A pose is a place and the way that it faces, clockwise from the right.
type pose struct {
	point
	angle float64
}

func angleOf(d game.Direction) float64 { return float64(d) * math.Pi / 2 }

// at returns the point that is so far ahead, and so far to the right.
func (p pose) at(ahead, aside float64) point {
	sin, cos := math.Sincos(p.angle)
	return point{p.x + ahead*cos - aside*sin, p.y + ahead*sin + aside*cos}
}

// moved is at, facing the same way.
func (p pose) moved(ahead, aside float64) pose { return pose{p.at(ahead, aside), p.angle} }

// A shape is a closed outline of quadratic curves. It starts where the first one ends.
type shape []curve

type curve struct{ control, end point }

func (s shape) lineTo(p point) shape { return append(s, curve{p, p}) }

// trace goes to f(from), and follows f from there in so many curves.
func (s shape) trace(f func(float64) point, from, to float64, curves int) shape {
	start := f(from)
	s = s.lineTo(start)
	step := (to - from) / float64(curves)
	for i := range curves {
		halfway := f(from + step*(float64(i)+0.5))
		end := f(from + step*float64(i+1))
		s = append(s, curve{start.towards(end, 0.5).towards(halfway, 2), end})
		start = end
	}
	return s
}

func polygon(corners ...point) shape {
	var s shape
	for _, corner := range corners {
		s = s.lineTo(corner)
	}
	return s
}

func box(left, top, right, bottom float64) shape {
	return polygon(point{left, top}, point{right, top}, point{right, bottom}, point{left, bottom})
}

func rim(centre pose, long, wide float64) func(float64) point {
	return func(angle float64) point { return centre.at(long*math.Cos(angle), wide*math.Sin(angle)) }
}

func oval(centre pose, long, wide float64) shape {
	return shape{}.trace(rim(centre, long, wide), 0, 2*math.Pi, 8)
}

func disc(centre point, radius float64) shape { return oval(pose{point: centre}, radius, radius) }

// ring cuts its hole by going round it the other way.
func ring(centre point, inner, outer float64) shape {
	return disc(centre, outer).trace(rim(pose{point: centre}, inner, inner), 2*math.Pi, 0, 8)
}

func star(centre pose, tips int, inner, outer float64) shape {
	var s shape
	step := math.Pi / float64(tips)
	for range tips {
		s = s.lineTo(centre.at(outer, 0))
		centre.angle += step
		s = s.lineTo(centre.at(inner, 0))
		centre.angle += step
	}
	return s
}

// squeezed returns a shape of which all that is ahead of a pose is only a share as far ahead.
func (s shape) squeezed(from pose, share float64) shape {
	squeeze := func(p point) point {
		offset := p.minus(from.point)
		ahead := offset.x*math.Cos(from.angle) + offset.y*math.Sin(from.angle)
		return pose{p, from.angle}.at(max(ahead, 0)*(share-1), 0)
	}
	result := make(shape, len(s))
	for i, c := range s {
		result[i] = curve{squeeze(c.control), squeeze(c.end)}
	}
	return result
}

// cross is an X with arms of a length and a half width.
func cross(centre pose, long, wide float64) shape {
	var s shape
	centre.angle += math.Pi / 4
	for range 4 {
		s = append(s, polygon(centre.at(long, -wide), centre.at(long, wide), centre.at(wide, wide))...)
		centre.angle += math.Pi / 2
	}
	return s
}

// A passage is the way through a tile: the direction in which it is entered, and that in which it is left.
type passage struct{ in, out game.Direction }

// A line gives the pose at each share of the way through a cell, from 0 to 1.
type line func(share float64) pose

// along is the passage's line, which is straight or a quarter circle.
func (p passage) along(share float64) pose {
	entry := pose{middle, angleOf(p.in)}.moved(-0.5, 0)
	side := 1.0
	switch p.out {
	case p.in, p.in.Opposite():
		return entry.moved(share, 0)
	case p.in.TurnLeft():
		side = -1
	}
	turned := share * math.Pi / 2
	return pose{entry.at(math.Sin(turned)/2, side*(1-math.Cos(turned))/2), entry.angle + side*turned}
}

// tube is a stretch of a line, with a half width that may vary.
func (l line) tube(from, to float64, width func(share float64) float64) shape {
	right := func(share float64) point { return l(share).at(0, width(share)) }
	left := func(share float64) point { return l(share).at(0, -width(share)) }
	return shape{}.trace(left, from, to, 3).trace(right, to, from, 3)
}

func even(width float64) func(float64) float64 { return func(float64) float64 { return width } }

// overlap is how far a shape reaches into the next cell, so that an SVG shows no seams.
const overlap = 0.02
