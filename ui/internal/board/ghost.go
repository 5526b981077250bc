package board

func (p serpents) paintGhost() {
	ghost := p.scene.Ghost
	if ghost == nil {
		return
	}
	ash := p.look.pixel(ghostMark, p.look.Palette.Ash)
	girth := p.view.girth()
	if girth > slimGirth {
		girth -= 2
	}
	for _, j := range p.spine(ghost) {
		p.paintDisc(j.point, girth, ash)
	}
	p.paintDisc(p.view.corner(ghost.Segment(0)), p.view.girth(), ash)
	if p.look.hasGround && p.isGhostAlone() {
		p.paintGhostFace(ash)
	}
}

// isGhostAlone reports whether no snake is so near its head that a face could cut into it.
func (p serpents) isGhostAlone() bool {
	head := p.scene.Ghost.Segment(0)
	for i := range 9 {
		near := head
		near.Row += i/3 - 1
		near.Col += i%3 - 1
		if _, _, isSnake := p.scene.SnakeAt(near); isSnake {
			return false
		}
	}
	return true
}

// paintGhostFace keeps a ghost from passing for a wall.
func (p serpents) paintGhostFace(ash pixel) {
	black := p.look.pixel(ghostMark, p.look.features.pupil)
	eye := ash
	eye.glyph = '•'
	eye.style = p.look.face(ash.colour)
	corner := p.view.corner(p.scene.Ghost.Segment(0))
	face := p.headSprite(corner, p.scene.GhostHeading(), p.scene.Ghost.Length() > 1)
	with := inks{'#': ash, '^': ash, 'm': ash, 'w': ash, 'k': black, 'o': eye}
	p.view.pixels.stamp(face, corner, p.view.side(), with)
}
