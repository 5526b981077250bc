package board

import "github.com/snake/snake/game"

func (p shapes) isWall(at game.Cell) bool {
	return p.view.shows(at) && p.scene.Content(at) == game.Wall
}

// paintWall takes the gaps too. The floor beside it then takes back those that they share.
func (p shapes) paintWall(at game.Cell) {
	if p.isWall(at) {
		p.view.pixels.fill(p.view.corner(at), p.view.side(), p.view.side(), p.look.pixel(wallMark, p.look.Palette.Wall))
	}
}

// paintSlant joins a wall to one below it that it touches only by a corner, as no snake passes between them.
func (p shapes) paintSlant(at game.Cell) {
	below := at.Next(game.Down)
	if p.view.margin(p.view.scale) == 0 || !p.isWall(at) || p.isWall(below) {
		return
	}
	for d, x := range map[game.Direction]int{game.Left: 0, game.Right: p.view.scale} {
		if p.isWall(below.Next(d)) && !p.isWall(at.Next(d)) {
			p.view.pixels.set(p.view.corner(at).plus(x, p.view.scale), p.look.pixel(wallMark, p.look.Palette.Wall))
		}
	}
}
