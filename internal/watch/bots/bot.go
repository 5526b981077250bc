// Package bots runs a pilot that is another program: what it is sent, what it answers, and what it prints.
package bots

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
)

// MostHungryMoves returns how many a bot may make without an apple before it is stopped.
func MostHungryMoves(b *game.Board) int {
	const laps = 10 // a pilot that is going anywhere reaches an apple in one
	rows, cols := b.Size()
	return laps * rows * cols
}

// A Bot is a pilot in another program, which plays one game. Steer waits for it, and End may be called meanwhile.
type Bot struct {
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
	endOnce func() error

	path        string
	walls       int // how many it has been told of, or -1
	length, ate int // the snake's, and the second at which it grew to that
	slowest     time.Duration
	mu          sync.Mutex
	fault       error
}

// Start starts a program for the game of its tap. It must be ended afterwards.
func Start(ctx context.Context, command program.Command, tap Tap) (*Bot, error) {
	stdin, input, inErr := os.Pipe()
	output, stdout, outErr := os.Pipe()
	printed, printErr := newErrorPipe(tap)
	defer stdin.Close()
	defer stdout.Close()
	if err := errors.Join(inErr, outErr, printErr); err != nil {
		return nil, err
	}
	bot := &Bot{
		command: command, tap: tap, run: ctx, input: input, printed: printed,
		answers: make(chan string), exited: make(chan struct{}), walls: -1,
	}
	bot.ctx, bot.cancel = context.WithCancel(ctx)
	bot.endOnce = sync.OnceValue(bot.end)
	var err error
	bot.process, err = command.Start(bot.ctx, stdin, stdout, printed.writer)
	if err != nil {
		bot.cancel()
		printed.close()
		return nil, errors.Join(fmt.Errorf("cannot run the pilot: %w", err), input.Close(), output.Close())
	}
	go func() {
		bot.exit = bot.process.Wait()
		close(bot.exited)
	}()
	go bot.listen(output)
	return bot, nil
}

func (bot *Bot) listen(output *os.File) {
	defer output.Close()
	defer close(bot.answers)
	lines := bufio.NewScanner(output)
	for lines.Buffer(nil, mostAnswer); lines.Scan(); {
		select {
		case bot.answers <- lines.Text():
		case <-bot.ctx.Done():
			return
		}
	}
	bot.readErr = lines.Err()
}

// Guaranteed never holds, as nothing is known of the program.
func (bot *Bot) Guaranteed() bool { return false }

// Steer implements [game.Pilot].
func (bot *Bot) Steer(b *game.Board) (game.Direction, bool) {
	if b.Length() != bot.length {
		bot.length, bot.ate = b.Length(), b.Second()
	}
	if b.Second()-bot.ate > MostHungryMoves(b) {
		return 0, false
	}
	if bot.path == "" {
		if err := bot.ask(b); err != nil {
			bot.mu.Lock()
			defer bot.mu.Unlock()
			bot.fault = err
			return 0, false
		}
	}
	d := game.Direction(strings.IndexByte(game.DirectionLetters, bot.path[0]))
	bot.path = bot.path[1:]
	return d, true
}

func (bot *Bot) ask(b *game.Board) error {
	asking, stop := context.WithCancel(bot.ctx)
	defer stop()
	late := program.After(asking, answerTime)
	line := bot.describe(b)
	move := b.Second() + 1
	bot.tap.tell(move, Sent, string(line[:len(line)-1]))
	isFirst := b.Second() == bot.tap.Second
	asked := time.Now()
	written := make(chan struct{})
	go func() {
		defer close(written)
		_, _ = bot.input.Write(line) // if it has gone, the end of its output says so
	}()
	var answer string
	for answers := bot.answers; answers != nil || written != nil; {
		select {
		case text, isOpen := <-answers:
			answer, answers = text, nil
			if !isOpen {
				return cmp.Or(bot.ctx.Err(), bot.whyGone(b.Second()))
			}
		case <-written:
			written = nil
		case <-late:
			if answers == nil {
				return errors.New("does not read its standard input")
			}
			if isFirst {
				const silent = "gave no answer in %v; does it end its answer with a new line, and flush it?"
				return fmt.Errorf(silent, answerTime)
			}
			return fmt.Errorf("gave no answer in %v at second %d; is it stuck?", answerTime, b.Second())
		case <-bot.ctx.Done():
			return bot.ctx.Err()
		}
	}
	if !isFirst { // which includes the time to start
		bot.slowest = max(bot.slowest, time.Since(asked))
	}
	bot.path = pathIn(answer)
	bot.printed.catchUp(bot.ctx, move+len(bot.path))
	bot.tap.tell(move, Answered, answer)
	if bot.path == "" {
		const expected = "expected U, D, L or R, or up, down, left or right, and anything else on standard error"
		return fmt.Errorf("answered %s at second %d; %s", readable.Quote(answer), b.Second(), expected)
	}
	return nil
}

func (bot *Bot) whyGone(second int) error {
	if errors.Is(bot.readErr, bufio.ErrTooLong) {
		return fmt.Errorf("gave an answer that is too long at second %d: over %d MB with no new line",
			second, mostAnswer>>20)
	}
	select {
	case <-bot.exited:
		exit := cmp.Or(bot.exit, errors.New("exit status 0"))
		return fmt.Errorf("ended at second %d (%w), with no answer", second, exit)
	case <-time.After(exitTime):
		return fmt.Errorf("closed its output at second %d", second)
	}
}

// ProcessorTime returns what the program has used, once it has been ended.
func (bot *Bot) ProcessorTime() time.Duration { return bot.process.ProcessorTime() }

// SlowestAnswer returns the longest that any but the first has taken, once the game is over.
func (bot *Bot) SlowestAnswer() time.Duration { return bot.slowest }

// End ends the program, with its children, and returns what went wrong with it. It may be called again.
func (bot *Bot) End() error { return bot.endOnce() }

func (bot *Bot) end() error {
	bot.mu.Lock()
	fault := bot.fault // any later one is of our making
	bot.mu.Unlock()
	_ = bot.input.Close() // it is killed, if that does not end it
	select {
	case <-bot.exited:
	case <-time.After(exitTime):
	}
	bot.cancel()
	<-bot.exited
	bot.printed.finish(bot.run)
	lines := bot.printed.tail.Lines()
	switch {
	case fault == nil, errors.Is(fault, context.Canceled):
		return fault
	case len(lines) > 0:
		cause := fmt.Sprintf("on seed %d, the pilot %q %v", bot.tap.Seed, bot.command.String(), fault)
		return &program.Failure{Cause: cause, Errors: lines}
	}
	return fmt.Errorf("on seed %d, the pilot %q %w", bot.tap.Seed, bot.command.String(), fault)
}
