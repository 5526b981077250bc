package looks

import (
	"math"
	"slices"

	"github.com/snake/snake/game"
)

// A Part is one outline of a shape, in a cell that is 1 wide and high.
type Part struct {
	Ink     Ink
	Corners []Point
	// IsCurved has a curve from each even corner to the next, through the odd one between them.
	IsCurved bool
}

// A Point is measured from the top left corner of a cell.
type Point struct{ X, Y float64 }

// An Ink is the colour of a part.
type Ink uint8

// The inks.
const (
	Own    Ink = iota // the thing's colour
	Shadow            // darker
	Deep              // darker still
	Glow              // lighter
	Shine             // lighter still
	Leaf
	Page // as round the board
)

// polygon takes the x and y of each corner in turn.
func polygon(ink Ink, coordinates ...float64) Part {
	part := Part{Ink: ink}
	for pair := range slices.Chunk(coordinates, 2) {
		part.Corners = append(part.Corners, Point{pair[0], pair[1]})
	}
	return part
}

func bar(ink Ink, left, top, right, bottom float64) Part {
	return polygon(ink, left, top, right, top, right, bottom, left, bottom)
}

// facing turns a part that faces right.
func (p Part) facing(d game.Direction) Part {
	p.Corners = slices.Clone(p.Corners)
	for range d {
		for i, corner := range p.Corners {
			p.Corners[i] = Point{1 - corner.Y, corner.X}
		}
	}
	return p
}

// curve follows an outline once round, in so many pieces.
func curve(ink Ink, pieces int, outline func(angle float64) Point) Part {
	part := Part{Ink: ink, IsCurved: true}
	for i := range 2*pieces + 1 {
		part.Corners = append(part.Corners, outline(math.Pi*float64(i)/float64(pieces)))
	}
	return part
}

// oval has two radii, and is turned clockwise by an angle.
func oval(x, y, long, wide, turned float64, ink Ink) Part {
	sin, cos := math.Sincos(turned)
	return curve(ink, 8, func(angle float64) Point {
		ahead, aside := long*math.Cos(angle), wide*math.Sin(angle)
		return Point{x + ahead*cos - aside*sin, y + ahead*sin + aside*cos}
	})
}

// fruit is a disc with a dent for the stalk, and a slighter one below.
func fruit(x, y, radius float64, ink Ink) Part {
	return curve(ink, 16, func(angle float64) Point {
		angle -= math.Pi // from the top
		dents := 0.24*math.Exp(-9*angle*angle) + 0.1*math.Exp(-12*math.Pow(math.Abs(angle)-math.Pi, 2))
		return Point{x + radius*(1-dents)*math.Sin(angle), y - radius*(1-dents)*math.Cos(angle)}
	})
}

// star has five tips, and stands upright.
func star(x, y, inner, outer float64, ink Ink) Part {
	part := Part{Ink: ink}
	for i := range 10 {
		radius := [...]float64{outer, inner}[i%2]
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		part.Corners = append(part.Corners, Point{x + radius*sin, y - radius*cos})
	}
	return part
}
