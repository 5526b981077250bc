package script

import (
	"fmt"
	"slices"

	"github.com/snake/snake/game"
)

// The limits in the problem's statement.
const (
	judgeMost   = 100 // for N, K and L
	judgeSecond = 10_000
)

// warnings collects where a case is outside the statement, yet has an answer.
// Each kind is reported once, at its first line.
type warnings struct {
	first      []*Fault
	formats    []string // of those
	more       []int
	apples     []uint64 // a bit for each cell
	lastSecond int
}

func (w *warnings) check(isBent bool, line int, format string, values ...int) {
	if !isBent {
		return
	}
	if i := slices.Index(w.formats, format); i >= 0 {
		w.more[i]++
		return
	}
	args := make([]any, len(values))
	for i, v := range values {
		args[i] = v
	}
	w.first = append(w.first, faultf(line, format, args...))
	w.formats = append(w.formats, format)
	w.more = append(w.more, 0)
}

func (w *warnings) apple(line int, c game.Cell, side int) {
	if w.apples == nil {
		w.apples = make([]uint64, side*side/64+1)
	}
	at := (c.Row-1)*side + c.Col - 1
	w.check(at == 0, line, "an apple on (1,1) is under the snake, and is dropped")
	w.check(at > 0 && w.apples[at/64]>>(at%64)&1 != 0, line, "the apple at (%d,%d) is listed again, and counts once", c.Row, c.Col)
	w.apples[at/64] |= 1 << (at % 64)
}

func (w *warnings) turn(line, second int) {
	w.check(second == 0, line, "a turn at X = 0 is ignored; X counts from 1")
	if second == 0 {
		return
	}
	w.check(second == w.lastSecond, line, "X = %d is repeated; the last turn listed for it wins", second)
	w.check(second < w.lastSecond, line, "X = %d follows %d; turns are made in order of X, and of a repeated X the last wins", second, w.lastSecond)
	w.check(second > judgeSecond, line, "X is %d; the statement allows 10000", second)
	w.lastSecond = second
}

func (w *warnings) list() []*Fault {
	for i, more := range w.more {
		if more > 0 {
			w.first[i].Cause += fmt.Sprintf(" (and %d more like it)", more)
		}
	}
	return w.first
}
