package endings

import (
	"cmp"

	"github.com/snake/snake/game"
)

// obstacles are the things that may stop a head as a wall does: their names in a crash, and why a puzzle refuses the move.
var obstacles = map[game.Content]struct{ name, refusal string }{
	game.Gate:  {"a shut gate", "That gate needs its key"},
	game.Box:   {"a box that could not move", "That box has no free floor behind it"},
	game.Arrow: {"the wrong side of an arrow", "An arrow lets you in only the way it points"},
}

// Obstacle names what a snake has run into, if its outcome is [game.HitWall]. The caller has its own words for a wall.
func Obstacle(b *game.Board, wall string) string {
	return cmp.Or(obstacles[b.Under(b.Ahead())].name, wall)
}

// Refusal says why a move cannot be made without a crash, or nothing.
func Refusal(b *game.Board, d game.Direction) string {
	next := b.Neighbor(b.Head(), d)
	switch {
	case b.Steered(d) != d:
		return "A snake cannot go backwards"
	case !b.IsFatal(d):
		return ""
	case next == b.Segment(b.Length()-1) && !b.Rules().TailChase:
		return "Your tail is in the way: the head moves first"
	case b.At(next) == game.Body:
		return "Your body is in the way"
	case b.At(next).IsPad():
		return "That portal's way out is blocked"
	}
	return cmp.Or(obstacles[b.At(next)].refusal, "A wall is in the way")
}
