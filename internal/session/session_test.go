package session_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/levels"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

func position(b *game.Board) string {
	return fmt.Sprint(b.Second(), b.Head(), b.Length(), b.Segment(b.Length()-1), slices.Collect(b.Apples()), b.Outcome())
}

func started(t interface{ Fatal(...any) }, side int, name pilots.Name) (*session.Session, game.Pilot) {
	s, seat, err := pilots.Start(context.Background(), catalog.Level{Played: game.Level{Rows: side, Cols: side}}, 5, pilots.Choice{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	return s, seat.Pilot
}

type steady game.Direction

func (d steady) Steer(*game.Board) (game.Direction, bool) { return game.Direction(d), true }

// Whatever mix of playing, rewinding and playing on differently, each second is as it last was.
func TestSeekingFindsWhatWasPlayed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, planner := started(t, 6, pilots.Planner)
		history := []string{position(s.Board())}
		for range 30 {
			pilot := planner
			if d := rapid.IntRange(0, 7).Draw(t, "pilot"); d < 4 {
				pilot = steady(d)
			}
			history = history[:s.Board().Second()+1]
			for range rapid.IntRange(1, 9).Draw(t, "moves") {
				if s.Play(pilot, 1); s.Board().Second() == len(history) {
					history = append(history, position(s.Board()))
				}
			}
			second := rapid.IntRange(0, len(history)-1).Draw(t, "second")
			if s.Seek(second); position(s.Board()) != history[second] || s.Seconds() != len(history)-1 {
				t.Fatalf("got %s of %d, want %s", position(s.Board()), s.Seconds(), history[second])
			}
		}
	})
}

func TestSeekingFromCopies(t *testing.T) {
	s, pilot := started(t, 50, pilots.Cycle)
	var history []string
	for range 8 {
		s.Play(pilot, 100_000)
		history = append(history, position(s.Board()))
	}
	for _, i := range []int{0, 7, 5, 2, 6, 3} {
		for !s.Approach((i+1)*100_000, 70_000) {
			continue
		}
		if got := position(s.Board()); got != history[i] {
			t.Errorf("got %s, want %s", got, history[i])
		}
	}
}

func TestPlayingOnDifferentlyDropsTheCopies(t *testing.T) {
	s, err := session.New(game.Level{Rows: 3, Cols: 7, Judged: true, Rules: game.Rules{Wrap: true}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	const far = 600_000
	for _, d := range []game.Direction{game.Right, game.Down} {
		s.Seek(5)
		s.Play(steady(d), far)
		want := position(s.Board())
		s.Seek(0)
		if s.Seek(s.Seconds()); position(s.Board()) != want {
			t.Errorf("got %s, want %s", position(s.Board()), want)
		}
	}
}

// zigzag turns on every move.
type zigzag struct{}

func (zigzag) Steer(b *game.Board) (game.Direction, bool) {
	return game.Direction(b.Second() % 2), true
}

func TestAGameOfTooManyTurnsPlaysOnUnrecorded(t *testing.T) {
	s, err := session.New(game.Level{Rows: 3, Cols: 3, Judged: true, Rules: game.Rules{Wrap: true}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	if s.Play(zigzag{}, 4_000_000); s.Forgotten() {
		t.Error("it gave up before the limit")
	}
	if more := s.Play(zigzag{}, 2); !more || !s.Forgotten() {
		t.Error("it is still recording")
	}
}

func TestARecordingEndsAtItsCrash(t *testing.T) {
	s, err := session.Open(levels.Recording{Level: game.Level{Rows: 3, Cols: 3}, Seconds: 99})
	if err != nil {
		t.Fatal(err)
	}
	if s.Seek(50); s.Seconds() != 3 || s.Board().Outcome() != game.HitWall {
		t.Errorf("%d seconds, ending with %v", s.Seconds(), s.Board().Outcome())
	}
}

// BenchmarkSeekAMillion is the worst case: to the end of a game that has just been opened.
func BenchmarkSeekAMillion(b *testing.B) {
	s, pilot := started(b, 50, pilots.Cycle)
	s.Play(pilot, 1_000_000)
	recording, _ := s.Recording()
	for b.Loop() {
		opened, _ := session.Open(recording)
		opened.Seek(1_000_000)
	}
}
