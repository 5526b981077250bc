package board

import "github.com/snake/snake/game"

func (p shapes) isWall(at game.Cell) bool { return p.shows(at) && p.scene.Content(at) == game.Wall }

// paintWall takes the gaps too. The floor beside it then takes back those that they share.
func (p shapes) paintWall(at game.Cell) {
	if p.isWall(at) {
		p.pixels.fill(p.corner(at), p.side(), p.side(), p.pixel(wallMark, p.palette.Wall))
	}
}

// paintSlant joins a wall to one below it that it touches only by a corner, as no snake passes between them.
func (p shapes) paintSlant(at game.Cell) {
	below := at.Next(game.Down)
	if p.margin(p.scale) == 0 || !p.isWall(at) || p.isWall(below) {
		return
	}
	for d, x := range map[game.Direction]int{game.Left: 0, game.Right: p.scale} {
		if p.isWall(below.Next(d)) && !p.isWall(at.Next(d)) {
			p.pixels.set(p.corner(at).plus(x, p.scale), p.pixel(wallMark, p.palette.Wall))
		}
	}
}
