package pilots

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
)

const (
	answerTime = 4 * time.Second
	exitTime   = 250 * time.Millisecond // to finish by itself, once its input is closed
	mostAnswer = 16 << 20
	// A pilot that is going anywhere reaches an apple in one lap of the board.
	hungryLaps = 10
)

// An outside is a pilot in another program, which plays one game. Steer waits for it, and End may be called meanwhile.
type outside struct {
	command program.Command
	tap     Tap
	run     context.Context // of all the games, which outlasts ctx
	ctx     context.Context
	cancel  context.CancelFunc
	process *program.Process
	input   *os.File
	printed *errorPipe
	answers chan string // closed at the end of its output
	readErr error       // why, once it is closed
	exited  chan struct{}
	exit    error

	path         string
	walls        int // how many it has been told of, or -1
	length, ate  int // the snake's, and the second at which it grew to that
	mu           sync.Mutex
	fault        error
	hasBeenEnded bool
}

// startOutside starts a program as a pilot, which must be given to [End] afterwards.
func startOutside(ctx context.Context, command program.Command, tap Tap) (Pilot, error) {
	stdin, input, inErr := os.Pipe()
	output, stdout, outErr := os.Pipe()
	printed, printErr := newErrorPipe(tap)
	defer stdin.Close()
	defer stdout.Close()
	if err := errors.Join(inErr, outErr, printErr); err != nil {
		return nil, err
	}
	o := &outside{
		command: command, tap: tap, run: ctx, input: input, printed: printed,
		answers: make(chan string), exited: make(chan struct{}), walls: -1,
	}
	o.ctx, o.cancel = context.WithCancel(ctx)
	var err error
	o.process, err = command.StartWithErrors(o.ctx, stdin, stdout, printed.writer)
	if err != nil {
		o.cancel()
		printed.close()
		return nil, errors.Join(fmt.Errorf("cannot run the pilot: %w", err), input.Close(), output.Close())
	}
	go func() {
		o.exit = o.process.Wait()
		close(o.exited)
	}()
	go o.listen(output)
	return o, nil
}

func (o *outside) listen(output *os.File) {
	defer output.Close()
	defer close(o.answers)
	lines := bufio.NewScanner(output)
	for lines.Buffer(nil, mostAnswer); lines.Scan(); {
		select {
		case o.answers <- lines.Text():
		case <-o.ctx.Done():
			return
		}
	}
	o.readErr = lines.Err()
}

func (o *outside) Guaranteed() bool { return false }

func (o *outside) Steer(b *game.Board) (game.Direction, bool) {
	rows, cols := b.Size()
	if b.Length() != o.length {
		o.length, o.ate = b.Length(), b.Second()
	}
	if b.Second()-o.ate > hungryLaps*rows*cols {
		return 0, false
	}
	if o.path == "" {
		if err := o.ask(b); err != nil {
			o.mu.Lock()
			defer o.mu.Unlock()
			if !o.hasBeenEnded {
				o.fault = err
			}
			return 0, false
		}
	}
	d := game.Direction(strings.IndexByte(letters, o.path[0]))
	o.path = o.path[1:]
	return d, true
}

const letters = "RDLU"

func (o *outside) ask(b *game.Board) error {
	asking, stop := context.WithCancel(o.ctx)
	defer stop()
	late := program.After(asking, answerTime)
	line := o.describe(b)
	move := b.Second() + 1
	o.tap.tell(move, Sent, string(line[:len(line)-1]))
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = o.input.Write(line) // if it has gone, the end of its output says so
	}()
	var answer string
	for answers := o.answers; answers != nil || written != nil; {
		select {
		case text, isOpen := <-answers:
			answer, answers = text, nil
			if !isOpen {
				return cmp.Or(o.ctx.Err(), o.whyGone(b.Second()))
			}
		case <-written:
			written = nil
		case <-late:
			if answers == nil {
				return errors.New("does not read its standard input")
			}
			if b.Second() == 0 {
				const silent = "gave no answer in %v; does it end its answer with a new line, and flush it?"
				return fmt.Errorf(silent, answerTime)
			}
			return fmt.Errorf("gave no answer in %v at second %d; is it stuck?", answerTime, b.Second())
		case <-o.ctx.Done():
			return o.ctx.Err()
		}
	}
	o.path = strings.ToUpper(strings.Join(strings.Fields(answer), ""))
	isPath := o.path != "" && strings.Trim(o.path, letters) == ""
	nextMove := move
	if isPath {
		nextMove += len(o.path)
	}
	o.printed.catchUp(o.ctx, nextMove)
	o.tap.tell(move, Answered, answer)
	if !isPath {
		o.path = ""
		return fmt.Errorf("answered %s at second %d; expected U, D, L or R, and anything else on standard error",
			readable.Quote(answer), b.Second())
	}
	return nil
}

func (o *outside) whyGone(second int) error {
	if errors.Is(o.readErr, bufio.ErrTooLong) {
		return fmt.Errorf("gave an answer that is too long at second %d: over %d MB with no new line",
			second, mostAnswer>>20)
	}
	select {
	case <-o.exited:
		exit := cmp.Or(o.exit, errors.New("exit status 0"))
		return fmt.Errorf("ended at second %d (%w), with no answer", second, exit)
	case <-time.After(exitTime):
		return fmt.Errorf("closed its output at second %d", second)
	}
}

// ProcessorTime returns what a pilot has used outside this process. It must have been given to [End].
func ProcessorTime(pilot game.Pilot) time.Duration {
	if o, isOutside := pilot.(*outside); isOutside {
		return o.process.ProcessorTime()
	}
	return 0
}

// End ends a pilot that is a program, with its children, and returns what went wrong with it in the game of a seed.
// It takes any other too.
func End(pilot game.Pilot, seed uint64) error {
	o, isOutside := pilot.(*outside)
	if !isOutside {
		return nil
	}
	o.mu.Lock()
	fault := o.fault
	o.fault, o.hasBeenEnded = nil, true
	o.mu.Unlock()
	_ = o.input.Close() // it may be closed already
	select {
	case <-o.exited:
	case <-time.After(exitTime):
	}
	o.cancel()
	<-o.exited
	o.printed.finish(o.run)
	lines := o.printed.tail.Lines()
	switch {
	case fault == nil, errors.Is(fault, context.Canceled):
		return fault
	case len(lines) > 0:
		cause := fmt.Sprintf("on seed %d, the pilot %q %v", seed, o.command.String(), fault)
		return &program.Failure{Cause: cause, Errors: lines}
	}
	return fmt.Errorf("on seed %d, the pilot %q %w", seed, o.command.String(), fault)
}
