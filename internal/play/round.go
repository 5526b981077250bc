package play

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
)

// WorkTime is the longest that a round runs before keys and drawing get a turn.
const WorkTime = 8 * time.Millisecond

// A Round is one game in motion. The wheel can pass between the player, an autopilot and a recording.
type Round struct {
	Game  *Game
	Clock Clock
	Seat  pilots.Seat // while an autopilot steers

	session *session.Session
	steerer Steerer
	keys    keyPilot
	gaveUp  bool

	seeking    job
	seekTarget int
	timer      *scriptTimer // for a judge script played by hand

	ledger
}

// A job is long work that is done a little at a time, so that keys are still
// answered. It reports whether it has finished.
type job func() bool

// work runs a job for one slice of time, and clears it once it has finished.
func (j *job) work() {
	for start := time.Now(); *j != nil && time.Since(start) < WorkTime; {
		if (*j)() {
			*j = nil
		}
	}
}

// Start begins a round, which is paused until [Round.Open].
func (g *Game) Start() (r *Round, err error) {
	r = &Round{Game: g, steerer: g.Steerer, ledger: ledger{table: g.table}}
	switch {
	case g.Saved != nil:
		r.session, err = session.Open(g.Saved.Recording)
		if r.standing, r.slot = Unaided, g.Saved.Slot; g.Saved.Helped {
			r.standing = Helped
		}
	case g.Steerer == Player:
		r.session, err = session.New(g.Level.Played, g.seed())
		if r.standing = Unaided; err == nil && g.Entry.Script != nil {
			r.timer = newScriptTimer(g.Level.Played, r.Seed())
		}
	case g.Steerer == Autopilot:
		r.session, r.Seat, err = pilots.Start(g.Level, g.seed(), g.Pilot)
		r.Clock.Speed = cmp.Or(g.Speed, WatchSpeed)
	default:
		r.session, err = session.OpenEntry(g.Entry)
		if r.Clock.Speed = cmp.Or(g.Speed, g.Entry.Speed, WatchSpeed); g.Entry.Script != nil {
			r.Clock.Speed = cmp.Or(g.Speed, scriptSpeed)
		}
	}
	return r, g.inFile(err)
}

// Open puts a round before a person. With a nil profile it is only for show, and keeps nothing.
func (r *Round) Open(p *Profile, now time.Time) {
	if r.profile = p; p == nil {
		r.session.Forget()
	}
	if r.steerer != Player {
		r.TogglePause(now)
		return
	}
	r.best, _ = p.Scores().Best(r.table)
	r.Seek(r.Seconds())
	r.pace()
}

// Again ends a round, and returns a new one of the same game. A save that it
// came from stays, in case the key was a slip.
func (r *Round) Again(now time.Time) (*Round, error) {
	r.keepMoves()
	fresh := *r.Game
	fresh.Saved = nil
	next, err := fresh.Start()
	if err != nil {
		return r, err
	}
	next.Open(r.profile, now)
	return next, nil
}

// Board returns the position. The pointer stays valid for the round's life.
func (r *Round) Board() *game.Board { return r.session.Board() }

// Name returns the level's name, if it has one.
func (r *Round) Name() string { return r.session.Level().Name }

// Seed returns the round's seed.
func (r *Round) Seed() uint64 { return r.session.Seed() }

// Seconds returns the length of the round's recording.
func (r *Round) Seconds() int { return r.session.Seconds() }

// Steerer returns who has the wheel.
func (r *Round) Steerer() Steerer { return r.steerer }

// Mode returns how the round is played.
func (r *Round) Mode() Mode { return ModeNamed(r.table.Mode) }

// InCampaign reports whether the round is of a campaign level.
func (r *Round) InCampaign() bool { return r.table.Mode == store.Campaign }

// GaveUp reports whether the autopilot has no move to offer.
func (r *Round) GaveUp() bool { return r.gaveUp }

// Over reports whether there are no more moves to come.
func (r *Round) Over() bool {
	if r.steerer == Recording {
		return r.Board().Second() >= r.Seconds()
	}
	return r.gaveUp || r.Board().Outcome() != game.Playing
}

func (r *Round) won() bool { return r.Board().Outcome() == game.Won }

// ScriptTimes compares the player with the planner on a judge script's apples, or says nothing.
func (r *Round) ScriptTimes() (text string, playerIsDone bool) {
	return r.timer.String(), r.timer.done()
}

// Wake returns when to call Tick, or the zero time for never.
func (r *Round) Wake() time.Time {
	if r.seeking != nil || r.timer.busy() {
		return time.Now().Add(-1)
	}
	return r.Clock.Next()
}

// Tick makes the moves that are due, as far as time allows.
func (r *Round) Tick(now time.Time) {
	r.seeking.work()
	batch := 1
	if r.steerer == Recording || r.steerer == Autopilot && r.Seat.Quick {
		batch = 4096
	}
	deadline := time.Now().Add(WorkTime)
	for due := r.Clock.Due(now); due > 0 && r.Clock.Running(); due -= batch {
		if r.Move(min(due, batch)); time.Now().After(deadline) {
			break
		}
	}
	if r.timer.busy() {
		r.timer.timing.work()
	}
}

// Move has whoever steers make some moves at once.
func (r *Round) Move(moves int) {
	b := r.Board()
	before := b.Second()
	switch {
	case r.Over():
	case r.steerer == Recording:
		r.session.Replay(moves)
	case r.steerer == Autopilot:
		r.gaveUp = !r.session.Play(r.Seat.Pilot, moves) && b.Outcome() == game.Playing
	default:
		r.session.Play(&r.keys, moves)
		r.pace()
	}
	if r.Over() {
		r.Clock.Stop()
	}
	if r.steerer != Recording && b.Second() > before {
		r.timer.watch(b, b.Second()-before)
		r.noteMoves()
	}
}

// pace sets the speed for a person.
func (r *Round) pace() { r.Clock.Speed = r.Mode().speedAt(r.table.Speed, r.Board().Length()) }

// StartRace begins a round for each pilot that races, all on one seed. They are only for show.
func (g *Game) StartRace() (rounds []*Round, err error) {
	lane := *g
	lane.Steerer, lane.Seed = Autopilot, new(g.seed())
	for _, kind := range pilots.All {
		if lane.Pilot = kind.Name; !kind.Races {
			continue
		}
		round, err := lane.Start()
		if err != nil {
			return nil, fmt.Errorf("%w, so there is no race", err)
		}
		round.session.Forget()
		rounds = append(rounds, round)
	}
	return rounds, nil
}
