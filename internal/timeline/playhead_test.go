package timeline_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

var arcade = score.Rules{HasPoints: true, SpeedAt: func(length int) int { return 5 + length }}.NewTally

func describe(p *timeline.Playhead) (text string) {
	for seat := range p.Seats() {
		b := p.BoardOf(seat)
		text += fmt.Sprint(b.Second(), b.Head(), b.Length(), b.Segment(b.Length()-1), slices.Collect(b.Apples()), b.Outcome())
	}
	if tally := score.TallyOf(p.Position); tally != nil {
		text += fmt.Sprint(tally.Points, tally.Multiplier, tally.Bonus, tally.Time, tally.Splits)
	}
	return text
}

type failer interface{ Fatal(...any) }

func open(t failer, recording levels.Recording, scoring timeline.Scoring) *timeline.Playhead {
	p, err := timeline.Open(recording, scoring)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func square(side int) levels.Recording {
	return levels.Recording{Level: game.Level{Rows: side, Cols: side}, Seed: 5}
}

// ring has no apples and no edges, so that a game on it can go on for ever.
func ring(rows, cols int) levels.Recording {
	return levels.Recording{Level: game.Level{Rows: rows, Cols: cols, Judged: true, Rules: game.Rules{Wrap: true}}}
}

// lanes is a duel in which two snakes go round side by side, with room for as many moves as are asked for.
func lanes(moves int) levels.Recording {
	r := ring(max(moves/10_000+1, 3), 2000)
	r.Mode = timeline.DuelMode
	r.Level.RivalStart = game.Cell{Row: 2, Col: 1}
	return r
}

func cyclePilot(t failer, b *game.Board) game.Pilot {
	pilot, err := autopilot.NewCycle(b)
	if err != nil {
		t.Fatal(err)
	}
	return pilot
}

type steady game.Direction

func (d steady) Steer(*game.Board) (game.Direction, bool) { return game.Direction(d), true }

// Whatever mix of playing, rewinding and playing on differently, each second is as it last was.
func TestSeekingFindsWhatWasPlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		duel := square(6)
		duel.Mode, duel.Level.RivalStart = timeline.DuelMode, game.Cell{Row: 4, Col: 1}
		p := open(t, rapid.SampledFrom([]levels.Recording{square(6), duel}).Draw(t, "game"), arcade)
		history := []string{describe(p)}
		for range 30 {
			var pilots timeline.Pilots
			for seat := range pilots {
				pilots[seat] = steady(rapid.IntRange(0, 3).Draw(t, "way"))
			}
			if p.Seats() == 1 && rapid.Bool().Draw(t, "plans") {
				pilots[0] = autopilot.NewPlanner(p.Board())
			}
			history = history[:p.Second()+1]
			for range rapid.IntRange(1, 9).Draw(t, "moves") {
				p.Write(pilots, 1)
				if p.Second() == len(history) {
					history = append(history, describe(p))
				}
			}
			second := rapid.IntRange(0, len(history)-1).Draw(t, "second")
			p.SeekNow(second)
			if describe(p) != history[second] || p.Seconds() != len(history)-1 {
				t.Fatalf("got %s of %d, want %s", describe(p), p.Seconds(), history[second])
			}
		}
	})
}

func TestSnapshotsHoldThePoints(t *testing.T) {
	p := open(t, square(16), arcade)
	pilots := timeline.Pilots{cyclePilot(t, p.Board())}
	var history []string
	for range 8 {
		p.Write(pilots, 1500)
		history = append(history, describe(p))
	}
	for _, i := range []int{0, 7, 5, 2, 6, 3} {
		p.SeekNow((i + 1) * 1500)
		if got := describe(p); got != history[i] {
			t.Errorf("got %s, want %s", got, history[i])
		}
	}
}

// The scoring is asked for the speed at each move, and so counts the moves that a seek replays.
func TestAStepBackReplaysOnlyFromTheLastSnapshot(t *testing.T) {
	moves := 0
	counter := score.Rules{SpeedAt: func(int) int { moves++; return 1 }}.NewTally
	recording := ring(3, 7)
	recording.Seconds = 200_000
	p := open(t, recording, counter)
	p.SeekNow(timeline.End)
	moves = 0
	p.SeekNow(p.Second() - 1)
	if p.Second() != 199_999 || moves > 1024 {
		t.Errorf("it replayed %d moves to reach second %d", moves, p.Second())
	}
	p.SeekNow(100_300) // nearly a whole spacing after a snapshot
	moves = 0
	p.SeekNow(100_299)
	if p.Second() != 100_299 || moves > 256 {
		t.Errorf("the next step replayed %d moves to reach second %d", moves, p.Second())
	}
}

func TestPlayingOnDifferentlyDropsTheSnapshots(t *testing.T) {
	p := open(t, ring(3, 7), nil)
	for _, d := range []game.Direction{game.Right, game.Down} {
		p.SeekNow(5)
		p.Write(timeline.Pilots{steady(d)}, 6000)
		want := describe(p)
		p.SeekNow(0)
		p.SeekNow(timeline.End)
		p.SeekNow(p.Second() - 1)
		p.SeekNow(timeline.End)
		if describe(p) != want {
			t.Errorf("got %s, want %s", describe(p), want)
		}
	}
}

// zigzag turns on every move.
type zigzag struct{}

func (zigzag) Steer(b *game.Board) (game.Direction, bool) {
	return game.Direction(b.Second() % 2), true
}

func TestAGameOfTooManyTurnsPlaysOnWithoutItsStart(t *testing.T) {
	p := open(t, ring(3, 3), nil)
	pilots := timeline.Pilots{zigzag{}}
	p.Write(pilots, 4_000_000)
	if !p.IsWhole() {
		t.Error("it gave up before the limit")
	}
	p.Write(pilots, 2)
	want := describe(p)
	p.Write(pilots, 5)
	p.SeekNow(0)
	if _, err := p.Recording(); !errors.Is(err, timeline.ErrTooLong) || describe(p) != want {
		t.Errorf("got %s, %v", describe(p), err)
	}
}

func TestARecordingEndsAtItsCrash(t *testing.T) {
	recording := square(3)
	recording.Seconds = 99
	p := open(t, recording, nil)
	p.SeekNow(50)
	if p.Seconds() != 3 || p.Board().Outcome() != game.HitWall {
		t.Errorf("%d seconds, ending with %v", p.Seconds(), p.Board().Outcome())
	}
}

// The fixture stands for files that a release has written. It must never change.
func TestAStoredDuelOpensWhole(t *testing.T) {
	text, _ := os.ReadFile("../../levels/testdata/version-2-duel.snake")
	var recording levels.Recording
	if err := recording.UnmarshalText(text); err != nil {
		t.Fatal(err)
	}
	p := open(t, recording, nil)
	p.SeekNow(timeline.End)
	got := fmt.Sprint(p.Second(), p.BoardOf(0).Length(), p.BoardOf(1).Length(), p.Board().Outcome())
	if got != "81 21 17 wall" {
		t.Errorf("got %s", got)
	}
}

// BenchmarkSeekAMillion is the worst case: to the end of a game that has just been opened.
func BenchmarkSeekAMillion(b *testing.B) {
	p := open(b, square(50), nil)
	p.Write(timeline.Pilots{cyclePilot(b, p.Board())}, 1_000_000)
	recording, _ := p.Recording()
	for b.Loop() {
		open(b, recording, nil).SeekNow(timeline.End)
	}
}

// BenchmarkStepBack is the mean of up to a thousand steps back from a move, one after another.
func BenchmarkStepBack(b *testing.B) {
	const moves = 2_000_000
	solo := open(b, square(60), nil)
	solo.Write(timeline.Pilots{cyclePilot(b, solo.Board())}, moves)
	filling, _ := solo.Recording()
	duel := lanes(moves)
	duel.Seconds = moves
	for name, p := range map[string]*timeline.Playhead{
		"classic": open(b, filling, nil), "arcade": open(b, filling, arcade), "duel": open(b, duel, nil),
	} {
		p.SeekNow(timeline.End)
		for _, from := range []int{10, moves} {
			b.Run(fmt.Sprintf("%s/%d", name, from), func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					p.SeekNow(from - 1 - i%min(from, 1000))
				}
			})
		}
	}
}
