package duel

import (
	"fmt"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Mode is what recordings and the history call a duel.
const Mode = "duel"

// IsRecordedIn reports whether an entry is the recording of a duel.
func IsRecordedIn(entry levels.Entry) bool {
	return entry.Recording != nil && entry.Recording.Mode == Mode
}

// A Round is a duel and its recording. The duel may be at any second of that.
type Round struct {
	*game.Duel
	recording levels.Recording
}

// New starts a round in an arena.
func New(arena game.Level, seed uint64) (*Round, error) {
	return Open(levels.Recording{Level: arena, Seed: seed, Mode: Mode})
}

// Open returns a recorded round at second 0.
func Open(recording levels.Recording) (*Round, error) {
	d, err := game.NewDuel(recording.Level, recording.Seed)
	return &Round{d, recording}, err
}

// Second returns how many moves have been made.
func (r *Round) Second() int { return r.Board(0).Second() }

// Recording returns all of the round's moves.
func (r *Round) Recording() levels.Recording { return r.recording }

// Play makes a move at the end of the recording, and records it.
func (r *Round) Play(ways [2]game.Direction) {
	before, second := [2]game.Direction{r.Board(0).Heading(), r.Board(1).Heading()}, r.Second()
	r.Step(ways)
	for seat, turns := range [...]*[]game.Turn{&r.recording.Turns, &r.recording.RivalTurns} {
		if heading := r.Board(seat).Heading(); heading != before[seat] {
			*turns = append(*turns, game.Turn{After: second, Heading: heading})
		}
	}
	r.recording.Seconds = r.Second()
}

// Replay makes the next recorded move, and reports whether there was one.
func (r *Round) Replay() bool {
	if r.Over() || r.Second() >= r.recording.Seconds {
		return false
	}
	first, _ := game.Follow(r.recording.Turns).Steer(r.Board(0))
	second, _ := game.Follow(r.recording.RivalTurns).Steer(r.Board(1))
	r.Step([2]game.Direction{first, second})
	return true
}

// Seek goes to a second of the recording, or as near as it can. Its boards may then be new ones.
func (r *Round) Seek(second int) {
	if second < r.Second() {
		r.Duel, _ = game.NewDuel(r.recording.Level, r.recording.Seed) // it has been set up before
	}
	for r.Second() < second && r.Replay() {
		continue
	}
}

// A Result is how a round ended for seat 0.
type Result string

// The results.
const (
	Won        Result = "won"
	Lost       Result = "lost"
	Drawn      Result = "drawn"
	Unfinished Result = "unfinished"
)

// Result returns the round's, as it stands.
func (r *Round) Result() Result {
	switch winner, ok := r.Winner(); {
	case !r.Over():
		return Unfinished
	case !ok:
		return Drawn
	case winner == 0:
		return Won
	}
	return Lost
}

// Why says how a round that is over came to its end, given what the seats are called.
func (r *Round) Why(names [2]string) string {
	boards := []*game.Board{r.Board(0), r.Board(1)}
	crash := func(seat int) string {
		own, other := "its own", names[1-seat]
		if names[seat] == "You" {
			own = "your own"
		} else if other == "You" {
			other = "you"
		}
		into := map[game.Outcome]string{game.HitWall: "a wall", game.HitBody: own + " body", game.HitTail: own + " tail", game.HitRival: other}
		return fmt.Sprintf("%s ran into %s.", names[seat], into[boards[seat].Outcome()])
	}
	ahead := func(b *game.Board) game.Cell { return b.Neighbor(b.Head(), b.Heading()) }
	lengths := fmt.Sprintf("Both are %d long.", boards[0].Length())
	if winner, ok := r.Winner(); ok {
		lengths = fmt.Sprintf("The longer wins, %d to %d.", boards[winner].Length(), boards[1-winner].Length())
	}
	switch crashed := slices.IndexFunc(boards, func(b *game.Board) bool { return b.Outcome().Dead() }); {
	case crashed < 0:
		return "Time is up. " + lengths
	case !boards[1-crashed].Outcome().Dead():
		return crash(crashed)
	case boards[0].Outcome() == game.HitRival && (ahead(boards[0]) == ahead(boards[1]) || ahead(boards[0]) == boards[1].Head() && ahead(boards[1]) == boards[0].Head()):
		return "The heads met. " + lengths
	}
	return crash(0) + " " + crash(1) + " " + lengths
}

// SeatNames are for a recording, which does not say who played.
var SeatNames = [2]string{"Snake 1", "Snake 2"}
