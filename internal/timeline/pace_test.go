package timeline_test

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/snake/snake/internal/timeline"
)

// A clock that is set by the pace at every frame takes the pace's time, and is slow at both ends.
func TestAGameOfAnyLengthTakesAboutAMinute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		moves := int(math.Pow(10, rapid.Float64Range(2.5, 8).Draw(t, "digits")))
		pace := timeline.NewPace(moves, time.Minute)
		var took time.Duration
		for made := 0.0; made < float64(moves); took += time.Second / 10 {
			made += float64(pace.Speed(int(made))) / 10
		}
		if (took-time.Minute).Abs() > 6*time.Second || (pace.Duration()-time.Minute).Abs() > time.Second {
			t.Errorf("%d moves took %v, and were meant to take %v", moves, took, pace.Duration())
		}
		if first, last := pace.Speed(0), pace.Speed(moves-1); first > 10 || last > 12 {
			t.Errorf("it starts at %d, and ends at %d", first, last)
		}
		if got := pace.MovesAfter(pace.Duration() + time.Millisecond); math.Round(got) != float64(moves) {
			t.Errorf("it ends after %f moves of %d", got, moves)
		}
	})
}

func TestAShortGameIsNotDrawnOut(t *testing.T) {
	if pace := timeline.NewPace(20, time.Minute); pace.Speed(10) != 4 || pace.Duration().Round(time.Second) != 5*time.Second {
		t.Errorf("it takes %v, at %d", pace.Duration(), pace.Speed(10))
	}
}
