package script

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A caseReader reads one case: N, K, K apples, L and L turns. Tokens may be
// spread over lines in any way, but where lines have the usual shapes, those
// tell which count is wrong.
type caseReader struct {
	cursor
	Case
	first      line
	warnings   warnings
	tookWorded bool   // a number among words has been read as data
	ranOut     bool   // the text ended before the case did
	err        *Fault // the first fault; after it every read gives zero
}

func readCase(at cursor) *caseReader {
	r := &caseReader{cursor: at, first: at.line, Case: Case{Line: at.line.number}}
	r.readSize()
	r.readApples()
	r.readTurns()
	r.Warnings = r.warnings.list()
	return r
}

func (r *caseReader) fail(format string, args ...any) {
	if r.err == nil {
		r.err = faultf(r.line.number, format, args...)
	}
}

// seek moves to the case's next token, and reports whether there is one.
func (r *caseReader) seek() bool {
	for r.err == nil && r.left() == 0 {
		if !r.nextLine() {
			return false
		}
		switch {
		case r.line.worded && hasWord(r.line.text, titleWords) && !hasWord(r.line.remark, titleWords):
			r.fail("%s is a title, but the case that starts on line %d is not complete", readable.Quote(r.line.text), r.first.number)
		case r.line.tokens == 0 || r.line.commented == r.first.commented:
		case r.line.commented && r.line.worded:
			r.taken = r.line.tokens // a remark such as "# 3 apples"
		default:
			r.fail("%s can be read as part of the case or as a comment, because only one of lines %d and %d is behind # or //; mark both or neither, or delete the line",
				readable.Quote(r.line.text), r.first.number, r.line.number)
		}
	}
	return r.err == nil
}

// number reads a whole number. It calls describe only to report a fault.
func (r *caseReader) number(describe func() string) int {
	if !r.seek() {
		r.ranOut = r.ranOut || r.err == nil
		r.err = cmp.Or(r.err, faultf(r.last, "the file ends here; expected %s", describe()))
		return 0
	}
	word := r.take()
	r.tookWorded = r.tookWorded || r.line.worded
	n, ok := parseNumber(word)
	switch {
	case !ok:
		r.fail("found %s; expected %s", readable.Quote(r.line.text), describe())
	case n < 0:
		r.fail("%s is negative; expected %s", word, describe())
	case n == hugeNumber || n > math.MaxInt:
		r.fail("%s is far too large; expected %s", readable.Quote(word), describe())
	default:
		return int(n)
	}
	return 0
}

// room returns how many of a count to make room for: no more than the rest of
// the file could hold, and none in a try that starts at a worded number.
func (r *caseReader) room(count int) int {
	const leastBytes = len("1 1\n")
	if r.tookWorded {
		return 0
	}
	return min(count, (len(r.unread)+len(r.below))/leastBytes)
}

func (r *caseReader) readSize() {
	n := r.number(func() string { return "N, the side of the board" })
	if n < 1 || n > game.MaxSide {
		r.fail("N is %d; the side of the board must be from 1 to the limit of %d", n, game.MaxSide)
	}
	r.Size = n
	r.warnings.check(n < 2 || n > judgeMost, r.line.number, "N is %d; the statement has it from 2 to 100", n)
}

func (r *caseReader) readApples() {
	if apple, _ := r.shapeAhead(); apple {
		r.fail("%s looks like an apple; expected K, the number of apples, before it", readable.Quote(r.line.text))
	}
	count := r.number(func() string { return "K, the number of apples" })
	countLine, n := r.line.number, r.Size
	r.warnings.check(count > judgeMost, countLine, "there are %d apples; the statement allows 100", count)
	r.Apples = slices.Grow(r.Apples, r.room(count))
	for i := 0; i < count && r.err == nil; i++ {
		describe := func() string {
			return fmt.Sprintf(`apple %d of the %d that line %d announces, as "row column"`, i+1, count, countLine)
		}
		if _, turn := r.shapeAhead(); turn && i == 0 {
			r.fail("%s looks like a turn, but in 3190 the apples come first; expected %s. Is this a case of another problem?", readable.Quote(r.line.text), describe())
		}
		row := r.number(describe)
		if lone := r.line; lone.tokens == 1 && r.seek() && (r.line.tokens > 1 || r.line.worded || lone.worded || r.first.worded) {
			r.err = faultf(lone.number, "found only %s; expected %s", readable.Quote(lone.text), describe())
		}
		apple := game.Cell{Row: row, Col: r.number(describe)}
		switch {
		case r.err != nil:
		case apple.Row == 0 || apple.Col == 0:
			r.fail("the apple at %v is off the board; rows and columns count from 1, not 0", apple)
		case apple.Row > n || apple.Col > n:
			r.fail("the apple at %v is off the %dx%d board; rows and columns run from 1 to %d", apple, n, n, n)
		default:
			r.warnings.apple(r.line.number, apple, n)
			r.Apples = append(r.Apples, apple)
		}
	}
	if apple, _ := r.shapeAhead(); apple {
		r.fail("%s looks like one apple too many; line %d announces %d, so expected L, the number of turns", readable.Quote(r.line.text), countLine, count)
	}
}

func (r *caseReader) readTurns() {
	if _, turn := r.shapeAhead(); turn {
		r.fail("%s looks like a turn; expected L, the number of turns, before it", readable.Quote(r.line.text))
	}
	count := r.number(func() string { return "L, the number of turns" })
	countLine := r.line.number
	r.warnings.check(count < 1 || count > judgeMost, countLine, "there are %d turns; the statement has from 1 to 100", count)
	r.Turns = slices.Grow(r.Turns, r.room(count))
	for i := 0; i < count && r.err == nil; i++ {
		after := r.number(func() string {
			return fmt.Sprintf(`turn %d of the %d that line %d announces, as a second and L or D`, i+1, count, countLine)
		})
		turn := Turn{After: after, Right: r.letter(i+1, count)}
		if r.err == nil {
			r.warnings.turn(r.line.number, after)
			r.Turns = append(r.Turns, turn)
		}
	}
	if r.err == nil {
		r.refuseExtraTurn(countLine, count)
	}
}

// letter reads the way of a turn, and reports whether it is to the right.
func (r *caseReader) letter(turn, count int) bool {
	if r.err != nil {
		return false
	}
	word := ""
	if r.left() > 0 {
		word = r.take()
	} else if ahead := r.cursor; ahead.nextLine() && isTurnLetter(ahead.line.text) {
		word, r.cursor = ahead.line.text, ahead
	}
	if _, isNumber := parseNumber(word); word == "" || isNumber {
		r.fail("%s has no letter; expected turn %d of %d, as a second and L (left) or D (right)", readable.Quote(r.line.text), turn, count)
	} else if !isTurnLetter(word) {
		r.fail("%s is not a way to turn; expected L (left) or D (right)", readable.Quote(word))
	}
	return word != "L" && word != "l"
}

func (r *caseReader) refuseExtraTurn(countLine, count int) {
	ahead := r.cursor
	for ahead.left() == 0 && ahead.nextLine() {
		continue
	}
	if ahead.left() < 2 {
		return
	}
	ahead.take()
	if _, isNumber := parseNumber(ahead.take()); !isNumber {
		r.err = faultf(ahead.line.number, "%s looks like one turn too many; line %d announces %d", readable.Quote(ahead.line.text), countLine, count)
	}
}

func (r *caseReader) shapeAhead() (apple, turn bool) {
	if !r.seek() {
		return false, false
	}
	return r.shape()
}
