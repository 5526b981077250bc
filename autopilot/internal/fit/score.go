package main

import (
	"fmt"

	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/game"
)

// aftermath is for how many apples the shape left by a path goes on costing moves.
const aftermath = 8

// A score is the moves of one game. Charging each phase only for the apples
// that its weights had a say in takes most of the noise out of the fit.
type score struct {
	moves   int
	byPhase [lanes.Phases]int64
}

func (s *score) play(side int, seed uint64, weights *lanes.Weights) error {
	g, err := game.New(game.Level{Rows: side, Cols: side}, seed)
	if err != nil {
		return err
	}
	driver := lanes.New(&g.Board, weights)
	for g.Outcome() == game.Playing {
		path, length := driver.Plan(&g.Board), g.Length()
		if path == nil {
			break
		}
		for _, cell := range path {
			for d := range game.Direction(4) {
				if g.Head().Next(d) == cell {
					g.Step(d)
					break
				}
			}
			driver.Watch(&g.Board)
		}
		s.charge(len(path), length, side*side)
	}
	if g.Outcome() != game.Won {
		return fmt.Errorf("lost %dx%d with seed %d", side, side, seed)
	}
	return nil
}

func (s *score) charge(moves, length, cells int) {
	s.moves += moves
	span := cells / (lanes.Phases - 1)
	for phase := range s.byPhase {
		away := max(phase*span-length, length-phase*span-aftermath, 0)
		s.byPhase[phase] += int64(moves * max(span-away, 0))
	}
}
