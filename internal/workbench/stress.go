package workbench

import (
	"context"
	"math/rand/v2"
	"slices"
)

// Stress runs a solution on generated scripts, calling passed after each that
// it gets right. It returns the first failure, made as small as it can be, or nil.
func Stress(ctx context.Context, solution Solution, cases int, seed uint64, passed func()) (*Run, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	// Small boards show most mistakes. The largest show arrays that are too short.
	sides := []int{4, 5, 3, 6, 8, 4, 12, 6, 2, 5, 30, 7, 100}
	for i := range cases {
		run, err := solution.run(ctx, generate(random, sides[i%len(sides)]))
		if err != nil {
			return nil, err
		}
		if run.Verdict != Accepted {
			s := shrinker{solution: solution, smallest: run, effort: maxEffort}
			s.shrink(ctx, random)
			s.smallest.Suspects = confirmed(ctx, solution, s.smallest, random)
			return &s.smallest, nil
		}
		passed()
	}
	return nil, nil
}

// confirmed returns the mistakes that fit a failed run and some more runs too.
// On one small script, several fit by chance.
func confirmed(ctx context.Context, solution Solution, failed Run, random *rand.Rand) []Mistake {
	got, ok := failed.Got()
	if !ok || failed.Verdict != WrongAnswer {
		return nil
	}
	suspects := Suspects(failed.Script, got)
	const tries = 25
	for i := 0; i < tries && len(suspects) > 0; i++ {
		run, err := solution.run(ctx, generate(random, 8))
		got, ok := run.Got()
		if err != nil || !ok {
			break
		}
		suspects = slices.DeleteFunc(suspects, func(m Mistake) bool { return m.answer(run.Script) != got })
	}
	return suspects
}
