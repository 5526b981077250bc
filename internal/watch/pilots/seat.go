package pilots

import (
	"context"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/bots"
)

// A Seat is a pilot at work in one game.
type Seat struct {
	Kind
	Pilot Pilot
	Note  string // why this is not the default pilot, if that gave way

	bot *bots.Bot // the pilot, if it is a program
}

// Seat puts anyone but a person in charge of a board, in the game of a seed. The seat must be ended afterwards.
func (c Choice) Seat(ctx context.Context, b *game.Board, level survey.Level, seed uint64) (Seat, error) {
	level.Seed = seed
	switch c.Name {
	case Program:
		c.Tap.Seed = seed
		c.Tap.Second = b.Second()
		bot, err := bots.Start(ctx, c.Command, c.Tap)
		return Seat{Kind: Kind{Name: Program}, Pilot: bot, bot: bot}, err
	case Default:
		return takeDefault(b, level)
	}
	seat, err := take(c.Name, b, level)
	if err != nil && b.IsPuzzle() && c.Name != Solver {
		return seat, fmt.Errorf("the %s pilot cannot play this puzzle; the solver can", c.Name)
	}
	if err != nil {
		return seat, fmt.Errorf("%w; the planner can try this game", err)
	}
	return seat, nil
}

func take(name Name, b *game.Board, level survey.Level) (Seat, error) {
	kind := KindOf(name)
	pilot, err := kind.new(b, level)
	if err != nil {
		return Seat{Kind: kind}, err
	}
	return Seat{Kind: kind, Pilot: pilot}, nil
}

func takeDefault(b *game.Board, level survey.Level) (Seat, error) {
	if b.IsPuzzle() {
		return take(Solver, b, level)
	}
	seat, refusal := take(Cycle, b, level)
	rows, cols := b.Size()
	// With no way to turn round, the planner could only drive into the far wall.
	if refusal == nil || min(rows, cols) == 1 && level.Played.Goal == 0 {
		return seat, refusal
	}
	seat, err := take(Planner, b, level)
	seat.Note = fmt.Sprintf("%v, so the planner steers", refusal)
	return seat, err
}

// End stops a program, and returns what went wrong with it. Any seat may be ended, and more than once.
func (s Seat) End() error {
	if s.bot == nil {
		return nil
	}
	return s.bot.End()
}

// ProcessorTime returns what the pilot has used outside this process, once the seat has been ended.
func (s Seat) ProcessorTime() time.Duration {
	if s.bot == nil {
		return 0
	}
	return s.bot.ProcessorTime()
}

// SlowestAnswer returns a program's, once the game is over. It is 0 for any other pilot.
func (s Seat) SlowestAnswer() time.Duration {
	if s.bot == nil {
		return 0
	}
	return s.bot.SlowestAnswer()
}

// GaveUp says why a game ends when its pilot has no move to offer.
func (s Seat) GaveUp(b *game.Board) string {
	if s.Name == Program {
		const hungry = "The pilot was stopped: it went more than %s moves without an apple."
		return fmt.Sprintf(hungry, readable.Number(bots.MostHungryMoves(b)))
	}
	for apple := range b.Apples() {
		return fmt.Sprintf("The pilot stopped: it sees no way to the apple at %v and out again.", apple)
	}
	return "The pilot stopped: no apple is left."
}
