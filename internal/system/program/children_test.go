package program_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/system/program"
)

// TestMain lets the tests' own program stand in for a launcher, and for the solution that it runs.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "launch":
		solution := exec.Command(os.Args[0], "work")
		if solution.Run() == nil {
			fmt.Print(solution.ProcessState.UserTime())
		}
	case "work":
		var sum [sha256.Size]byte
		for range 1_000_000 {
			sum = sha256.Sum256(sum[:])
		}
	default:
		m.Run()
	}
}

func TestALaunchersTimeIncludesItsChild(t *testing.T) {
	if testing.Short() {
		t.Skip("it keeps a processor busy")
	}
	var printed strings.Builder
	p, err := program.Command{os.Args[0], "launch"}.Start(t.Context(), os.Stdin, &printed, io.Discard)
	if err != nil {
		t.Fatal(err)
	}
	if err := p.Wait(); err != nil {
		t.Fatal(err)
	}
	child, err := time.ParseDuration(printed.String())
	if err != nil || child == 0 || p.ProcessorTime() < child {
		t.Errorf("the launcher took %v, and its child %q", p.ProcessorTime(), printed.String())
	}
}
