// Package rivals has the computer's players for duels. Each sees only the board,
// and bounds its effort by a count, so a seed fixes a game.
package rivals

import (
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
)

// A Name is what a rival is called on the command line.
type Name string

// Usual is the rival for someone who has not chosen.
const Usual Name = "normal"

// A Kind is a row of the table of rivals.
type Kind struct {
	Name   Name
	About  string
	choose func(*field) game.Direction
}

// All is the table of rivals, the weakest first.
var All = []Kind{
	{"easy", "chases apples, turns late, and does not see traps", easy},
	{Usual, "takes the shortest way, and keeps room for itself", normal},
	{"hard", "searches ahead, and cuts you off", hard},
}

// New returns a rival, which must be in the table, for one duel.
func New(name Name) game.Pilot {
	return &rival{Kind: All[slices.IndexFunc(All, func(k Kind) bool { return k.Name == name })]}
}

type rival struct {
	Kind
	field *field
}

func (r *rival) Steer(b *game.Board) (game.Direction, bool) {
	if r.field == nil || !slices.Equal(r.field.things, b.Things()) { // a box has moved, or a gate opened
		r.field = newField(b)
	}
	r.field.load(b)
	if d, ok := r.field.gamble(b); ok {
		return d, true
	}
	return r.choose(r.field), true
}

// whim returns a number from 0 to 1 that follows from the position, for a rival's lapses.
func (f *field) whim() float64 {
	return rand.New(rand.NewPCG(uint64(f.second)<<32|uint64(f.snakes[me].head), uint64(f.snakes[foe].head))).Float64()
}
