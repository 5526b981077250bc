package paint

import (
	"image/color"

	"github.com/snake/snake/game"
)

func (k *inks) isMosaic() bool { return k.theme.Mosaic != nil }

// takeMosaic puts a mosaic's colours in place of the first snake's, so that the palette has them and their blends.
func (k *inks) takeMosaic() {
	k.margin, k.sealed, k.shades[0] = k.ground[0], k.ground[0], nil
	for _, paint := range k.theme.Paints() {
		k.shades[0] = append(k.shades[0], paint.Snake)
		k.sketches = append(k.sketches, paint.Floor)
	}
}

// mosaicGroundAt leaves the walls to the page, and draws the cycle in the colours that are to come.
func (a artist) mosaicGroundAt(at game.Cell, content game.Content) ground {
	if content == game.Wall || content == game.Sealed {
		return ground{content: game.Sealed}
	}
	g := a.plainGroundAt(at, content)
	g.isLight, g.hasArrow, g.paint = false, false, a.theme.PaintAt(at)
	return g
}

// drawBeacons points out the heads and the apples, whose own colours may be anywhere in the picture.
// A finished mosaic has no apple, and is left as it is.
func (a artist) drawBeacons(on surface, figures []figure) {
	const mostBeacons = 20
	if !a.isMosaic() {
		return
	}
	hasApple := false
	for at := range a.SomeApples(mostBeacons) {
		a.drawBeacon(on, centreOf(at), a.apple)
		hasApple = true
	}
	for i := 0; hasApple && i < len(figures); i++ {
		a.drawBeacon(on, figures[i].poseAt(figures[i].nose).point, a.heads[i])
	}
}

// drawBeacon draws a ring in two colours, of which one stands out from anything. It is never too small to be seen.
func (a artist) drawBeacon(on surface, centre point, colour color.NRGBA) {
	pixel := 1 / float64(a.size)
	radius, width := max(0.8, 4*pixel), max(0.16, 1.5*pixel)
	if a.size < leastForDetail {
		on.fill(disc(centre, radius), a.margin)
		on.fill(disc(centre, radius-width), colour)
	}
	on.fill(ring(centre, radius, radius+2*width), a.margin)
	on.fill(ring(centre, radius, radius+width), colour)
}
