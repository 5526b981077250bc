package postmortem

import (
	"slices"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

func always() bool { return true }

func greedyLoss(t *testing.T, level game.Level, seed uint64) levels.Recording {
	tape, err := timeline.Open(levels.Recording{Level: level, Seed: seed}, nil)
	if err != nil {
		t.Fatal(err)
	}
	seat, _ := pilots.Choice{Name: pilots.Greedy}.Seat(t.Context(), tape.Board(), survey.Level{}, seed)
	tape.Write(timeline.Pilots{seat.Pilot}, 1<<20)
	recording, _ := tape.Recording()
	return recording
}

func gameAt(r levels.Recording, second int) *game.Game {
	g, _ := game.New(r.Level, r.Seed)
	g.Run(game.Follow(r.Turns), second)
	return g
}

func TestAPostMortemIsBorneOutByPlayingOn(t *testing.T) {
	for seed := range uint64(12) {
		r := greedyLoss(t, game.Level{Rows: 8, Cols: 8}, seed)
		m, err := Of(r, survey.Level{}, always)
		if err != nil || m.FatalMove != r.Seconds || m.LastSure == nil || !m.IsExact {
			t.Fatalf("seed %d: got %+v, %v", seed, m, err)
		}
		for d := range game.Direction(4) {
			g := gameAt(r, r.Seconds-1)
			g.Step(d)
			isOpen := g.Heading() == d && !g.Outcome().Dead()
			if isOpen != slices.Contains(m.Open, d.String()) {
				t.Errorf("seed %d: %v is wrong in %v", seed, d, m.Open)
			}
		}
		g := gameAt(r, *m.LastSure)
		g.Run(autopilot.NewPlanner(&g.Board), -1)
		if g.Outcome() != game.Won {
			t.Errorf("seed %d: from move %d the planner ends with %v", seed, *m.LastSure, g.Outcome())
		}
		for second := *m.LastSure + 1; second < r.Seconds; second++ {
			if autopilot.NewPlanner(&gameAt(r, second).Board).Guaranteed() {
				t.Errorf("seed %d: move %d is later than %d, and sure", seed, second, *m.LastSure)
			}
		}
	}
}

func TestAPostMortemOwnsUpToWhatItHasNotTried(t *testing.T) {
	// Among rising walls nothing is ever sure.
	r := greedyLoss(t, game.Level{Rows: 8, Cols: 8, Rules: game.Rules{RisingWalls: true}}, 1)
	for tries, isExact := range map[int]bool{2: false, r.Seconds: true} {
		m, err := within(r, survey.Level{}, effort{lastPositions: tries}, always)
		if err != nil || m.LastSure != nil || m.IsExact != isExact {
			t.Errorf("%d tries: got %+v, %v", tries, m, err)
		}
	}
}
