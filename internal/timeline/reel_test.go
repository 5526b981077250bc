package timeline_test

import (
	"math"
	"slices"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func byCycle(b *game.Board) game.Pilot {
	pilot, _ := autopilot.NewCycle(b) // an open board has a cycle
	return pilot
}

func byPlanner(b *game.Board) game.Pilot { return autopilot.NewPlanner(b) }

// filled returns a pilot's whole game, at its start.
func filled(rows, cols int, seed uint64, pilot func(*game.Board) game.Pilot) *timeline.Playhead {
	p, _ := timeline.Open(levels.Recording{Level: game.Level{Rows: rows, Cols: cols}, Seed: seed}, nil)
	p.Write(timeline.Pilots{pilot(p.Board())}, math.MaxInt)
	p.SeekNow(0)
	return p
}

// A showing is what the eye saw of a game in a reel.
type showing struct {
	moves, hops   int
	cuts, atMeals int
	runs          []int // the moves of each
	mostGrowth    int   // in one move
	lengths       []int // after each move
}

func show(reel *timeline.Reel, p *timeline.Playhead) (s showing) {
	length := func() int { return p.Board().Length() - p.Unseen(0) }
	s.runs = []int{0}
	for reel.Cue(); !p.IsAtEnd(); reel.Cue() {
		head, second, before := p.Board().Head(), p.Second(), length()
		eats := len(p.PathToApple(2)) == 1
		reel.Step()
		s.moves++
		s.runs[len(s.runs)-1]++
		s.mostGrowth = max(s.mostGrowth, length()-before)
		s.lengths = append(s.lengths, length())
		if now := p.Board().Head(); math.Hypot(float64(now.Row-head.Row), float64(now.Col-head.Col)) != 1 {
			s.hops++
		}
		if p.Second() > second+1 {
			s.cuts++
			s.runs = append(s.runs, 0)
			if eats {
				s.atMeals++
			}
		}
	}
	return s
}

func TestOnACycleAReelGlidesToTheEndInItsMoves(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rows, cols := 2*rapid.IntRange(3, 8).Draw(t, "rows"), rapid.IntRange(6, 16).Draw(t, "cols")
		p := filled(rows, cols, rapid.Uint64().Draw(t, "seed"), byCycle)
		moves := rapid.IntRange(20, 1200).Draw(t, "moves")
		s := show(timeline.NewReel(moves, p), p)
		if s.moves != min(moves, p.Seconds()) || s.hops > 0 || p.Unseen(0) > 0 {
			t.Errorf("of %d moves, %d were shown with %d hops, and %d segments were not", p.Seconds(), s.moves, s.hops, p.Unseen(0))
		}
		if finale := s.runs[s.cuts]; finale < int(math.Sqrt(float64(s.moves))) {
			t.Errorf("only the last %d moves were shown together", finale)
		}
	})
}

func TestOnACycleApplesAreSeenToBeEatenAndTheSnakeGrowsSteadily(t *testing.T) {
	p := filled(18, 30, 1, byCycle)
	s := show(timeline.NewReel(1100, p), p)
	if s.atMeals < 15 || s.cuts > s.atMeals+2 || s.mostGrowth > 3 {
		t.Errorf("%d of %d cuts were at meals, and it grew by up to %d at once", s.atMeals, s.cuts, s.mostGrowth)
	}
	if slices.Min(s.runs) < 4 {
		t.Errorf("an apple was hardly seen, in runs of %v", s.runs)
	}
	if half := s.lengths[550]; half < 220 || half > 320 {
		t.Errorf("halfway, the length is %d", half)
	}
}

func TestARaceHasFewCutsAndShowsEachFinish(t *testing.T) {
	slow, quick := filled(12, 12, 1, byCycle), filled(12, 12, 1, byPlanner)
	reel := timeline.NewReel(300, slow, quick)
	moves, cuts, lastRun := 0, 0, 0
	for ; !slow.IsAtEnd(); moves++ {
		second, isRacing := slow.Second(), !quick.IsAtEnd()
		reel.Cue()
		reel.Step()
		if isRacing && !quick.IsAtEnd() && quick.Second() != slow.Second() {
			t.Fatalf("the racers are at %d and %d", slow.Second(), quick.Second())
		}
		if isRacing {
			lastRun++
		}
		if slow.Second() > second+1 {
			cuts++
			if isRacing {
				lastRun = 0
			}
		}
	}
	if moves != 300 || cuts > 10 || lastRun < 10 {
		t.Errorf("%d moves had %d cuts, and the winner's last run had %d", moves, cuts, lastRun)
	}
}

func TestAReelGoesOnFromASeek(t *testing.T) {
	p := filled(12, 12, 1, byCycle)
	reel := timeline.NewReel(400, p)
	show(reel, p)
	p.SeekNow(reel.SecondAt(0.5))
	if p.Skipped() != 0 || p.Unseen(0) != 0 {
		t.Error("a seek does not show the position as it is")
	}
	if s := show(reel, p); s.moves < 195 || s.moves > 205 || s.hops > 1 {
		t.Errorf("the second half has %d moves, and %d hops", s.moves, s.hops)
	}
}

// A dozer is a pilot that stops to think at a second, until it is woken.
type dozer struct {
	game.Pilot
	at    int
	woken chan bool
}

func (d dozer) Steer(b *game.Board) (game.Direction, bool) {
	if b.Second() == d.at {
		<-d.woken
	}
	return d.Pilot.Steer(b)
}

func TestAReelGoesOnWithASlowPilotAndTakesLonger(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := open(t, square(30), nil)
		woken := make(chan bool)
		defer close(woken)
		defer p.StopWriter()
		writeAhead(p, func(b *game.Board) game.Pilot { return dozer{byCycle(b), 5000, woken} }, 1)
		reel := timeline.NewReel(100, p)
		for range 100 {
			reel.Cue()
			reel.Step()
		}
		if p.Second() < 4000 || reel.Shown() > 50 {
			t.Errorf("it is at %d, and says that it has shown %d", p.Second(), reel.Shown())
		}
	})
}
