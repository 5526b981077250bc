package timeline_test

import (
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
)

func writeAhead(p *timeline.Playhead, pilot func(*game.Board) game.Pilot, batch int) {
	w := p.NewWriter()
	go func() {
		defer w.Close()
		w.Run(pilot(w.Board()), batch)
	}()
	synctest.Wait()
	p.Work()
}

func TestAWriterPlaysTheSameGameAndOnlyWhatWasShownIsRecorded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		planner := func(b *game.Board) game.Pilot { return autopilot.NewPlanner(b) }
		direct, p := open(t, square(6), nil), open(t, square(6), nil)
		direct.Write(timeline.Pilots{planner(direct.Board())}, math.MaxInt)
		writeAhead(p, planner, 1)
		p.Advance(20)
		p.SeekNow(7)
		if recording, _ := p.Recording(); recording.Seconds != 20 || p.Seconds() != direct.Second() {
			t.Errorf("%d moves are recorded, of %d", recording.Seconds, p.Seconds())
		}
		p.Seek(timeline.End)
		if describe(p) != describe(direct) || !p.IsAtEnd() {
			t.Errorf("got %s, want %s", describe(p), describe(direct))
		}
	})
}

// ponderer takes a second over each move.
type ponderer struct{}

func (ponderer) Steer(b *game.Board) (game.Direction, bool) {
	time.Sleep(time.Second)
	return b.Heading(), true
}

func TestAWriterKeepsToItsLead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := open(t, ring(3, 3), nil)
		writeAhead(p, func(*game.Board) game.Pilot { return ponderer{} }, 1)
		defer p.StopWriter()
		for _, want := range []int{21, 42} {
			time.Sleep(time.Hour)
			p.Work()
			if p.Seconds() != want {
				t.Errorf("it has written %d moves, want %d", p.Seconds(), want)
			}
			p.Advance(want)
			p.Work()
		}
		time.Sleep(time.Hour)
	})
}

func TestAWriterKeepsToItsMemory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := open(t, ring(3, 3), nil)
		writeAhead(p, func(*game.Board) game.Pilot { return zigzag{} }, 4096)
		defer p.StopWriter()
		if p.Seconds() < 2_000_000 || p.Seconds() > 2_000_000+4096 || !p.IsBeingWritten() {
			t.Errorf("it has written %d turns", p.Seconds())
		}
	})
}

func TestAForecastIsNearTheTruthLongBeforeTheEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		whole, p := open(t, square(30), nil), open(t, square(30), nil)
		writeAhead(whole, func(b *game.Board) game.Pilot { return cyclePilot(t, b) }, 4096)
		w := p.NewWriter()
		w.Run(&limited{cyclePilot(t, w.Board()), 40_000}, 4096)
		p.Work()
		early, truth := p.Forecast(), whole.Forecast()
		if early.IsExact || !truth.IsExact || math.Abs(float64(early.Seconds)/float64(truth.Seconds)-1) > 0.15 {
			t.Errorf("the forecast is %+v, and the truth %+v", early, truth)
		}
		for _, second := range []int{0, 777, 40_000, whole.Seconds()} {
			whole.SeekNow(second)
			if whole.LengthAt(second) != whole.Board().Length() {
				t.Errorf("at %d the length is %d, not %d", second, whole.Board().Length(), whole.LengthAt(second))
			}
		}
	})
}

// A limited pilot gives up at a second.
type limited struct {
	game.Pilot
	until int
}

func (l *limited) Steer(b *game.Board) (game.Direction, bool) {
	d, ok := l.Pilot.Steer(b)
	return d, ok && b.Second() < l.until
}
