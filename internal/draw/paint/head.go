package paint

import (
	"math"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

const bumpRadius = 0.66 // in cells

// drawHead draws it on both sides of a wrapped edge or a portal that it is crossing.
func (f *figure) drawHead(on surface) {
	if f.artist.size < leastForRound {
		if f.HasCrashed {
			f.artist.drawDot(on, centreOf(f.Head()), 0.5, f.artist.apple)
		}
		return
	}
	head := f.poseAt(f.nose)
	if f.nose == 0 {
		head.angle = angleOf(f.Heading)
	}
	toApple, hasApple := f.wayToApple(head.point)
	if !hasApple {
		toApple = pose{angle: head.angle}.at(float64(f.artist.Rows+f.artist.Cols), 0)
	}
	f.drawFace(on, head, toApple)
	if f.nose == 0 {
		return
	}
	// This is nothing, unless the last move crossed either.
	across := cornerOf(f.Head()).minus(cornerOf(f.cell(1).Next(f.passage(0).in)))
	if across == (point{}) {
		return
	}
	if f.nose < 0.5 {
		across = across.times(-1)
	}
	f.drawFace(on, pose{head.plus(across), head.angle}, toApple)
}

// wayToApple returns the offset of the nearest one.
func (f *figure) wayToApple(from point) (way point, ok bool) {
	const mostLookedAt = 100
	for apple := range f.artist.SomeApples(mostLookedAt) {
		offset := centreOf(apple).minus(from)
		if !ok || math.Hypot(offset.x, offset.y) < math.Hypot(way.x, way.y) {
			way, ok = offset, true
		}
	}
	return way, ok
}

func (f *figure) drawFace(on surface, head pose, toApple point) {
	if f.HasCrashed {
		f.drawBump(on, head)
		head = head.moved(-0.1, 0)
	}
	colour := f.colour(0)
	if f.artist.size < leastForDetail {
		on.fill(disc(head.point, 0.5), colour)
		return
	}
	bearing := math.Atan2(toApple.y, toApple.x)
	gape := clamp((3-math.Hypot(toApple.x, toApple.y))/1.5) * clamp(2*math.Cos(bearing-head.angle))
	if f.HasCrashed || gape < 0.2 {
		gape = 0
	}
	if gape == 0 && !f.HasCrashed && f.Moves%16 < 2 {
		drawTongue(on, head)
	}
	on.fill(oval(head.moved(0.02, 0), 0.5+0.08*gape, 0.43+0.05*gape), colour)
	if gape > 0 {
		drawMouth(on, head, gape)
	}
	for _, side := range [...]float64{-1, 1} {
		eye := head.moved(-0.06-0.12*gape, 0.25*side)
		on.fill(disc(eye.point, 0.265), colour)
		on.fill(disc(eye.point, 0.2), white)
		f.drawPupil(on, eye, bearing)
		if gape == 0 && f.artist.size >= 2*leastForDetail {
			on.fill(disc(head.at(0.37, 0.11*side), 0.03), pupil)
		}
	}
	f.drawSparks(on, head)
}

func (f *figure) drawPupil(on surface, eye pose, bearing float64) {
	if f.HasCrashed {
		on.fill(cross(eye, 0.16, 0.04), pupil)
		return
	}
	centre := pose{eye.point, bearing}.at(0.075, 0)
	on.fill(disc(centre, 0.115), pupil)
	if f.artist.size >= 3*leastForDetail {
		on.fill(disc(centre.plus(point{-0.035, -0.04}), 0.035), white)
	}
}

func drawTongue(on surface, head pose) {
	left := polygon(head.at(0.4, -0.045), head.at(0.68, -0.045), head.at(0.86, -0.14), head.at(0.76, 0))
	right := polygon(head.at(0.86, 0.14), head.at(0.68, 0.045), head.at(0.4, 0.045))
	on.fill(append(left, right...), pink)
}

func drawMouth(on surface, head pose, gape float64) {
	mouth := head.moved(0.4-0.08*gape, 0)
	on.fill(oval(mouth, 0.22*gape, 0.2+0.1*gape), gums)
	on.fill(oval(mouth.moved(-0.05*gape, 0), 0.11*gape, 0.12), pink)
	for _, side := range [...]float64{-1, 1} {
		fang := polygon(mouth.at(0.17*gape, 0.19*side), mouth.at(0.1*gape, 0.08*side), mouth.at(0.03, 0.27*side))
		on.fill(fang, white)
	}
}

// drawBump marks the edge of the cell that was run into, which can be seen even if that is off the board.
func (f *figure) drawBump(on surface, head pose) {
	bump := head.moved(0.5, 0)
	share := f.shareOfBump()
	on.fill(star(bump, 8, 0.34, bumpRadius).squeezed(bump, share), f.artist.apple)
	on.fill(star(bump, 8, 0.2, 0.42).squeezed(bump, share), gold)
	if f.Crash != (game.Cell{}) && f.artist.holds(f.Crash) && f.Crash != f.Head().Next(f.Heading) {
		f.artist.drawRing(on, f.Crash, f.artist.apple)
	}
}

// shareOfBump returns how much of its far half a bump has room for. One on the border must stay on the page.
func (f *figure) shareOfBump() float64 {
	room := f.artist.surround.y
	if f.Heading == game.Left || f.Heading == game.Right {
		room = f.artist.surround.x
	}
	if room == 0 || f.artist.holds(f.Head().Next(f.Heading)) {
		return 1
	}
	pixel := 1 / float64(f.artist.size)
	return clamp((room - pixel) / bumpRadius)
}

// drawSparks draws the stars that circle a dazed head, or that fly from a meal.
func (f *figure) drawSparks(on surface, head pose) {
	switch {
	case f.HasCrashed:
		for i := range 3 {
			orbit := pose{head.point, head.angle + 2*math.Pi*(f.artist.Progress+f.artist.Daze+(float64(i)+0.5)/3)}
			on.fill(star(orbit.moved(0.74, 0), 5, 0.08, 0.19), gold)
		}
	case f.artist.Effect == scene.Gulp && f.seat == 0:
		size := 0.2 * (1 - f.artist.Progress)
		for i := range 6 {
			ray := pose{head.point, 2 * math.Pi * (float64(i) + 0.5) / 6}
			on.fill(star(ray.moved(0.65+0.6*f.artist.Progress, 0), 4, size/2.5, size), gold)
		}
	}
}

// drawFigures draws all that is not a tile, and so may differ in every frame.
func (a artist) drawFigures(on surface, figures []figure) {
	a.drawUnderlays(on)
	for i := range figures {
		figures[i].drawEnds(on)
	}
	for i := range figures {
		figures[i].drawHead(on)
	}
	a.drawBeacons(on, figures)
	a.drawOverlays(on)
}
