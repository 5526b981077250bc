package workbench

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

// TestMain lets the test binary stand in for a user's solution.
func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != "solve" {
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
		os.Exit(m.Run())
	}
	switch bug := os.Args[2]; bug {
	case "flood":
		for {
			fmt.Println("debugging")
		}
	case "hang with a child":
		child := exec.Command(os.Args[0], "solve", "hang")
		if child.Stdout = os.Stdout; child.Start() == nil {
			fmt.Fprint(os.Stderr, child.Process.Pid)
		}
		fallthrough
	case "hang":
		time.Sleep(time.Hour)
	default:
		fmt.Println(solve(os.Stdin, bug))
	}
}

// solve is a solution as a contestant would write it, with no use of the
// engine. It has the mistake whose name is given.
func solve(input io.Reader, bug string) int {
	has := func(part string) bool { return strings.Contains(bug, part) }
	var n, count, last int
	_, _ = fmt.Fscan(input, &n, &count)
	if has("short array") && n > 20 {
		panic("index out of range")
	}
	apples, turns := map[[2]int]bool{}, map[int]string{}
	for range count {
		var r, c int
		_, _ = fmt.Fscan(input, &r, &c)
		if has("row and column") {
			r, c = c, r
		}
		if !has("from 0") {
			r, c = r-1, c-1
		}
		apples[[2]int{r, c}] = true
	}
	_, _ = fmt.Fscan(input, &count)
	for range count {
		var x int
		var letter string
		_, _ = fmt.Fscan(input, &x, &letter)
		if has("duration") {
			x += last
		}
		turns[x], last = letter, x
	}
	body, step := [][2]int{{0, 0}}, [2]int{0, 1}
	turn := func(second int) {
		if letter, ok := turns[second]; ok && (letter == "D") != has("left and right") {
			step = [2]int{step[1], -step[0]}
		} else if ok {
			step = [2]int{-step[1], step[0]}
		}
	}
	for second := 1; ; second++ {
		if has("before move") {
			turn(second)
		}
		head := [2]int{body[len(body)-1][0] + step[0], body[len(body)-1][1] + step[1]}
		solid := body
		if has("tail moved") && !apples[head] {
			solid = body[1:]
		}
		if min(head[0], head[1]) < 0 || max(head[0], head[1]) >= n || slices.Contains(solid, head) || has("stopped") && second == last {
			if has("not counted") {
				second--
			}
			return second
		}
		if body = append(body, head); !apples[head] {
			body = body[1:]
		}
		if apples[head] && has("skips a turn") {
			delete(turns, second)
		}
		apples[head] = apples[head] && has("left on the board")
		if !has("before move") {
			turn(second)
		}
	}
}
