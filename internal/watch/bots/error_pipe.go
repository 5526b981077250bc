package bots

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/snake/snake/internal/system/program"
)

const (
	longestPrinted = 64 << 10 // where a line with no end is broken
	noMoreMoves    = 0
)

// An errorPipe is a program's standard error, read line by line and put with its moves.
//
// Two pipes have no order between them, so an answer may be read before what was printed ahead of it.
// So after each answer we write a mark into this pipe ourselves, and whatever comes before the mark is that move's.
type errorPipe struct {
	reader, writer *os.File
	mark           string // which no program would print
	passed         chan struct{}
	done           chan struct{} // closed when no more will be read
	tail           program.Errors
}

func newErrorPipe(tap Tap) (*errorPipe, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	p := &errorPipe{reader: reader, writer: writer, mark: rand.Text(), passed: make(chan struct{}, 1)}
	p.done = make(chan struct{})
	go p.read(tap)
	return p, nil
}

func (p *errorPipe) read(tap Tap) {
	defer close(p.done)
	move := tap.Second + 1
	lines := bufio.NewScanner(p.reader)
	lines.Buffer(nil, 4*longestPrinted)
	lines.Split(splitPrinted)
	for lines.Scan() {
		text, nextMove, isMarked := strings.Cut(lines.Text(), p.mark)
		if text != "" || !isMarked {
			fmt.Fprintln(&p.tail, text)
			tap.tell(move, Printed, text)
		}
		if !isMarked {
			continue
		}
		move, _ = strconv.Atoi(nextMove) // we wrote it
		if move == noMoreMoves {
			return
		}
		select {
		case p.passed <- struct{}{}:
		default: // whoever wrote the mark has stopped waiting
		}
	}
}

// splitPrinted is [bufio.ScanLines], but breaks an endless line, well before any mark that has only begun to arrive.
func splitPrinted(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if len(data) >= 2*longestPrinted && bytes.IndexByte(data, '\n') < 0 {
		return longestPrinted, data[:longestPrinted], nil
	}
	return bufio.ScanLines(data, atEOF)
}

// catchUp waits until all that has been printed so far has been heard. What follows belongs to nextMove.
func (p *errorPipe) catchUp(ctx context.Context, nextMove int) {
	p.writeMark(nextMove)
	select {
	case <-p.passed:
	case <-p.done:
	case <-ctx.Done():
	}
}

// finish hears the last words of a program that has exited. A stray child may hold the pipe open, so its end won't do.
func (p *errorPipe) finish(ctx context.Context) {
	p.writeMark(noMoreMoves)
	select {
	case <-p.done:
	case <-ctx.Done():
	}
	p.close()
}

// writeMark does not wait, as the pipe may be full.
func (p *errorPipe) writeMark(nextMove int) { go fmt.Fprintf(p.writer, "%s%d\n", p.mark, nextMove) }

func (p *errorPipe) close() {
	p.writer.Close()
	p.reader.Close()
}
