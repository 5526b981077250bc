package workbench

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/levels"
)

func withBug(bug string) Solution {
	return Solution{Command: []string{os.Args[0], "solve", bug}, Timeout: time.Minute}
}

func stress(t *testing.T, solution Solution, cases int, seed uint64) *Run {
	t.Helper()
	run, err := Stress(t.Context(), solution, cases, seed, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if run != nil {
		checkStrict(t, run.Script)
	}
	return run
}

func checkStrict(t *testing.T, s levels.Script) {
	t.Helper()
	if entries, err := levels.Read("f", strings.NewReader(s.String())); err != nil || len(entries[0].Warnings) > 0 {
		t.Fatalf("%q is outside the statement: %v %v", s, entries, err)
	}
}

func TestAnswersAndMistakesMatchAnotherSolution(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 600 {
		s := generate(random, []int{2, 3, 5, 8, 20, 100}[i%6])
		checkStrict(t, s)
		for _, m := range append(slices.Clone(mistakes), Mistake{answer: Answer}) {
			if got, want := m.answer(s), solve(strings.NewReader(s.String()), m.Name); got != want {
				t.Fatalf("%q gives %d, want %d, on %q", m.Name, got, want, s)
			}
		}
	}
}

func TestEachMistakeIsCaughtShrunkAndNamed(t *testing.T) {
	for i, m := range mistakes {
		t.Run(m.Name, func(t *testing.T) {
			t.Parallel()
			run := stress(t, withBug(m.Name), 200, uint64(i))
			if run == nil || run.Verdict != WrongAnswer || strings.Count(run.Script.String(), "\n") > 15 || len(run.Suspects) != 1 || run.Suspects[0].Name != m.Name {
				t.Errorf("got %+v", run)
			}
		})
	}
}

func TestAnUncommonMistakeIsNotMisnamed(t *testing.T) {
	for seed := range uint64(3) {
		if run := stress(t, withBug("skips a turn on an apple"), 200, seed); run == nil || len(run.Suspects) > 0 {
			t.Errorf("got %+v", run)
		}
	}
}

func TestARightSolutionPasses(t *testing.T) {
	t.Parallel()
	cases := 2000
	if testing.Short() {
		cases = 50
	}
	if run := stress(t, withBug("none"), cases, 1); run != nil {
		t.Errorf("got %+v", run)
	}
}

func TestACrashIsShrunkToItsCause(t *testing.T) {
	run := stress(t, withBug("short array"), 200, 1)
	if run == nil || run.Verdict != Crashed || !strings.HasPrefix(run.Script.String(), "21\n0\n1\n1 ") || !strings.Contains(run.Errors, "index out of range") {
		t.Errorf("got %+v", run)
	}
}

func TestEndlessOutputIsCapped(t *testing.T) {
	run, err := withBug("flood").run(t.Context(), levels.Script{Size: 2})
	if err != nil || run.Verdict != TooMuchOutput || len(run.Output) > maxOutput {
		t.Errorf("got %s with %d bytes, %v", run.Verdict, len(run.Output), err)
	}
}
