package levels

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/snake/snake/game"
)

// The limits in the problem's statement.
const (
	judgeSide   = 100
	judgeCount  = 100
	judgeSecond = 10_000
)

// warnings collects where a case is outside the statement, yet has an answer.
// Each kind is reported once, at its first line.
type warnings struct {
	first      map[string]*warning // by format
	apples     []uint64            // a bit for each cell
	lastSecond int
}

type warning struct {
	line  int
	cause string
	more  int
}

func (w *warnings) note(line int, format string, values ...int) {
	if known := w.first[format]; known != nil {
		known.more++
		return
	}
	if w.first == nil {
		w.first = map[string]*warning{}
	}
	args := make([]any, len(values))
	for i, v := range values {
		args[i] = v
	}
	w.first[format] = &warning{line: line, cause: fmt.Sprintf(format, args...)}
}

func (w *warnings) size(line, n int) {
	if n < 2 || n > judgeSide {
		w.note(line, "N is %d; the statement has it from 2 to %d", n, judgeSide)
	}
}

func (w *warnings) appleCount(line, k int) {
	if k > judgeCount {
		w.note(line, "there are %d apples; the statement allows %d", k, judgeCount)
	}
}

func (w *warnings) turnCount(line, l int) {
	if l < 1 || l > judgeCount {
		w.note(line, "there are %d turns; the statement has from 1 to %d", l, judgeCount)
	}
}

func (w *warnings) apple(line int, c game.Cell, side int) {
	if w.apples == nil {
		w.apples = make([]uint64, side*side/64+1)
	}
	at := (c.Row-1)*side + c.Col - 1
	switch {
	case at == 0:
		w.note(line, "an apple on (1,1) is under the snake, and is dropped")
	case w.apples[at/64]>>(at%64)&1 != 0:
		w.note(line, "the apple at (%d,%d) is listed again, and counts once", c.Row, c.Col)
	}
	w.apples[at/64] |= 1 << (at % 64)
}

func (w *warnings) turn(line, second int) {
	switch {
	case second == 0:
		w.note(line, "a turn at X = 0 is ignored; X counts from 1")
		return
	case second == w.lastSecond:
		w.note(line, "X = %d is repeated; the last turn listed for it wins", second)
	case second < w.lastSecond:
		w.note(line, "X = %d follows %d; turns are made in order of X, and of a repeated X the last wins", second, w.lastSecond)
	}
	if second > judgeSecond {
		w.note(line, "X is %d; the statement allows %d", second, judgeSecond)
	}
	w.lastSecond = second
}

func (w *warnings) list(s source) (all []*Error) {
	for _, kind := range w.first {
		if kind.more > 0 {
			kind.cause += fmt.Sprintf(" (and %d more like it)", kind.more)
		}
		all = append(all, s.errorf(kind.line, "%s", kind.cause))
	}
	slices.SortFunc(all, func(a, b *Error) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Cause, b.Cause)) })
	return all
}
