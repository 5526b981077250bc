package judge

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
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
	case "spin":
		for {
			runtime.Gosched()
		}
	case "hoard":
		hoard := bytes.Repeat([]byte{1}, 160<<20)
		fmt.Println(solve(os.Stdin, "") * int(hoard[len(hoard)-1]))
	case "hang once":
		if os.Mkdir(os.Args[3], 0o755) == nil {
			time.Sleep(time.Hour)
		}
		fallthrough
	default:
		fmt.Println(solve(os.Stdin, bug))
	}
}

// slips are one-line changes to solve, besides the mistakes that have names.
var slips = []string{
	"first row is wall", "first column is wall", "last row is wall", "last column is wall",
	"no top wall", "no left wall", "no bottom wall", "no right wall", "short array", "board of 99", "turns up to 9999",
	"skips the first apple", "skips the last apple", "skips the last turn", "skips the first turn", "reads 99 apples", "reads 99 turns",
	"one digit of X", "X as a byte", "skips a turn on an apple", "no turn in second 1", "no apple in second 1",
	"no left turn from right", "no right turn from up", "L as two rights", "grows by two", "starts two long",
	"start never cleared", "apple cell not marked", "no self crash", "queue of 64", "stops when all are eaten",
	"time was capped at 100", "time was capped at N²", "time was capped at 777", "time was capped at 9900",
}

// solve is a solution as a contestant would write it, with no use of the
// engine. It has the mistake or the slip whose name is given.
func solve(input io.Reader, bug string) int {
	has := func(part string) bool { return strings.Contains(bug, part) }
	one := func(part string) int { return map[bool]int{true: 1}[has(part)] }
	n, apples, turns, last := readInput(input, has)
	if has("never made") {
		clear(turns)
	}
	limit, left := 1<<30, len(apples)
	_, _ = fmt.Sscanf(strings.Replace(bug, "N²", fmt.Sprint(n*n), 1), "time was capped at %d", &limit)
	if has("last stretch") {
		limit = stretchEnd(bug, n, last)
	} else if has("stopped") {
		limit = last + one("one second after")
	}
	top, bottom := one("first row is")-one("no top"), n-1-one("last row is")+one("no bottom")
	leftmost, rightmost := one("first column is")-one("no left wall"), n-1-one("last column is")+one("no right wall")
	body, heading := [][2]int{{0, 0}}, one("heading down")
	taken := map[[2]int]bool{{0, 0}: !has("start cell was not")}
	rightTurns := map[string]int{"D": 1 + 2*one("left and right"), "L": 3 - 2*one("left and right") - one("two rights")}
	early, late, owed := has("before move"), one("a second late"), one("starts two")
	noLeft, noRight, tailFirst, noBite, fasts := has("no left turn from"), has("no right turn from"), has("tail moved"), has("no self"), has("after the last turn") && has("ignored")
	turn := func(second int) {
		if letter := turns[second-late]; (!noLeft || letter != "L" || heading != 0) && (!noRight || letter != "D" || heading != 3) {
			heading = (heading + rightTurns[letter]) % 4
		}
	}
	for second := 1; ; second++ {
		if early {
			turn(second)
		}
		head := body[len(body)-1]
		head[0], head[1] = head[0]+[]int{0, 1, 0, -1}[heading], head[1]+[]int{1, 0, -1, 0}[heading]
		bites := taken[head] && !noBite && (!tailFirst || head != body[0])
		if head[0] < top || head[0] > bottom || head[1] < leftmost || head[1] > rightmost || bites || second == limit {
			return second - one("not counted") + one("too many")
		}
		eats := apples[head] && (!fasts || second <= last) && (second > 1 || !has("no apple in second 1"))
		if eats {
			owed, apples[head] = owed+1-one("never grew")+one("by two"), has("left on the board")
			if left--; left == 0 && has("all are eaten") {
				return second
			}
			if has("turn on an apple") {
				delete(turns, second)
			}
		}
		if owed > 0 && (len(body) < 64 || !has("queue of 64")) {
			owed--
		} else {
			taken[body[0]], body = has("never freed") || body[0] == [2]int{} && has("start never"), body[1:]
		}
		if body, taken[head] = append(body, head), !eats || !has("apple cell not"); !early {
			turn(second)
		}
	}
}

// stretchEnd returns the second in which a last stretch that is too short gives up.
func stretchEnd(bug string, n, last int) int {
	var number int
	if strings.Contains(bug, "N²") {
		return max(n*n, last) + 1
	}
	if _, err := fmt.Sscanf(bug, "the last stretch stopped at second %d", &number); err == nil {
		return max(number, last+number%2)
	}
	_, _ = fmt.Sscanf(bug, "the last stretch stopped after %d", &number)
	return last + number
}

func readInput(input io.Reader, has func(string) bool) (n int, apples map[[2]int]bool, turns map[int]string, last int) {
	var count int
	_, _ = fmt.Fscan(input, &n, &count)
	if has("short array") && n > 20 || has("board of 99") && n > 99 {
		panic("index out of range")
	}
	apples, turns = map[[2]int]bool{}, map[int]string{}
	for i := range count {
		var r, c int
		_, _ = fmt.Fscan(input, &r, &c)
		if has("row and column") {
			r, c = c, r
		}
		if !has("from 0") {
			r, c = r-1, c-1
		}
		apples[[2]int{r, c}] = (i > 0 || !has("first apple")) && (i < count-1 || !has("last apple")) && (i < 99 || !has("99 apples"))
	}
	_, _ = fmt.Fscan(input, &count)
	for i := range count {
		var x int
		var letter string
		_, _ = fmt.Fscan(input, &x, &letter)
		switch {
		case has("duration"):
			x += last
		case has("one digit"):
			x = int(fmt.Sprint(x)[0] - '0')
		case has("as a byte"):
			x %= 256
		case has("up to 9999") && x > 9999:
			panic("index out of range")
		case i == 0 && has("first turn"), i == count-1 && has("skips the last turn"), i == 99 && has("99 turns"), x == 1 && has("no turn in"):
			letter = ""
		}
		turns[x], last = letter, x
	}
	return n, apples, turns, last
}
