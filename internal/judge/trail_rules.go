package judge

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// trailRules are wrong rules for growing and biting, which the engine cannot be given.
type trailRules struct{ applesLast, startIsFree, fastsAtEnd, tailStays bool }

// answer follows a snake of length 1, which only the wall can stop, and works
// out from its trail when a snake that grew by these rules would bite itself.
func (r trailRules) answer(s levels.Script) int {
	index := func(c game.Cell) int { return (c.Row-1)*s.Size + c.Col - 1 }
	apple := make([]bool, s.Size*s.Size)
	leftAt := make([]int, s.Size*s.Size)
	last := lastTurn(s)
	for _, c := range s.Apples {
		apple[index(c)] = index(c) != 0
	}
	ghost, script := mustStart(levels.Script{Size: s.Size}.Level()), game.Follow(s.Headings())
	for length := 1; ; {
		if ghost.Second() > 0 || !r.startIsFree {
			leftAt[index(ghost.Head())] = ghost.Second() + 1
		}
		if !ghost.Run(script, 1) {
			return ghost.Second()
		}
		at := index(ghost.Head())
		if leftAt[at] != 0 && (r.tailStays || ghost.Second()-leftAt[at] < length) {
			return ghost.Second()
		}
		if apple[at] && (!r.fastsAtEnd || ghost.Second() <= last) {
			length, apple[at] = length+1, r.applesLast
		}
	}
}
