package endings_test

import (
	"testing"

	"github.com/snake/snake/internal/endings"
)

func TestTheVerdictOfARace(t *testing.T) {
	racer := func(pilot, outcome string, length, moves int) endings.Racer {
		return endings.Racer{Pilot: pilot, Outcome: outcome, Length: length, Moves: moves}
	}
	for want, racers := range map[string][]endings.Racer{
		"c wins in 1,000 moves; d took 20 more; b took 2.5 times as many; a crashed at length 9.": {
			racer("a", "wall", 9, 50), racer("b", "won", 64, 2500), racer("c", "won", 64, 1000), racer("d", "won", 64, 1020),
		},
		"a took 7 moves, in a dead heat; so did b.": {racer("a", "won", 4, 7), racer("b", "won", 4, 7)},
		"b got to length 9, but nobody finished; a stopped at length 3.": {
			racer("a", "stopped", 3, 99), racer("b", "body", 9, 50),
		},
	} {
		if got := endings.Race(racers); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
