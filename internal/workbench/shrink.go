package workbench

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Shrinking is bounded by a count of runs, in which a time-out weighs more.
const (
	maxEffort     = 600
	timeOutEffort = 100
)

// A shrinker looks for smaller scripts on which a solution fails in the same way.
type shrinker struct {
	solution Solution
	smallest Run
	effort   int // what is left
}

func (s *shrinker) shrink(ctx context.Context, random *rand.Rand) {
	for _, script := range s.tinyScripts(random) {
		if s.try(ctx, script) {
			break
		}
	}
	for shrunk := true; shrunk; {
		shrunk = slices.ContainsFunc(smaller(s.smallest.Script), func(script levels.Script) bool { return s.try(ctx, script) })
	}
}

func (s *shrinker) try(ctx context.Context, script levels.Script) bool {
	if s.effort <= 0 || compareSize(script, s.smallest.Script) >= 0 {
		return false
	}
	run, err := s.solution.run(ctx, script)
	if s.effort--; run.Verdict == TimedOut {
		s.effort -= timeOutEffort
	}
	if err != nil {
		s.effort = 0 // interrupted: what has been found is still worth showing
	}
	if err != nil || run.Verdict != s.smallest.Verdict {
		return false
	}
	s.smallest = run
	return true
}

// tinyScripts returns fresh small scripts, smallest first. Cutting a long run
// down often gets stuck, since every turn depends on those before it.
func (s *shrinker) tinyScripts(random *rand.Rand) (scripts []levels.Script) {
	var suspects []Mistake
	if got, ok := s.smallest.Got(); ok {
		suspects = Suspects(s.smallest.Script, got)
	}
	const perSuspect, atRandom = 2000, 30
	for _, m := range suspects {
		var telling []levels.Script
		for i := range perSuspect {
			if script := generate(random, 2+i%3); m.answer(script) != Answer(script) {
				telling = append(telling, script)
			}
		}
		slices.SortStableFunc(telling, compareSize)
		scripts = append(scripts, telling[:min(len(telling), 3)]...)
	}
	for i := range atRandom {
		scripts = append(scripts, generate(random, 2+i%3))
	}
	slices.SortStableFunc(scripts, compareSize)
	return scripts
}

func compareSize(a, b levels.Script) int {
	return cmp.Or(
		len(a.Apples)+len(a.Turns)-len(b.Apples)-len(b.Turns),
		a.Size-b.Size,
		a.Turns[len(a.Turns)-1].After-b.Turns[len(b.Turns)-1].After,
	)
}

// smaller returns scripts that are within the statement and a little smaller, the boldest first.
func smaller(s levels.Script) (scripts []levels.Script) {
	for _, apples := range withoutRuns(s.Apples, 0) {
		scripts = append(scripts, levels.Script{Size: s.Size, Apples: apples, Turns: s.Turns})
	}
	for _, turns := range withoutRuns(s.Turns, 1) {
		scripts = append(scripts, levels.Script{Size: s.Size, Apples: s.Apples, Turns: turns})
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
