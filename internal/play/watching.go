package play

import (
	"time"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/watch/pilots"
)

// Watching is the controller of rounds that pilots write: one, or several in a race.
// It is a replay of tapes that grow.
type Watching struct {
	Replaying
	Drivers []*Driver // by round

	shown int // the furthest second of which the keeper has been told
}

// NewWatching starts a round for each of a plan's pilots, all on one seed, and paused.
// The pilots get ready beside the caller, and [Watching.Leave] ends them.
func NewWatching(plan *Plan, seed uint64) (*Watching, error) {
	choices := plan.Pilots
	if len(choices) == 0 {
		choices = []pilots.Choice{{Name: pilots.Default}}
	}
	var rounds []*Round
	for range choices {
		round, err := plan.NewRound(seed)
		if err != nil {
			return nil, err
		}
		rounds = append(rounds, round)
	}
	return newWatching(rounds, choices, plan.Speed), nil
}

// RaceSize returns the open board on which so many pilots fit side by side at 80x24, above their chart.
func RaceSize(racers int) string { return map[int]string{2: "12x18", 3: "12x10", 4: "8x8"}[racers] }

func newWatching(rounds []*Round, choices []pilots.Choice, speed int) *Watching {
	w := &Watching{Replaying: Replaying{Rounds: rounds}}
	for i, round := range rounds {
		w.Drivers = append(w.Drivers, newDriver(round, choices[i]))
	}
	w.setSpeed(speed)
	w.shown = w.Second()
	return w
}

// AwaitPilots waits until every pilot is ready, which may take seconds. If one refuses the game, all are ended.
func (w *Watching) AwaitPilots() error {
	for _, driver := range w.Drivers {
		if err := driver.awaitSeat(); err != nil {
			w.dismiss()
			return lookup.InFile(driver.round.Plan.Entry, err)
		}
	}
	return nil
}

// Tick is a replay's, and tells the keeper of moves that are seen for the first time.
func (w *Watching) Tick(now time.Time) {
	w.Replaying.Tick(now)
	w.Settle()
}

// Settle follows anything that may have moved a playhead.
func (w *Watching) Settle() {
	for _, driver := range w.Drivers {
		driver.settle()
	}
	first := w.Rounds[0]
	if first.Furthest() > w.shown {
		w.shown = first.Furthest()
		first.Keeper.noteMoves()
	}
}

// TakeWheel ends the pilot, and gives the round to a person.
func (w *Watching) TakeWheel() *Playing {
	w.dismiss()
	return w.Replaying.TakeWheel()
}

// Leave ends the pilots, and keeps all that the rounds owe.
func (w *Watching) Leave() {
	w.dismiss()
	w.Replaying.Leave()
}

// Abandon ends the pilots, and keeps the moves but makes no save.
func (w *Watching) Abandon() {
	w.dismiss()
	w.Rounds[0].Keeper.KeepMoves()
}

func (w *Watching) dismiss() {
	w.Settle()
	for _, driver := range w.Drivers {
		driver.dismiss()
	}
}
