package judge

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/snake/snake/levels"
)

// A Failure is the first case that a solution gets wrong, made as small as it can be.
type Failure struct {
	Run
	Case int // from 1
	// IgnoresInput is set if the solution reads nothing, or prints the same for anything. Then no case is to blame.
	IgnoresInput bool

	Script   levels.Script
	Suspects []Mistake // that account for what it prints
	Possible []Mistake // with no suspects, those that account for this script alone
	Needs    []string  // what every script on which it was seen to fail has

	Rows, Cols int    // of a grid, in the cycle problem
	Fault      string // in its answer to that
}

func scriptTest(s levels.Script) test {
	return test{input: s.String(), isRight: func(output string) bool { return output == strconv.Itoa(Answer(s)) }}
}

func scriptTests(scripts []levels.Script) (tests []test) {
	for _, s := range scripts {
		tests = append(tests, scriptTest(s))
	}
	return tests
}

func hasFailed(r Run) bool { return r.Verdict != Accepted }

// Stress runs a solution on generated scripts, calling passed for each that it gets right.
// It returns nil if that is all of them.
func Stress(ctx context.Context, solution Solution, cases int, seed uint64, passed func()) (*Failure, error) {
	at, run, err := solution.first(ctx, cases, func(i int) test { return scriptTest(generate(seed, i)) }, hasFailed, passed)
	if err != nil || at == cases {
		return nil, err
	}
	f := &Failure{Run: run, Case: at + 1, Script: generate(seed, at)}
	// More runs tell apart the mistakes that fit one script by chance.
	var probes []levels.Script
	var runs []Run
	if !run.isOverLimit() && !run.unread {
		for i := range recipes {
			probes = append(probes, generate(seed, cases+i))
		}
		runs = solution.runAll(ctx, scriptTests(probes))
	}
	isSame := func(other Run) bool { return other.Output == run.Output }
	isConstant := run.Verdict == WrongAnswer && run.Output != "" && allOf(runs, isSame)
	f.IgnoresInput = run.unread && !run.isOverLimit() || isConstant
	if f.IgnoresInput {
		return f, nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	f.Suspects = confirmed(ctx, solution, f, random, probes, runs)
	f.shrink(ctx, solution, random)
	got, isNumber := f.Got()
	f.Suspects = oneOfEachName(fitting(f.Suspects, f.Script, got))
	if len(f.Suspects) > 0 || run.isOverLimit() {
		return f, nil
	}
	small := append(smallScripts(random, 40), smaller(f.Script)...)
	small = small[:min(len(small), 80)]
	runs = append(runs, solution.runAll(ctx, scriptTests(small))...)
	probes = append(probes, small...)
	f.Needs = needs(f.Script, f.Verdict, probes, runs)
	if isNumber && f.Verdict == WrongAnswer {
		f.Possible = likeliest(Suspects(f.Script, got), probes, runs)
	}
	return f, nil
}

func allOf[T any](list []T, holds func(T) bool) bool {
	return len(list) > 0 && !slices.ContainsFunc(list, func(item T) bool { return !holds(item) })
}

// confirmed returns the mistakes that predict all of some runs, and then more that are chosen to show them.
func confirmed(
	ctx context.Context, solution Solution, f *Failure, random *rand.Rand, scripts []levels.Script, runs []Run,
) []Mistake {
	got, ok := f.Got()
	if !ok || f.Verdict != WrongAnswer {
		return nil
	}
	predicts := func(m Mistake, scripts []levels.Script, runs []Run) bool {
		for i, run := range runs {
			got, ok := run.Got()
			if ok && got != m.answer(scripts[i]) {
				return false
			}
		}
		return true
	}
	suspects := slices.Concat(mistakes, caps(f.Script, got, 1), shortStretches(ctx, solution, f.Script, got))
	suspects = fitting(suspects, f.Script, got)
	suspects = slices.DeleteFunc(suspects, func(m Mistake) bool { return !predicts(m, scripts, runs) })
	var telling []levels.Script
	for i, m := range suspects {
		telling = append(telling, m.tellingScripts(random, Answer, 5)...)
		telling = append(telling, m.tellingLaps()...)
		for _, other := range suspects[:i] {
			telling = append(telling, m.tellingScripts(random, other.answer, 2)...)
		}
	}
	runs = solution.runAll(ctx, scriptTests(telling))
	return slices.DeleteFunc(suspects, func(m Mistake) bool { return !predicts(m, telling, runs) })
}
