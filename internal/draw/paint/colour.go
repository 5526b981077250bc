package paint

import (
	"image/color"
	"slices"

	"github.com/snake/snake/internal/draw/looks"
)

var (
	black = color.NRGBA{0, 0, 0, 255}
	white = color.NRGBA{255, 255, 255, 255}
	pupil = color.NRGBA{20, 22, 40, 255}
	gums  = color.NRGBA{110, 20, 45, 255}
	pink  = color.NRGBA{255, 110, 140, 255}
	gold  = color.NRGBA{255, 200, 40, 255}
)

var mix = looks.Mix

// spotTint is how much lighter than the body its pattern is.
const spotTint = 0.4

// inks are a theme's colours, as shapes are filled with them.
type inks struct {
	theme looks.Palette

	ground                     [2]color.NRGBA
	chess, sealed, floor       color.NRGBA
	wall, wallSide             color.NRGBA
	apple, appleSide, leaf     color.NRGBA
	bonus, path, thread, arrow color.NRGBA
	accent, ash, ghost         color.NRGBA
	margin, text, dim          color.NRGBA
	heads                      [2]color.NRGBA
	shades                     [2][]color.NRGBA // by seat, the steps of the body's gradient
	sketches                   []color.NRGBA    // of a mosaic's floor
}

func inksOf(p looks.Palette) *inks {
	k := &inks{
		theme: p,
		wall:  looks.RGB(p.Wall), apple: looks.RGB(p.Apple), leaf: looks.RGB(p.Leaf), bonus: looks.RGB(p.Bonus), path: looks.RGB(p.Path),
		accent: looks.RGB(p.Accent), ash: looks.RGB(p.Ash), dim: looks.RGB(p.Dim),
	}
	// A touch of the walls' colour keeps xterm's greys from looking dead.
	for i, number := range p.Ground {
		k.ground[i] = mix(looks.RGB(number), k.wall, 0.08)
	}
	contrast := white
	k.margin = mix(k.ground[0], black, 0.45)
	if k.ground[0].G > 128 {
		contrast = black
		k.margin = white
	}
	k.text = mix(k.ground[0], contrast, 0.85)
	k.chess = mix(k.ground[0], contrast, 0.38)
	k.floor = mix(looks.RGB(p.Floor), contrast, 0.15)
	k.sealed = mix(k.ground[0], k.wall, 0.3)
	k.wallSide = mix(k.wall, black, 0.3)
	k.appleSide = k.inkOf(looks.Shadow, k.apple)
	k.thread = mix(looks.RGB(p.Thread), k.ground[0], 0.15)
	k.arrow = mix(looks.RGB(p.Thread), contrast, 0.12)
	k.ghost = mix(k.ground[0], k.ash, 0.6)
	for seat, skin := range p.Snakes {
		k.heads[seat] = looks.RGB(skin.Head)
		k.shades[seat] = gradient(skin.Body)
	}
	if k.isMosaic() {
		k.takeMosaic()
	}
	return k
}

// inkOf returns the colour of a part of a thing.
func (k *inks) inkOf(ink looks.Ink, own color.NRGBA) color.NRGBA {
	return [...]color.NRGBA{
		looks.Own: own, looks.Shadow: mix(own, black, 0.22), looks.Glow: mix(own, white, 0.6), looks.Shine: mix(own, white, 0.7),
		looks.Deep: mix(own, black, 0.5), looks.Leaf: k.leaf, looks.Page: k.margin,
	}[ink]
}

func gradient(numbers []int) []color.NRGBA {
	const steps = 3
	shades := []color.NRGBA{looks.RGB(numbers[0])}
	for i := 1; i < len(numbers); i++ {
		for step := 1; step <= steps; step++ {
			shades = append(shades, mix(looks.RGB(numbers[i-1]), looks.RGB(numbers[i]), float64(step)/steps))
		}
	}
	return shades
}

// shade returns the colour of the segment that was laid at a move. It runs there and back again.
func (k *inks) shade(seat, laidAt int) color.NRGBA {
	shades := k.shades[seat]
	period := max(2*len(shades)-2, 1)
	step := (laidAt%period + period) % period
	return shades[min(step, period-step)]
}

// mostColours leaves a GIF one for transparency.
const mostColours = 255

// palette lists the inks, and then the blends that their edges need, the commonest first.
func (k *inks) palette() color.Palette {
	var colours color.Palette
	add := func(c color.NRGBA) {
		if len(colours) < mostColours && !slices.Contains(colours, color.Color(c)) {
			colours = append(colours, c)
		}
	}
	blend := func(from, to color.NRGBA, shares ...float64) {
		for _, share := range shares {
			add(mix(from, to, share))
		}
	}
	skins := slices.Concat(k.shades[0], k.shades[1])
	onGround := slices.Concat(skins, []color.NRGBA{
		k.wall, k.wallSide, k.apple, k.appleSide, k.leaf, k.bonus, k.path, k.thread, k.arrow,
		k.accent, k.ash, k.floor, k.text, white, gold, pink,
	})
	others := []color.NRGBA{k.margin, k.chess, k.sealed, k.ghost, k.dim, pupil, gums}
	for _, ink := range []looks.Ink{looks.Own, looks.Shadow, looks.Deep} {
		others = append(others, k.inkOf(ink, looks.RGB(k.theme.Wood)))
	}
	for _, number := range k.theme.Tints {
		others = append(others, looks.RGB(number))
	}
	for _, c := range slices.Concat(k.ground[:], k.heads[:], others, k.sketches, onGround) {
		add(c)
	}
	for step := 1; step < coverages; step++ {
		for _, c := range onGround {
			blend(k.ground[0], c, float64(step)/coverages)
		}
		blend(pupil, white, float64(step)/coverages)
	}
	blend(k.apple, white, 0.35, 0.7)
	blend(k.ash, white, spotTint)
	blend(k.bonus, white, 0.6)
	for _, c := range skins {
		blend(c, white, spotTint/2, spotTint, 0.7)
	}
	for _, c := range skins {
		blend(c, k.ash, 0.5)
	}
	return colours
}
