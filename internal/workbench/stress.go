package workbench

import (
	"context"
	"math/rand/v2"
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
			return &s.smallest, nil
		}
		passed()
	}
	return nil, nil
}
