package timeline

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Pilots steer the seats of a game. One for one snake has only the first.
type Pilots [2]game.Pilot

// A Position is a game at one second, for one snake or two.
type Position struct {
	solo  *game.Game // nil in a duel
	duel  *game.Duel
	tally Tally // nil where nothing needs it, as it slows a fast pilot
}

// Start returns the position at second 0 of a recording. With nil scoring it has no tally.
func Start(recording levels.Recording, scoring Scoring) (*Position, error) {
	if recording.Mode == DuelMode {
		duel, err := game.NewDuel(recording.Level, recording.Seed)
		return &Position{duel: duel}, err
	}
	solo, err := game.New(recording.Level, recording.Seed)
	if err != nil {
		return nil, err
	}
	p := &Position{solo: solo}
	if scoring != nil {
		p.tally = scoring(&solo.Board, recording.Seed)
	}
	return p, nil
}

// Seats returns the number of snakes.
func (p *Position) Seats() int {
	if p.duel != nil {
		return 2
	}
	return 1
}

// Board returns the game as the first snake sees it.
func (p *Position) Board() *game.Board { return p.BoardOf(0) }

// BoardOf returns the game as the snake in a seat sees it.
func (p *Position) BoardOf(seat int) *game.Board {
	if p.duel != nil {
		return p.duel.Board(seat)
	}
	return &p.solo.Board
}

// Second returns the number of moves made.
func (p *Position) Second() int { return p.Board().Second() }

// IsOver reports whether the game has ended.
func (p *Position) IsOver() bool {
	if p.duel != nil {
		return p.duel.Over()
	}
	return p.solo.Outcome() != game.Playing
}

// Tally returns what watches the moves, or nil in a game that has none.
func (p *Position) Tally() Tally { return p.tally }

// DropTally stops the counting, which slows a fast pilot, where nobody will look at it.
func (p *Position) DropTally() { p.tally = nil }

// Run makes at most so many moves. It reports whether the game can go on: false
// once it has ended, or a pilot has no move to offer.
func (p *Position) Run(pilots Pilots, moves int) bool {
	if p.duel == nil && p.tally == nil {
		return p.solo.Run(pilots[0], moves)
	}
	for ; moves > 0 && !p.IsOver(); moves-- {
		if !p.step(pilots) {
			return false
		}
	}
	return !p.IsOver()
}

func (p *Position) step(pilots Pilots) bool {
	var ways [2]game.Direction
	for seat := range p.Seats() {
		way, ok := pilots[seat].Steer(p.BoardOf(seat))
		if !ok {
			return false
		}
		ways[seat] = way
	}
	if p.duel != nil {
		p.duel.Step(ways)
		return true
	}
	p.solo.Step(ways[0])
	p.tally.Watch(p.Board())
	return true
}

// Clone returns an independent copy.
func (p *Position) Clone() *Position {
	if p.duel != nil {
		return &Position{duel: p.duel.Clone()}
	}
	c := &Position{solo: p.solo.Clone()}
	if p.tally != nil {
		c.tally = p.tally.Clone()
	}
	return c
}

// Winner returns the seat that has won a duel, or false for a draw or one that goes on.
func (p *Position) Winner() (seat int, ok bool) { return p.duel.Winner() }

// A Result is how a duel ended for seat 0.
type Result string

// The results.
const (
	Won        Result = "won"
	Lost       Result = "lost"
	Drawn      Result = "drawn"
	Unfinished Result = "unfinished"
)

// Result returns a duel's, as it stands.
func (p *Position) Result() Result {
	winner, hasWinner := p.Winner()
	switch {
	case !p.IsOver():
		return Unfinished
	case !hasWinner:
		return Drawn
	case winner == 0:
		return Won
	}
	return Lost
}

// A Score counts duels, for seat 0.
type Score struct {
	Wins   int `json:"wins"`
	Losses int `json:"losses"`
	Draws  int `json:"draws"`
}

// Add counts a duel.
func (s *Score) Add(result Result) {
	switch result {
	case Won:
		s.Wins++
	case Lost:
		s.Losses++
	case Drawn:
		s.Draws++
	}
}
