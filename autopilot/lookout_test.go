package autopilot_test

import (
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func TestALookoutSeesTheLanesAndIsNeverSurerThanThePlanner(t *testing.T) {
	for name, pilotFor := range map[string]func(*game.Game) game.Pilot{
		"planner": func(g *game.Game) game.Pilot { return autopilot.NewPlanner(&g.Board) },
		"cycle":   func(g *game.Game) game.Pilot { return newCycle(t, g) },
	} {
		g := newGame(t, game.Level{Rows: 6, Cols: 6}, 1)
		pilot := pilotFor(g)
		lookout := autopilot.NewPlanner(&g.Board).Lookout(&g.Board)
		seen := 0
		for ; g.Outcome() == game.Playing; g.Run(pilot, 1) {
			if looksSure, _ := lookout.Glance(&g.Board); !looksSure {
				continue
			}
			seen++
			if !autopilot.NewPlanner(&g.Board).Guaranteed() {
				t.Errorf("%s: move %d only looks sure", name, g.Second())
			}
		}
		if name == "planner" && seen < g.Second()*9/10 {
			t.Errorf("it saw %d of the planner's %d positions", seen, g.Second())
		}
	}
}
