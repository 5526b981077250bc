package judge

import (
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// A route is how readily a snake turns when it need not.
type route int

const (
	curls   route = iota
	strides       // about once across the board
	laps          // never, so that it runs round the edge
)

// wander steers a snake of length 1 clear of the walls until it has made its turns.
func wander(random *rand.Rand, side, turns int, r route) (made []levels.ScriptTurn) {
	restless := [...]float64{curls: []float64{0.6, 0.3}[random.IntN(2)], strides: 1 / float64(side), laps: 0}[r]
	isInside := func(c game.Cell) bool { return min(c.Row, c.Col) >= 1 && max(c.Row, c.Col) <= side }
	at := game.Cell{Row: 1, Col: 2}
	heading := game.Right
	right := true
	for second := 1; len(made) < turns; second, at = second+1, at.Next(heading) {
		if random.Float64() >= restless && isInside(at.Next(heading)) {
			continue
		}
		// Turning the same way again curls the snake up. Only the last turn may face a wall.
		right = right != (random.IntN(4) == 0)
		ways := map[bool]game.Direction{true: heading.TurnRight(), false: heading.TurnLeft()}
		if !isInside(at.Next(ways[right])) && (len(made) < turns-1 || r == laps) {
			right = !right
		}
		heading, made = ways[right], append(made, levels.ScriptTurn{After: second, Right: right})
	}
	return made
}

// scatter puts apples in the part of the board where the snake starts, or all over it.
func scatter(random *rand.Rand, s *levels.Script) {
	reach := min(s.Size, []int{6, 12, s.Size}[random.IntN(3)])
	cells := random.Perm(reach*reach - 1)
	for _, at := range cells[:random.IntN(min(len(cells)*2/3, mostApples)+1)] {
		s.Apples = append(s.Apples, game.Cell{Row: (at+1)/reach + 1, Col: (at+1)%reach + 1})
	}
}

// fill puts an apple on every cell, of a board of at most 10x10.
func fill(_ *rand.Rand, s *levels.Script) {
	for at := 1; at < s.Size*s.Size; at++ {
		s.Apples = append(s.Apples, game.Cell{Row: at/s.Size + 1, Col: at%s.Size + 1})
	}
}

// trail returns the cells that a snake with no apples enters, each once, in order, but for the start.
func trail(s levels.Script) (cells []game.Cell) {
	g := mustStart(levels.Script{Size: s.Size}.Level())
	seen := map[game.Cell]bool{g.Head(): true}
	for script := game.Follow(s.Headings()); g.Run(script, 1); seen[g.Head()] = true {
		if !seen[g.Head()] {
			cells = append(cells, g.Head())
		}
	}
	return cells
}

// layUntilBitten lays the fewest of some apples that make the snake crash into itself, or as many as it may.
// With one fewer it would not, so a solution that is one cell out in its length gives another answer.
func layUntilBitten(s *levels.Script, cells []game.Cell) {
	cells = cells[:min(len(cells), mostApples)]
	s.Apples = nil
	free := Answer(*s)
	s.Apples = cells[:sort.Search(len(cells), func(n int) bool { return Answer(levels.Script{Size: s.Size, Apples: cells[:n], Turns: s.Turns}) < free })]
}

func tighten(random *rand.Rand, s *levels.Script) {
	cells := trail(*s)
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	layUntilBitten(s, cells)
}

func tightenLate(_ *rand.Rand, s *levels.Script) {
	cells := trail(*s)
	slices.Reverse(cells)
	layUntilBitten(s, cells)
}

func nearlyTighten(random *rand.Rand, s *levels.Script) {
	tighten(random, s)
	s.Apples = s.Apples[:max(len(s.Apples)-1, 0)]
}

// fillTrail is for laps of 100 cells, which 99 apples close. One more, off the trail, makes the largest K.
func fillTrail(random *rand.Rand, s *levels.Script) {
	tighten(random, s)
	s.Apples = append(s.Apples, game.Cell{Row: 2, Col: 2})
}
