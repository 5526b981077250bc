package judge

import (
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/levels"
)

func TestAShortLastStretchIsNamedAndShrunk(t *testing.T) {
	for end, turns := range map[string]int{
		"at second 101": 1, "at second 20": 1, "at second 1000": 10, "at second N²": 4, "after 10 seconds": 1,
	} {
		name := "the last stretch stopped " + end
		f := stress(t, withBug(name), 1)
		if f == nil || len(f.Suspects) != 1 || f.Suspects[0].Name != name || len(f.Script.Turns) != turns {
			t.Errorf("%s: got %+v", name, f)
		}
	}
}

func TestWithTwoMistakesOneIsPossible(t *testing.T) {
	const one = "the tail moved before the head"
	f := stress(t, withBug(one+", and time was as a byte"), 1)
	var told strings.Builder
	f.Diagnose(&told)
	isOne := func(m Mistake) bool { return m.Name == one }
	if len(f.Suspects) > 0 || !slices.ContainsFunc(f.Possible, isOne) || !strings.Contains(told.String(), "possibly") {
		t.Errorf("got %q", told.String())
	}
}

func TestTheLastNumberInText(t *testing.T) {
	for output, want := range map[string]string{
		"N? K? Answer: 3.": "the last number, 3, is right", "1 2\n2 2\n3": "the last number, 3, is right",
		"time-3": "the last number, 3, is right", "3 then 4": "The first number is right",
		"Answer: -3": "-3, is wrong", "Answer: 13": "13, is wrong",
		"3.0": "written as 3", "03": "written as 3", "over": "no number",
	} {
		var told strings.Builder
		f := Failure{Run: Run{Output: output}, Script: edgeLaps(2, 1)}
		f.Diagnose(&told)
		if !strings.Contains(told.String(), want) {
			t.Errorf("%q: got %q", output, told.String())
		}
	}
}

func TestARightAnswerFailsOnMemory(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("memory is not measured")
	}
	solution := withBug("hoard")
	solution.Limits.Memory = 128 * program.MB
	run, err := solution.run(t.Context(), scriptTest(levels.Script{Size: 2}))
	if err != nil || run.Verdict != TooMuchMemory || run.Spent.Memory < 160*program.MB {
		t.Errorf("got %+v, %v", run, err)
	}
}

func TestAnEndlessLoopIsStoppedByItsCPUTime(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only the clock stops a run")
	}
	solution := withBug("spin")
	solution.Limits.CPU = 20 * time.Millisecond
	run, err := solution.run(t.Context(), scriptTest(levels.Script{Size: 2}))
	if err != nil || run.Verdict != TimedOut || !run.Spent.Stopped || run.Spent.Idle >= solution.Limits.Idle {
		t.Errorf("got %+v, %v", run, err)
	}
}
