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

// bends collects where a case is outside the statement, yet has an answer.
// Each kind is reported once, at its first line.
type bends struct {
	first      map[string]*bend // by format
	apples     []uint64         // a bit for each cell
	lastSecond int
}

type bend struct {
	line  int
	cause string
	more  int
}

func (b *bends) note(line int, format string, values ...int) {
	if known := b.first[format]; known != nil {
		known.more++
		return
	}
	if b.first == nil {
		b.first = map[string]*bend{}
	}
	args := make([]any, len(values))
	for i, v := range values {
		args[i] = v
	}
	b.first[format] = &bend{line: line, cause: fmt.Sprintf(format, args...)}
}

func (b *bends) size(line, n int) {
	if n < 2 || n > judgeSide {
		b.note(line, "N is %d; the statement has it from 2 to %d", n, judgeSide)
	}
}

func (b *bends) appleCount(line, k int) {
	if k > judgeCount {
		b.note(line, "there are %d apples; the statement allows %d", k, judgeCount)
	}
}

func (b *bends) turnCount(line, l int) {
	if l < 1 || l > judgeCount {
		b.note(line, "there are %d turns; the statement has from 1 to %d", l, judgeCount)
	}
}

func (b *bends) apple(line int, c game.Cell, side int) {
	if b.apples == nil {
		b.apples = make([]uint64, side*side/64+1)
	}
	at := (c.Row-1)*side + c.Col - 1
	switch {
	case at == 0:
		b.note(line, "an apple on (1,1) is under the snake, and is dropped")
	case b.apples[at/64]>>(at%64)&1 != 0:
		b.note(line, "the apple at (%d,%d) is listed again, and counts once", c.Row, c.Col)
	}
	b.apples[at/64] |= 1 << (at % 64)
}

func (b *bends) turn(line, second int) {
	switch {
	case second == 0:
		b.note(line, "a turn at X = 0 is ignored; X counts from 1")
		return
	case second == b.lastSecond:
		b.note(line, "X = %d is repeated; the last turn listed for it wins", second)
	case second < b.lastSecond:
		b.note(line, "X = %d follows %d; turns are made in order of X, and of a repeated X the last wins", second, b.lastSecond)
	}
	if second > judgeSecond {
		b.note(line, "X is %d; the statement allows %d", second, judgeSecond)
	}
	b.lastSecond = second
}

func (b *bends) warnings(s source) (warnings []*Error) {
	for _, kind := range b.first {
		if kind.more > 0 {
			kind.cause += fmt.Sprintf(" (and %d more like it)", kind.more)
		}
		warnings = append(warnings, s.errorf(kind.line, "%s", kind.cause))
	}
	slices.SortFunc(warnings, func(a, b *Error) int { return cmp.Or(a.Line-b.Line, cmp.Compare(a.Cause, b.Cause)) })
	return warnings
}
