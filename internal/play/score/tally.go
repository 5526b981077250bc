package score

import (
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
)

// splitApples is how many apples there are to each split.
const splitApples = 5

// Rules say how a game's moves are turned into time and points.
type Rules struct {
	HasPoints bool
	SpeedAt   func(eaten int) int // for a person, in moves a second
}

// A Tally is what can be worked out from a game's moves, by watching each of them.
type Tally struct {
	Time   time.Duration   // at the speed for a person
	Splits []time.Duration // the time at every fifth apple
	// Shortest is the moves that the apples so far would have taken with no body in the way.
	Shortest int

	Points     int
	Multiplier int   // for the next points; quick apples raise it
	Bonus      Bonus // in the arcade

	rules    Rules
	seed     uint64
	length   int
	eaten    int
	lastMeal meal
}

type meal struct {
	at     game.Cell
	second int
}

// NewTally starts a tally under the rules. It is a [timeline.Scoring].
func (r Rules) NewTally(b *game.Board, seed uint64) timeline.Tally {
	return &Tally{Multiplier: 1, rules: r, seed: seed, length: b.Length(), lastMeal: meal{b.Head(), 0}}
}

// TallyOf returns the tally of a position, or nil if it has none.
func TallyOf(p *timeline.Position) *Tally {
	tally, _ := p.Tally().(*Tally)
	return tally
}

// Clone returns an independent copy.
func (t *Tally) Clone() timeline.Tally {
	c := *t
	c.Splits = slices.Clip(t.Splits) // they are only ever added to
	return &c
}

// Watch must see the board after every move.
func (t *Tally) Watch(b *game.Board) {
	t.Time += time.Second / time.Duration(t.rules.SpeedAt(t.eaten))
	if t.Bonus.Left > 0 && b.Head() == t.Bonus.At {
		t.Points += bonusPoints * t.Multiplier
		t.Bonus.Left = 0
	}
	t.Bonus.Left = max(t.Bonus.Left-1, 0)
	if b.Length() > t.length {
		t.eat(b)
	}
}

func (t *Tally) eat(b *game.Board) {
	way := distance(b, t.lastMeal.at, b.Head())
	moves := b.Second() - t.lastMeal.second
	t.length = b.Length()
	t.eaten++
	t.Shortest += way
	t.lastMeal = meal{b.Head(), b.Second()}
	if t.eaten%splitApples == 0 {
		t.Splits = append(t.Splits, t.Time)
	}
	if !t.rules.HasPoints {
		return
	}
	isQuick := moves <= way+way/4+2
	if isQuick {
		t.Points += applePoints * t.Multiplier
		t.Multiplier = min(t.Multiplier+1, maxMultiplier)
	} else {
		t.Points += applePoints
		t.Multiplier = 1
	}
	t.offerBonus(b)
}

// distance returns the number of moves between two cells with only the walls in the
// way, by any portal but a random one. On a board too large to search for each
// apple, or if there is no such way, it ignores walls and portals.
func distance(b *game.Board, from, to game.Cell) int {
	const largestSearched = 10_000
	rows, cols := b.Size()
	if rows*cols > largestSearched {
		return b.Distance(from, to)
	}
	moves := make([]int, (rows+1)*(cols+1)) // from 1
	at := func(c game.Cell) *int { return &moves[c.Row*(cols+1)+c.Col] }
	*at(from) = 1
	for queue := []game.Cell{from}; len(queue) > 0 && *at(to) == 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			next := b.Neighbor(queue[0], d)
			if !b.At(next).Blocks() && *at(next) == 0 {
				*at(next) = *at(queue[0]) + 1
				queue = append(queue, next)
			}
		}
	}
	if *at(to) == 0 {
		return b.Distance(from, to)
	}
	return *at(to) - 1
}
