package score

import (
	"math/rand/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
)

// The arcade's points. A best from before there were points counts applePoints an apple.
const (
	applePoints   = 10
	bonusPoints   = 50
	maxMultiplier = 5
	bonusSlack    = 10 // moves beyond the shortest way
)

// HasPoints reports whether points rank a mode's games, in place of length.
func HasPoints(mode store.Mode) bool { return mode == store.Arcade }

// A Bonus is points on a cell for a while. It neither grows the snake nor moves an apple.
type Bonus struct {
	At          game.Cell
	Left, Total int // moves; with none left there is no bonus
}

// BonusAt returns where the bonus lies, if there is one.
func (t *Tally) BonusAt() (game.Cell, bool) { return t.Bonus.At, t.Bonus.Left > 0 }

// offerBonus puts one up after the fourth, fifth or sixth apple of every five.
// Recordings hold no points, so how it is drawn must never change.
func (t *Tally) offerBonus(b *game.Board) {
	const bonusStreams, tries = 3 << 32, 32
	number := (t.eaten + 1) / 5
	stream := rand.NewPCG(t.seed, bonusStreams+uint64(number))
	if number == 0 || t.eaten != 5*number-1+int(stream.Uint64()%3) {
		return
	}
	rows, cols := b.Size()
	for range tries {
		n := int(stream.Uint64() % uint64(rows*cols))
		at := game.Cell{Row: n/cols + 1, Col: n%cols + 1}
		if b.At(at) == game.Floor {
			moves := distance(b, b.Head(), at) + bonusSlack
			t.Bonus = Bonus{at, moves, moves}
			return
		}
	}
}
