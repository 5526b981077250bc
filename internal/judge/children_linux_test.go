package judge

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/levels"
)

func TestAHungSolutionIsEndedWithItsChildren(t *testing.T) {
	solution, run := withBug("hang with a child"), Run{}
	// On a busy machine, it may take longer to get as far as starting the child.
	for solution.Limits.Idle = 50 * time.Millisecond; len(run.Errors) == 0; solution.Limits.Idle *= 2 {
		var err error
		if run, err = solution.run(t.Context(), scriptTest(levels.Script{Size: 2})); err != nil || run.Verdict != TimedOut {
			t.Fatalf("got %+v, %v", run, err)
		}
	}
	deadline := time.After(10 * time.Second)
	for {
		if stat, err := os.ReadFile("/proc/" + run.Errors[0] + "/stat"); err != nil || strings.Contains(string(stat), ") Z ") {
			return
		}
		select {
		case <-deadline:
			t.Fatal("the child is still running")
		case <-time.Tick(time.Millisecond):
		}
	}
}
