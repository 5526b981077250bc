package main

import (
	"fmt"

	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/game"
)

// aftermath is for how many apples the shape left by a path goes on costing moves.
const aftermath = 8

// stepsForAMove is how much searching it is worth to save one move.
const stepsForAMove = 1100

// A score is the moves of one game, and its cost in steps. Charging each phase only for the apples
// that its weights had a say in takes most of the noise out of the fit.
type score struct {
	moves   int
	byPhase [lanes.Phases]int64
}

func (s *score) play(c course, seed uint64, fit *lanes.Fit) error {
	g, err := game.New(c.level, seed)
	if err != nil {
		return err
	}
	driver, f := lanes.New(&g.Board, c.track, c.pattern, fit), c.track.Floor
	for g.Outcome() == game.Playing {
		path, length := driver.Plan(&g.Board), g.Length()
		if path == nil {
			break
		}
		for _, next := range path {
			d, _ := f.Way(f.Node(g.Head()), next)
			g.Step(d)
			driver.Watch(&g.Board)
		}
		s.moves += len(path)
		s.charge(len(path)*stepsForAMove+driver.Work(), length, g.Goal())
	}
	if g.Outcome() != game.Won {
		return fmt.Errorf("lost %dx%d with seed %d", f.Rows, f.Cols, seed)
	}
	return nil
}

func (s *score) charge(steps, length, cells int) {
	span := cells / (lanes.Phases - 1)
	for phase := range s.byPhase {
		away := max(phase*span-length, length-phase*span-aftermath, 0)
		s.byPhase[phase] += int64(steps * max(span-away, 0))
	}
}
