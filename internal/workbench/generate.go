package workbench

import (
	"math/rand/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// The limits in the problem's statement.
const (
	mostApples = 100
	mostTurns  = 100
	lastSecond = 10_000
)

// generate makes a script within the statement, on a board of at most the
// given side. Random turns would crash at once, so it steers a real game: clear
// of harm, over its old trail, and now and then into its own tail.
func generate(random *rand.Rand, maxSide int) levels.Script {
	s := levels.Script{Size: maxSide - random.IntN(max(maxSide/3, 1))}
	s.Apples = scatter(random, s.Size)
	w := &wanderer{
		random:   random,
		turns:    1 + random.IntN(min(3*s.Size, mostTurns)),
		restless: []float64{0.6, 0.3, 1 / float64(s.Size)}[random.IntN(3)],
		right:    true,
	}
	g := mustStart(s.Level())
	g.Run(w, -1)
	s.Turns = w.made
	// Some solutions go wrong only on turns that are never reached.
	for after := g.Second() - 1; len(s.Turns) == 0 || len(s.Turns) < mostTurns && random.IntN(4) == 0; {
		if len(s.Turns) > 0 {
			after = max(after, s.Turns[len(s.Turns)-1].After)
		}
		if after += 1 + random.IntN([]int{3, 3, lastSecond / 2}[random.IntN(3)]); after > lastSecond {
			break
		}
		s.Turns = append(s.Turns, levels.ScriptTurn{After: after, Right: random.IntN(2) == 0})
	}
	return s
}

// scatter puts apples in the part of the board where the snake starts, or all over it.
func scatter(random *rand.Rand, side int) (apples []game.Cell) {
	reach := min(side, []int{6, 12, side}[random.IntN(3)])
	cells := random.Perm(reach*reach - 1)
	for _, at := range cells[:random.IntN(min(len(cells)*2/3, mostApples)+1)] {
		apples = append(apples, game.Cell{Row: (at+1)/reach + 1, Col: (at+1)%reach + 1})
	}
	return apples
}

// A wanderer is a pilot that writes down its turns.
type wanderer struct {
	random   *rand.Rand
	turns    int     // how many to make
	restless float64 // the chance of turning with a clear way ahead
	right    bool    // the way of the last turn; repeating it curls the snake up
	made     []levels.ScriptTurn
}

func (w *wanderer) Steer(b *game.Board) (game.Direction, bool) {
	ahead := b.Heading()
	if b.Second() == 0 || len(w.made) == w.turns {
		return ahead, true
	}
	wanted := func(d game.Direction) bool {
		to := b.Head().Next(d)
		if segment, inBody := b.SegmentAt(to); inBody {
			return segment == b.Length()-1 && w.random.IntN(2) == 0
		}
		return b.At(to) != game.Wall
	}
	if w.random.Float64() >= w.restless && wanted(ahead) {
		return ahead, true
	}
	right := w.right != (w.random.IntN(4) == 0)
	for _, right := range [...]bool{right, !right} {
		d := ahead.TurnLeft()
		if right {
			d = ahead.TurnRight()
		}
		if wanted(d) {
			w.right, w.made = right, append(w.made, levels.ScriptTurn{After: b.Second(), Right: right})
			return d, true
		}
	}
	return ahead, true
}
