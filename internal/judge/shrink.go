package judge

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Shrinking is bounded by a count of runs, in which one that is over a limit weighs more.
const (
	maxEffort     = 600
	timeOutEffort = 200
	memoryEffort  = 30
)

// shrink looks for smaller scripts on which a solution fails in the same way. It
// tries fresh small ones first: cutting a long run down often gets stuck, since every turn depends on those before it.
func (f *Failure) shrink(ctx context.Context, solution Solution, random *rand.Rand) {
	scripts := smallScripts(random, 30)
	for _, m := range f.Suspects {
		scripts = append(scripts, m.tellingScripts(random, Answer, 3)...)
		scripts = append(scripts, m.tellingLaps()...)
	}
	slices.SortStableFunc(scripts, compareSize)
	scripts = append(scripts, smaller(f.Script)...)
	solution.isKnownSlow = f.Spent.CPU > solution.Limits.CPU
	isWanted := func(r Run) bool { return r.Verdict == f.Verdict || r.Verdict == TimedOut }
	for effort := maxEffort; effort > 0; {
		scripts = slices.DeleteFunc(scripts, func(s levels.Script) bool { return compareSize(s, f.Script) >= 0 })
		scripts = scripts[:min(len(scripts), effort)]
		testAt := func(i int) test { return scriptTest(scripts[i]) }
		at, run, err := solution.first(ctx, len(scripts), testAt, isWanted, func() {})
		if err != nil || at == len(scripts) {
			return // if interrupted, what has been found is still worth showing
		}
		effort -= at + 1
		switch run.Verdict {
		case TimedOut:
			effort -= timeOutEffort
		case TooMuchMemory:
			effort -= memoryEffort
		}
		if run.Verdict == f.Verdict {
			f.Script = scripts[at]
			f.Run = run
			scripts = smaller(scripts[at])
		} else {
			scripts = scripts[at+1:]
		}
	}
}

func compareSize(a, b levels.Script) int {
	return cmp.Or(
		len(a.Apples)+len(a.Turns)-len(b.Apples)-len(b.Turns),
		a.Size-b.Size,
		a.Turns[len(a.Turns)-1].After-b.Turns[len(b.Turns)-1].After,
	)
}

// smaller returns scripts that are within the statement and a little smaller, the boldest first.
func smaller(s levels.Script) []levels.Script {
	scripts := []levels.Script{withoutTheUnused(s)}
	for _, turns := range withoutRuns(s.Turns, 1) {
		scripts = append(scripts, levels.Script{Size: s.Size, Apples: s.Apples, Turns: turns})
	}
	for _, apples := range withoutRuns(s.Apples, 0) {
		scripts = append(scripts, levels.Script{Size: s.Size, Apples: apples, Turns: s.Turns})
	}
	for _, size := range []int{s.Size / 2, s.Size - 1} {
		if size >= 2 {
			cropped := levels.Script{Size: size, Apples: s.Apples, Turns: s.Turns}
			scripts = append(scripts, withApples(cropped, func(c game.Cell) game.Cell { return c }))
		}
	}
	for i, turn := range s.Turns {
		gap := turn.After
		if i > 0 {
			gap -= s.Turns[i-1].After
		}
		if gap > 1 {
			scripts = append(scripts, withTurns(s, func(t *levels.ScriptTurn) {
				if t.After >= turn.After {
					t.After -= gap / 2
				}
			}))
		}
	}
	return scripts
}

// withoutTheUnused drops, in one step, the apples that the snake never eats and the turns after its death.
func withoutTheUnused(s levels.Script) levels.Script {
	g := mustStart(s.Level())
	g.Run(game.Follow(s.Headings()), -1)
	s.Apples = slices.DeleteFunc(slices.Clone(s.Apples), func(c game.Cell) bool { return g.At(c) == game.Apple })
	for len(s.Turns) > 1 && s.Turns[len(s.Turns)-1].After >= g.Second() {
		s.Turns = s.Turns[:len(s.Turns)-1]
	}
	return s
}

// withoutRuns returns copies of a list with all of it cut out, then each half,
// each quarter and so on, leaving at least some items.
func withoutRuns[T any](list []T, least int) (copies [][]T) {
	for size := len(list); size > 0; size /= 2 {
		for end := len(list); end >= size && len(list)-size >= least; end -= size {
			copies = append(copies, slices.Concat(list[:end-size], list[end:]))
		}
	}
	return copies
}
