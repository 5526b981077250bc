package autopilot

import "github.com/snake/snake/game"

// A position is what a pilot expects to be shown next, so that it notices
// another game, or someone else's moves.
type position struct {
	board          *game.Board
	second, length int
	head           game.Cell
	// A game that has not begun may have been replaced by another that opens alike.
	begun bool
}

func positionOf(b *game.Board) position {
	return position{board: b, second: b.Second(), length: b.Length(), head: b.Head()}
}

func (p *position) is(b *game.Board) bool {
	return p.begun && b == p.board && b.Second() == p.second && b.Head() == p.head && b.Length() == p.length
}

func (p *position) move(b *game.Board, to game.Cell) {
	if b.At(to) == game.Apple {
		p.length++
	}
	p.second, p.head, p.begun = p.second+1, to, true
}

// steerToward returns d, unless the snake cannot turn that way. Then the board
// wraps and is two cells wide, and straight on leads to the same cell.
func steerToward(b *game.Board, d game.Direction) game.Direction {
	if d == b.Heading().Opposite() && b.Length() > 1 {
		return b.Heading()
	}
	return d
}
