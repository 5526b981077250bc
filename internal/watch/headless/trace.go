package headless

import (
	"bufio"
	"strconv"

	"github.com/snake/snake/internal/timeline"
)

// Trace is [Play], and prints the heads at second 0 and after every move that all survive.
func Trace(out *bufio.Writer, r Run) error {
	p := r.Playhead()
	p.DropTally()
	printed := -1
	for more := true; ; more = r.advance(1) {
		hasCrashed := p.Board().Outcome().Dead() || p.BoardOf(p.Seats()-1).Outcome().Dead()
		if p.Second() > printed && !hasCrashed {
			printed = p.Second()
			if _, err := out.Write(appendHeads(out.AvailableBuffer(), p)); err != nil {
				return err
			}
		}
		if !more {
			return nil
		}
	}
}

func appendHeads(line []byte, p *timeline.Playhead) []byte {
	line = strconv.AppendInt(line, int64(p.Second()), 10)
	for seat := range p.Seats() {
		b := p.BoardOf(seat)
		for _, n := range [...]int{b.Head().Row, b.Head().Col, b.Length()} {
			line = strconv.AppendInt(append(line, ' '), int64(n), 10)
		}
	}
	return append(line, '\n')
}
