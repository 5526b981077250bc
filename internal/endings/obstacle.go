package endings

import (
	"cmp"

	"github.com/snake/snake/game"
)

// obstacles are the things that may stop a head as a wall does.
var obstacles = map[game.Content]string{
	game.Gate:  "a shut gate",
	game.Box:   "a box that could not move",
	game.Arrow: "the wrong side of an arrow",
}

// Obstacle names what a snake has run into, if its outcome is [game.HitWall]. The caller has its own words for a wall.
func Obstacle(b *game.Board, wall string) string {
	return cmp.Or(obstacles[b.Under(b.Ahead())], wall)
}
