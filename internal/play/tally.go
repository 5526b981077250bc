package play

import (
	"math/rand/v2"
	"time"

	"github.com/snake/snake/game"
)

// SplitApples is how many apples there are to each split.
const SplitApples = 5

// The arcade's points. A best from before there were points counts applePoints an apple.
const (
	applePoints   = 10
	bonusPoints   = 50
	maxMultiplier = 5
	bonusSlack    = 10 // moves beyond the shortest way
)

// A Tally is what can be worked out from a game's moves, by watching each of them.
type Tally struct {
	Time   time.Duration   // at the speed for a person
	Splits []time.Duration // the time at every fifth apple

	Points     int
	Multiplier int   // for the next points; quick apples raise it
	Gain       int   // the points of the last move
	Bonus      Bonus // in the arcade

	mode     Mode
	speed    int
	seed     uint64
	second   int
	length   int
	eaten    int
	lastMeal meal
	shortest int // the moves that the apples so far would have taken with no body in the way
}

// A Bonus is points on a cell for a while. It neither grows the snake nor moves an apple.
type Bonus struct {
	At          game.Cell
	Left, Total int // moves; with none left there is no bonus
}

func newTally(b *game.Board, mode Mode, speed int, seed uint64) *Tally {
	return &Tally{Multiplier: 1, mode: mode, speed: speed, seed: seed, length: b.Length(), lastMeal: meal{b.Head(), 0}}
}

// watch must see the board after every move. A nil tally does nothing.
func (t *Tally) watch(b *game.Board) {
	if t == nil || b.Second() == t.second {
		return
	}
	t.second, t.Gain = b.Second(), 0
	t.Time += time.Second / time.Duration(t.mode.speedAt(t.speed, t.length))
	if t.Bonus.Left > 0 && b.Head() == t.Bonus.At {
		t.Gain, t.Bonus.Left = bonusPoints*t.Multiplier, 0
	}
	t.Bonus.Left = max(t.Bonus.Left-1, 0)
	if b.Length() > t.length {
		t.length = b.Length()
		t.eat(b)
	}
	if !t.mode.HasPoints {
		t.Gain = 0
	}
	t.Points += t.Gain
}

func (t *Tally) eat(b *game.Board) {
	way, moves := distance(b, t.lastMeal.at, b.Head()), t.second-t.lastMeal.second
	t.eaten, t.shortest, t.lastMeal = t.eaten+1, t.shortest+way, meal{b.Head(), t.second}
	if t.eaten%SplitApples == 0 {
		t.Splits = append(t.Splits, t.Time)
	}
	if isQuick := moves <= way+way/4+2; isQuick {
		t.Gain += applePoints * t.Multiplier
		t.Multiplier = min(t.Multiplier+1, maxMultiplier)
	} else {
		t.Gain, t.Multiplier = t.Gain+applePoints, 1
	}
	if t.mode.HasPoints {
		t.offerBonus(b)
	}
}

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
		if at := (game.Cell{Row: n/cols + 1, Col: n%cols + 1}); b.At(at) == game.Floor {
			moves := distance(b, b.Head(), at) + bonusSlack
			t.Bonus = Bonus{at, moves, moves}
			return
		}
	}
}

// distance returns the number of moves between two cells with only the walls
// in the way. On a board too large to search for each apple, it ignores those too.
func distance(b *game.Board, from, to game.Cell) int {
	const largestSearched = 10_000
	rows, cols := b.Size()
	if rows*cols > largestSearched {
		down, across := max(from.Row-to.Row, to.Row-from.Row), max(from.Col-to.Col, to.Col-from.Col)
		if b.Rules().Wrap {
			return min(down, rows-down) + min(across, cols-across)
		}
		return down + across
	}
	moves := make([]int, (rows+1)*(cols+1)) // from 1
	at := func(c game.Cell) *int { return &moves[c.Row*(cols+1)+c.Col] }
	*at(from) = 1
	for queue := []game.Cell{from}; len(queue) > 0 && *at(to) == 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			if next := b.Neighbor(queue[0], d); b.At(next) != game.Wall && *at(next) == 0 {
				*at(next), queue = *at(queue[0])+1, append(queue, next)
			}
		}
	}
	return *at(to) - 1
}
