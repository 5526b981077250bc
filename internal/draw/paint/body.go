package paint

import (
	"image/color"
	"math"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// These are in cells.
const (
	bodyWidth  = 0.37 // from the spine, which leaves a gap between coils
	tipWidth   = 0.11
	tipReach   = 0.2 // past the centre of the last cell
	taper      = 3
	bulge      = 0.13
	bulgeReach = 40 // how far down the body a swallow can be seen
)

// A figure is a snake as it is drawn, perhaps part of the way through a move.
// Places on it are counted back from the centre of the head's cell.
type figure struct {
	artist artist
	scene.Snake
	seat   int
	pieces int     // the segments, and the cell that the tail is leaving
	nose   float64 // the place of the head
	tip    float64 // and of the tail's end
}

func (a artist) figures() []figure {
	lag := clamp(a.Lag)
	// A fatal move shifts neither snake.
	if a.size < leastForRound || a.HasCrash() {
		lag = 0
	}
	var figures []figure
	for seat, snake := range a.Snakes {
		f := figure{artist: a, Snake: snake, seat: seat, pieces: snake.Length()}
		f.tip = float64(snake.Length()-1) + tipReach
		if snake.FormerTail != (game.Cell{}) {
			f.nose = lag
		}
		if f.nose > 0 && snake.FormerTail != snake.Tail() {
			f.pieces++
			f.tip += lag
		}
		figures = append(figures, f)
	}
	return figures
}

func (f *figure) cell(segment int) game.Cell {
	if segment == f.Length() {
		return f.FormerTail
	}
	return f.Segment(segment)
}

// passage is straight at either end of the body.
func (f *figure) passage(segment int) passage {
	p := passage{f.Heading, f.Heading}
	if segment > 0 {
		p.out = f.artist.Way(f.cell(segment), f.cell(segment-1))
		p.in = p.out
	}
	if segment < f.pieces-1 {
		p.in = f.artist.Way(f.cell(segment+1), f.cell(segment))
	}
	if segment == 0 {
		p.out = p.in
	}
	return p
}

// line is a segment's spine on the board. A bend forms as the head leaves
// its cell, and straightens as the tail enters it, so that neither end jumps.
func (f *figure) line(segment int) line {
	const easing = 0.3
	bent := f.passage(segment)
	straight := bent
	bend := 1.0
	switch {
	case segment == f.Length()-1 && f.pieces > f.Length():
		straight.in = bent.out
		bend = clamp(f.nose / easing)
	case segment == 1:
		straight.out = bent.in
		bend = clamp((1 - f.nose) / 0.5)
	}
	corner := cornerOf(f.cell(segment))
	return func(share float64) pose {
		from, to := straight.along(share), bent.along(share)
		turn := math.Remainder(to.angle-from.angle, 2*math.Pi)
		return pose{corner.plus(from.towards(to.point, bend)), from.angle + turn*bend}
	}
}

// poseAt returns the spine at a place.
func (f *figure) poseAt(place float64) pose {
	segment := min(int(place+0.5), f.pieces-1)
	return f.line(segment)(float64(segment) + 0.5 - place)
}

func (f *figure) width(place float64) float64 {
	thinning := 1 - clamp((f.tip-place)/min(taper, f.tip-f.nose))
	width := lerp(bodyWidth, tipWidth, thinning*thinning)
	swelling := 0.0
	for _, segment := range f.Swallows {
		nearness := (1 + math.Cos(math.Pi*clamp(math.Abs(place-float64(segment))))) / 2
		swelling = max(swelling, nearness*clamp(2-2*float64(segment)/bulgeReach))
	}
	return width + bulge*swelling
}

// isPlain reports whether a segment has the usual width from side to side, and so is a tile like many others.
func (f *figure) isPlain(segment int) bool {
	if f.artist.size < leastForRound {
		return true
	}
	isSwollen := func(swallow int) bool { return swallow < bulgeReach && max(swallow-segment, segment-swallow) <= 1 }
	return segment > 1 && segment < f.Length()-1-taper && !slices.ContainsFunc(f.Swallows, isSwollen)
}

// A skin is the look of a segment, whatever its shape.
type skin struct {
	colour, ahead color.NRGBA // its own, and that of the segment before it
	pattern       pattern
}

type pattern uint8

const (
	noPattern pattern = iota
	spot              // of the first snake
	chevron           // of the second
)

func (f *figure) skin(segment int) skin {
	s := skin{colour: f.colour(segment), ahead: f.colour(max(segment-1, 0))}
	way := f.passage(segment)
	switch {
	case (f.Moves-segment)%2 != 0 || f.artist.size < leastForDetail:
	case f.paints():
	case f.seat == 0:
		s.pattern = spot
	case way.in == way.out: // on a bend it would be askew
		s.pattern = chevron
	}
	return s
}

// paints reports whether the snake has the colours of a mosaic.
func (f *figure) paints() bool { return f.seat == 0 && f.artist.isMosaic() }

// colour is fixed when a segment is laid, but for the effects, which go in steps that the palette has.
func (f *figure) colour(segment int) color.NRGBA {
	colour := f.artist.shade(f.seat, f.Moves-segment)
	if f.paints() {
		colour = f.artist.theme.PaintAt(f.cell(min(segment, f.pieces-1))).Snake
	}
	if segment == 0 && (f.artist.size < leastForDetail || f.paints()) {
		colour = f.artist.heads[f.seat] // as its eyes are not enough to find it by
	}
	if f.seat > 0 {
		return colour
	}
	wave := max(float64(f.Length())/8, 2)
	passed := (f.artist.Progress*(float64(f.Length())+2*wave) - float64(segment)) / wave
	switch {
	case f.artist.Effect == scene.Fade:
		return mix(colour, f.artist.ash, math.Round(2*clamp(passed))/2)
	case f.artist.Effect == scene.Shine:
		return mix(colour, white, math.Round(2*clamp(1-math.Abs(passed-1)))*spotTint/2)
	case f.artist.Effect == scene.Gulp && segment == 0 && f.artist.Progress < 0.5:
		return mix(colour, white, spotTint)
	}
	return colour
}

// A piece is the look of a plain segment. The zero one is none.
type piece struct {
	skin
	way passage
}

func pieceAt(figures []figure, at game.Cell) piece {
	for i := range figures {
		f := &figures[i]
		segment, ok := f.SegmentAt(at)
		if ok && f.isPlain(segment) {
			return piece{f.skin(segment), f.passage(segment)}
		}
	}
	return piece{}
}

func (a artist) drawPiece(on surface, p piece) {
	switch {
	case p == piece{}:
	case a.size < leastForRound:
		on.fill(box(0, 0, 1, 1), p.colour)
	default:
		p.draw(on, p.way.along, -overlap, 1+overlap, even(a.snapped(bodyWidth)))
	}
}

// snapped puts the edge of a straight body between two pixels, where it is sharp, and leaves a gap beside it.
func (a artist) snapped(width float64) float64 {
	size := float64(a.size)
	return 0.5 - max(math.Round((0.5-width)*size), 1)/size
}

// draw covers a stretch of a line through a cell.
func (s skin) draw(on surface, l line, from, to float64, width func(float64) float64) {
	const scale = 0.22 // how far the colour ahead reaches back, as a round scale
	on.fill(l.tube(from, to, width), s.colour)
	if to >= 1 && from < 1-scale && s.ahead != s.colour {
		edge := func(angle float64) point {
			share := to - scale*math.Sin(angle)
			return l(share).at(0, width(share)*math.Cos(angle))
		}
		on.fill(shape{}.trace(edge, 0, math.Pi, 4), s.ahead)
	}
	if from > 0.25 || to < 0.6 {
		return
	}
	p := l(0.42)
	w := width(0.42)
	light := mix(s.colour, white, spotTint)
	switch s.pattern {
	case spot:
		on.fill(oval(p, 0.5*w, 0.38*w), light)
	case chevron:
		front := polygon(p.at(0, -0.8*w), p.at(0.7*w, 0), p.at(0, 0.8*w))
		back := polygon(p.at(-0.55*w, 0.8*w), p.at(0.15*w, 0), p.at(-0.55*w, -0.8*w))
		on.fill(append(front, back...), light)
	}
}

// drawEnds draws the segments that are not plain: the neck, the swallows and the tail.
func (f *figure) drawEnds(on surface) {
	if f.artist.size < leastForRound {
		return
	}
	segments := []int{0, 1}
	for _, swallow := range f.Swallows {
		segments = append(segments, swallow-1, swallow, swallow+1)
	}
	for segment := f.Length() - 1 - taper; segment < f.pieces; segment++ {
		segments = append(segments, segment)
	}
	slices.Sort(segments)
	thickness := f.artist.snapped(bodyWidth) / bodyWidth
	on.fill(disc(f.poseAt(f.tip).point, f.width(f.tip)*thickness), f.colour(int(f.tip+0.5)))
	for _, segment := range slices.Backward(slices.Compact(segments)) {
		if segment < 0 || segment >= f.pieces || f.isPlain(segment) {
			continue
		}
		back := float64(segment) + 0.5
		from := max(back-f.tip, -overlap)
		to := min(back-f.nose, 1+overlap)
		width := func(share float64) float64 { return f.width(back-share) * thickness }
		if from < to {
			f.skin(segment).draw(on, f.line(segment), from, to, width)
		}
	}
}
