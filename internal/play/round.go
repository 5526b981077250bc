package play

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
)

// WorkTime is the longest that a round runs before keys and drawing get a turn.
const WorkTime = 8 * time.Millisecond

// A Round is one game in motion. The wheel can pass between the player, an autopilot and a recording.
type Round struct {
	Game  *Game
	Clock Clock
	Seat  pilots.Seat // while an autopilot steers
	Fault error       // of a pilot that is a program

	session *session.Session
	steerer Steerer
	keys    keyPilot
	thinker *thinker // for a pilot that is a program
	gaveUp  bool
	mode    Mode
	tally   *Tally // nil where nothing needs it, as it slows a fast pilot
	ghost   *ghost

	stepping   job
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
	r = &Round{Game: g, steerer: g.Steerer, mode: ModeNamed(g.Mode), ledger: ledger{table: g.table}}
	switch {
	case g.Saved != nil:
		r.session, err = session.Open(g.Saved.Recording)
		if r.standing, r.slot, r.logged = Unaided, g.Saved.Slot, true; g.Saved.Helped {
			r.standing = Helped
		}
	case g.Steerer == Player:
		r.session, err = session.New(g.Level.Played, g.seed())
		if r.standing = Unaided; err == nil && g.Entry.Script != nil {
			r.timer = newScriptTimer(g.Level.Played, r.Seed())
		}
	case g.Steerer == Autopilot:
		r.session, r.Seat, err = pilots.Start(context.Background(), g.Level, g.seed(), g.Pilot)
		if g.Pilot.Program != nil {
			r.thinker = &thinker{pilot: r.Seat.Pilot}
		}
		r.Clock.Speed = cmp.Or(g.Speed, WatchSpeed)
	default:
		r.session, err = session.OpenEntry(g.Entry)
		if r.Clock.Speed = cmp.Or(g.Speed, g.Entry.Speed, WatchSpeed); g.Entry.Script != nil {
			r.Clock.Speed = cmp.Or(g.Speed, scriptSpeed)
		}
	}
	if err == nil {
		r.session.SetMode(g.RecordedMode())
		r.startTally()
	}
	return r, g.inFile(err)
}

func (r *Round) startTally() {
	if speed := r.table.Speed; r.mode.HasPoints || r.IsRace() || r.InCampaign() {
		if recording := r.Game.Entry.Recording; r.Game.Steerer == Recording && recording != nil {
			speed = cmp.Or(recording.Speed, speed)
		}
		r.tally = newTally(r.Board(), r.mode, speed, r.Seed())
	}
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
	r.best, _ = p.History().Best(r.table)
	r.ghost = r.findGhost()
	r.Seek(r.Seconds())
	r.pace()
}

// Again ends a round, and returns a new one of the same game, with its seed or
// another. A save that it came from stays, in case the key was a slip.
func (r *Round) Again(sameSeed bool, now time.Time) (*Round, error) {
	r.keepMoves()
	fresh := *r.Game
	if fresh.Saved = nil; sameSeed {
		fresh.Seed = new(r.Seed())
	}
	next, err := fresh.Start()
	fresh.Seed = r.Game.Seed
	if err != nil {
		return r, err
	}
	r.dismiss()
	next.Open(r.profile, now)
	return next, nil
}

// Wake returns when to call Tick, or the zero time for never.
func (r *Round) Wake() time.Time {
	if r.seeking != nil || r.stepping != nil || r.timer.busy() {
		return time.Now().Add(-1)
	}
	return r.Clock.Next()
}

// Tick makes the moves that are due, as far as time allows.
func (r *Round) Tick(now time.Time) {
	r.seeking.work()
	r.stepping.work()
	batch := 1
	if r.tally == nil && (r.steerer == Recording || r.steerer == Autopilot && r.Seat.Quick) {
		batch = 4096
	}
	deadline := time.Now().Add(WorkTime)
	for due := r.Clock.Due(now); due > 0 && r.Clock.Running(); due -= batch {
		if r.steerer == Player && r.holdsBack(now) {
			break
		}
		if !r.hasMoveReady() {
			r.Clock.next = now.Add(FrameTime)
			break
		}
		if r.Move(min(due, batch)); time.Now().After(deadline) {
			break
		}
	}
	if r.timer.busy() {
		r.timer.timing.work()
	}
}

// Move has whoever steers make some moves at once. A round with a tally takes them one by one.
func (r *Round) Move(moves int) {
	b := r.Board()
	before := b.Second()
	switch {
	case r.Over(), !r.hasMoveReady():
	case r.thinker != nil:
		r.gaveUp = !r.session.Play(r.thinker, 1) && b.Outcome() == game.Playing
	case r.steerer == Recording:
		r.session.Replay(moves)
	case r.steerer == Autopilot:
		r.gaveUp = !r.session.Play(r.Seat.Pilot, moves) && b.Outcome() == game.Playing
	default:
		r.session.Play(&r.keys, moves)
		r.pace()
	}
	if r.tally.watch(b); r.Over() {
		r.Clock.Stop()
		r.dismiss()
	}
	if r.steerer != Recording && b.Second() > before {
		r.timer.watch(b, b.Second()-before)
		r.noteMoves()
	}
}

func (r *Round) hasMoveReady() bool {
	return r.thinker == nil || r.thinker.isReady(r.session.Snapshot, WorkTime)
}

// dismiss ends a pilot that is a program.
func (r *Round) dismiss() {
	if r.thinker == nil {
		return
	}
	r.Fault = pilots.End(r.thinker.pilot, r.Seed())
	r.thinker = nil
	if r.Fault != nil && r.profile != nil {
		r.profile.PilotErr = r.Fault
	}
}

// pace sets the speed for a person.
func (r *Round) pace() { r.Clock.Speed = r.Mode().speedAt(r.table.Speed, r.Board().Length()) }

// StartRace begins a round for each pilot that races, all on one seed. They are only for show.
func (g *Game) StartRace() (rounds []*Round, err error) {
	lane := *g
	lane.Steerer, lane.Seed = Autopilot, new(g.seed())
	for _, kind := range pilots.All {
		if lane.Pilot = (pilots.Choice{Name: kind.Name}); !kind.Races {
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
