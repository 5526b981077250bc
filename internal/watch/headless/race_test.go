package headless_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
)

func TestRacersPlayTheGameOfOneSeed(t *testing.T) {
	level := survey.Level{Played: game.Level{Rows: 6, Cols: 6}}
	g, _ := game.New(level.Played, 5)
	cycle, _ := autopilot.NewCycle(&g.Board)
	g.Run(cycle, -1)
	racers, err := headless.Race(t.Context(), level, slices.Repeat([]pilots.Choice{{Name: pilots.Cycle}}, 3), 5)
	if err != nil || len(racers) != 3 {
		t.Fatal(racers, err)
	}
	for lane, racer := range racers {
		if racer.Moves != g.Second() {
			t.Errorf("lane %d took %d moves, and the seed's game has %d", lane, racer.Moves, g.Second())
		}
	}
}
