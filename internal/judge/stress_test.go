package judge

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/levels"
)

var (
	seeds     = flag.Uint64("seeds", 2, "on how many seeds every slip must be caught; for each, 50 answers are compared")
	firstSeed = flag.Uint64("first-seed", 1, "the first of those")
)

func withBug(bug ...string) Solution {
	limits := program.Limits{CPU: time.Minute, Memory: 1 << 30, Idle: time.Minute}
	return Solution{Command: append([]string{os.Args[0], "solve"}, bug...), Limits: limits, Jobs: 2}
}

func stress(t *testing.T, solution Solution, seed uint64) *Failure {
	t.Helper()
	if testing.Short() {
		t.Skip("it starts many processes")
	}
	f, err := Stress(t.Context(), solution, 100, seed, func() {})
	if err != nil {
		t.Fatal(err)
	}
	if f != nil {
		checkStrict(t, f.Script)
	}
	return f
}

func checkStrict(t *testing.T, s levels.Script) {
	t.Helper()
	if entries, err := levels.Read("f", strings.NewReader(s.String())); err != nil || len(entries[0].Warnings) > 0 {
		t.Fatalf("%q is outside the statement: %v %v", s, entries, err)
	}
}

func TestAnswersAndMistakesMatchAnotherSolution(t *testing.T) {
	for i := range 50 * int(*seeds) {
		s := generate(1, i)
		checkStrict(t, s)
		for _, m := range append(slices.Clone(mistakes), Mistake{answer: Answer}) {
			if got, want := m.answer(s), solve(strings.NewReader(s.String()), m.Name); got != want {
				t.Fatalf("%q gives %d, want %d, on %q", m.Name, got, want, s)
			}
		}
	}
}

func TestEverySlipIsCaughtWithin100Cases(t *testing.T) {
	bugs, latest := slices.Clone(slips), 0
	for _, m := range mistakes {
		bugs = append(bugs, m.Name)
	}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		left := slices.Clone(bugs)
		for i := 0; i < 100 && len(left) > 0; i++ {
			s := generate(seed, i)
			latest, left = max(latest, i+1), slices.DeleteFunc(left, func(bug string) (fails bool) {
				defer func() { fails = fails || recover() != nil }()
				return solve(strings.NewReader(s.String()), bug) != Answer(s)
			})
		}
		if len(left) > 0 {
			t.Errorf("seed %d misses %q", seed, left)
		}
	}
	t.Logf("%d slips; the latest was caught by case %d", len(bugs), latest)
}

func TestEachMistakeIsCaughtShrunkAndNamed(t *testing.T) {
	t.Parallel()
	names := []string{"time was capped at 100", "time was capped at N²", "time was capped at 37"}
	for _, m := range mistakes {
		names = append(names, m.Name)
	}
	for i, name := range names {
		f := stress(t, withBug(name), uint64(i))
		isSmall := f != nil && (len(f.Script.Apples)+len(f.Script.Turns) < 12 || strings.Contains(name, "capped"))
		if !isSmall || len(f.Suspects) != 1 || f.Suspects[0].Name != name {
			t.Errorf("%s: got %+v", name, f)
		}
	}
}

func TestAnUncommonMistakeIsDescribedAndNotMisnamed(t *testing.T) {
	solution := withBug("skips a turn on an apple")
	f := stress(t, solution, 1)
	if f == nil || len(f.Suspects) > 0 || f.Needs[0] != string(appleAtTurn) {
		t.Errorf("got %+v", f)
	}
	solution.Jobs = 7
	if fmt.Sprint(f) != fmt.Sprint(stress(t, solution, 1)) {
		t.Error("the failure depends on the number of jobs")
	}
}

func TestATimeOutMustRepeat(t *testing.T) {
	t.Parallel() // it mostly waits
	solution := withBug("hang once", filepath.Join(t.TempDir(), "hung"))
	solution.Limits.Idle = 2 * time.Second
	passed := 0
	if f, err := Stress(t.Context(), solution, 20, 1, func() { passed++ }); f != nil || err != nil || passed != 20 {
		t.Errorf("got %+v, %v, after %d cases", f, err, passed)
	}
}

func TestACrashIsShrunkToItsCause(t *testing.T) {
	f := stress(t, withBug("short array"), 1)
	if f == nil || f.Verdict != Crashed || !strings.HasPrefix(f.Script.String(), "21\n0\n1\n1 ") || f.Needs[0] != "N of 21 or more" || f.Errors[0] != "panic: index out of range" {
		t.Errorf("got %+v", f)
	}
}

func TestEndlessOutputIsCapped(t *testing.T) {
	run, err := withBug("flood").run(t.Context(), scriptTest(levels.Script{Size: 2}))
	if err != nil || run.Verdict != TooMuchOutput || len(run.Output) > maxOutput {
		t.Errorf("got %s with %d bytes, %v", run.Verdict, len(run.Output), err)
	}
}

func TestWhatHappensInASecond(t *testing.T) {
	s := levels.Script{Size: 3, Apples: []game.Cell{{Row: 1, Col: 2}, {Row: 2, Col: 2}}}
	for after := range 3 {
		s.Turns = append(s.Turns, levels.ScriptTurn{After: after + 1, Right: true})
	}
	for second, want := range map[int]string{
		1: "moves right to (1,2), which holds an apple. Then it turns right", 3: "(2,1), which is on the edge",
		4: "it is 3 long, and moves up to (1,1), which the tail left a second before", 9: "the game is over",
	} {
		if got := tellSecond(s, second); !strings.Contains(got, want) {
			t.Errorf("second %d: got %q", second, got)
		}
	}
}

func TestShrinkingFirstDropsWhatTheRunNeverUses(t *testing.T) {
	s := levels.Script{Size: 3, Apples: []game.Cell{{Row: 3, Col: 1}, {Row: 1, Col: 2}}}
	s.Turns = []levels.ScriptTurn{{After: 1, Right: true}, {After: 50}, {After: 60}}
	if got := smaller(s)[0].String(); got != "3\n1\n1 2\n1\n1 D\n" {
		t.Errorf("got %q", got)
	}
}
