package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// A painter draws one frame: a scene, through a view, on a canvas.
type painter struct {
	view   *View
	look   *look
	canvas Canvas
	scene  *scene.Scene
	things scene.Index
	path   map[game.Cell]game.Direction // the way on from each of its cells
}

// Draw centres the board in an area, and returns the place of its frame.
func (v *View) Draw(c Canvas, s *scene.Scene, area term.Rect) (frame term.Rect) {
	v.adopt(c)
	frame = area.Centre(v.Size(s, area))
	p := v.newPainter(c, s, frame.Inset(1, 1))
	if v.IsImage() {
		p.drawImage(frame)
		return frame
	}
	if frame.W < 3 || frame.H < 3 {
		return frame
	}
	border{p}.drawFrame(frame)
	p.drawBoard()
	border{p}.drawBearings(frame)
	for _, snake := range s.Snakes {
		p.drawCrash(snake)
	}
	return frame
}

func (v *View) newPainter(c Canvas, s *scene.Scene, inside term.Rect) *painter {
	v.layOut(s, inside)
	c.look = c.look.forMosaic(s.Mosaic)
	return &painter{view: v, look: c.look, canvas: c, scene: s, things: s.Index(), path: s.PathWays()}
}

func (p *painter) drawBoard() {
	p.view.found = p.find()
	switch {
	case p.view.IsTiny() && p.look.isMosaic():
		tiles{p}.draw()
	case p.view.IsTiny():
		dots{p}.draw()
	case p.view.hasShapes():
		shapes{p}.draw()
	default:
		squares{p}.draw()
	}
	pointers{p}.drawMarks()
}

func (p *painter) isGhost(at game.Cell) bool {
	if p.scene.Ghost == nil {
		return false
	}
	_, ok := p.scene.Ghost.SegmentAt(at)
	return ok
}

// headColour returns the number of a head's colour at this moment.
func (p *painter) headColour(seat int) int { return p.withEffect(seat, 0, p.look.skin(seat).Head) }

// bandColour returns the number of a segment's colour, with no effect.
func (p *painter) bandColour(seat, segment int) int {
	if isRival(seat) { // whose stripes are pattern enough
		return p.look.skin(seat).Body[0]
	}
	if p.look.isMosaic() {
		snake := p.scene.Snakes[seat]
		return looks.Exact(p.look.Palette.PaintAt(snake.Segment(min(segment, snake.Length()-1))).Snake)
	}
	// A large board has longer bands, or a long snake would be confetti.
	stretch := max((p.scene.Rows+p.scene.Cols)/12, 1)
	laidAt := p.scene.Snakes[seat].Moves - segment
	return p.look.skin(seat).Band(laidAt / stretch)
}

// withEffect returns the colour that the scene's effect gives to a segment, or else its usual one.
func (p *painter) withEffect(seat, segment, usual int) int {
	if isRival(seat) {
		return usual
	}
	const waveLength = 4
	effect := p.scene.Effect
	progress := p.scene.Progress
	length := float64(p.scene.Snakes[seat].Length())
	passedBy := progress*(length+waveLength) - float64(segment) // how far the wave's front has gone beyond it
	switch {
	case effect == scene.Gulp && segment == 0 && progress < 0.5:
		return p.look.Palette.Shine
	case effect == scene.Shine && passedBy > 0 && passedBy < waveLength+length/8 && progress < 1:
		return p.look.Palette.Shine
	case effect == scene.Fade && segment > 0 && passedBy > 0:
		return p.look.Palette.Ash
	}
	return usual
}
