package looks

import (
	"image/color"
	"math"
	"slices"
)

const (
	leastContrast = 2.2 // of a snake with the floor, as a ratio of luminances
	leastDistance = 130 // between colours that must be told apart
)

// Dyed returns the palette with the first snake in a colour, or in the nearest that shows on
// the floor and is among so many colours. A zero colour leaves the theme's.
func (p Palette) Dyed(colour color.NRGBA, colours int) Palette {
	if colour.A == 0 {
		return p
	}
	d := dyer{floor: RGB(p.Page), colours: colours}
	if colours >= 256 {
		d.floor = RGB(p.Ground[1])
	}
	old, skin := p.Snakes[0], d.skin(colour)
	// Whatever would now pass for the snake takes a colour that the snake gave up.
	spares := slices.Concat(old.Body, []int{old.Head, p.Apple, p.Bonus, p.Path, p.Text})
	skin.Head = firstUnlike(skin.Body, slices.Concat([]int{skin.Head, old.Head, p.Text}, spares))
	p.Snakes[0] = skin
	taken := append([]int{skin.Head}, skin.Body...)
	p.Apple = firstUnlike(taken, append([]int{p.Apple}, spares...))
	if isLikeAny(skin.Body, p.Bonus) {
		p.Bonus = firstUnlike(append([]int{p.Apple}, skin.Body...), spares)
	}
	if slices.Contains(taken, p.Wall) {
		p.Wall = firstUnlike(append(taken, p.Apple), spares)
	}
	if rival := &p.Snakes[1]; isLikeAny(skin.Body[:1], rival.Body[0]) {
		rival.Head, rival.Body, rival.Lanes = old.Head, old.Body, old.Lanes
	}
	return p
}

// A dyer makes the colours of a snake for one floor and one display.
type dyer struct {
	floor   color.NRGBA
	colours int
}

func (d dyer) skin(colour color.NRGBA) Skin {
	far := RGB(15)
	if luminance(d.floor) > 0.5 {
		far = RGB(0)
	}
	for contrast(colour, d.floor) < leastContrast {
		colour = Mix(colour, far, 0.05)
	}
	// The bands go whichever way has more room.
	towards := far
	if contrast(colour, far) < contrast(colour, d.floor)/3 {
		towards = d.floor
	}
	shade := func(share float64) int { return d.number(Mix(colour, towards, share)) }
	return Skin{
		Head:  d.number(Mix(colour, far, 0.75)),
		Body:  []int{shade(0), shade(0.12), shade(0.24)},
		Lanes: [4]int{shade(0), shade(0), shade(0.4), shade(0.4)},
	}
}

// number returns the nearest colour that the display has, and that shows on the floor.
func (d dyer) number(colour color.NRGBA) int {
	if d.colours >= AllColours {
		return Exact(colour)
	}
	first, end := 0, min(max(d.colours, 8), firstOfCube)
	if d.colours >= 256 {
		first, end = firstOfCube, 256 // terminals differ over the first sixteen
	}
	best, least := first, math.Inf(1)
	for number := first; number < end; number++ {
		if gap := distance(RGB(number), colour); gap < least && contrast(RGB(number), d.floor) >= leastContrast {
			best, least = number, gap
		}
	}
	return best
}

// firstUnlike returns the first choice that cannot be mistaken for any colour that is taken.
func firstUnlike(taken, choices []int) int {
	return choices[max(slices.IndexFunc(choices, func(choice int) bool { return !isLikeAny(taken, choice) }), 0)]
}

func isLikeAny(taken []int, number int) bool {
	return slices.ContainsFunc(taken, func(other int) bool { return distance(RGB(other), RGB(number)) < leastDistance })
}

// distance weighs the channels roughly as the eye does. From black to white is 765.
func distance(a, b color.NRGBA) float64 {
	red, green, blue := float64(a.R)-float64(b.R), float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)
	return math.Sqrt(3*red*red + 4*green*green + 2*blue*blue)
}

func contrast(a, b color.NRGBA) float64 {
	ratio := (luminance(a) + 0.05) / (luminance(b) + 0.05)
	return max(ratio, 1/ratio)
}

func luminance(c color.NRGBA) float64 {
	light := func(channel uint8) float64 { return math.Pow(float64(channel)/255, 2.2) }
	return 0.2126*light(c.R) + 0.7152*light(c.G) + 0.0722*light(c.B)
}

// Mix returns the colour that is a share of the way from one to another.
func Mix(from, to color.NRGBA, share float64) color.NRGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*share + 0.5) }
	return color.NRGBA{channel(from.R, to.R), channel(from.G, to.G), channel(from.B, to.B), 255}
}
