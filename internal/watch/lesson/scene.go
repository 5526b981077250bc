// Package lesson teaches the longest cycle of a grid. It builds one a step at a time, draws
// one as text, and shows what is wrong with somebody else's. It knows nothing of terminals.
package lesson

import (
	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// CycleScene returns the constructed cycle of an open board, with the cell left out marked.
func CycleScene(rows, cols int) (scene.Scene, error) {
	cycle, err := autopilot.ConstructedCycle(rows, cols)
	if err != nil {
		return scene.Scene{}, err
	}
	picture := openBoard(rows, cols)
	picture.Cycle = cycle
	picture.Marks = leftOut(rows, cols)
	return picture, nil
}

// LevelScene returns a level's walls and its course, with the floor left out marked.
func LevelScene(level game.Level, course *autopilot.Course) scene.Scene {
	walls := make(map[game.Cell]bool, len(level.Walls))
	for _, wall := range append(level.Things.Obstacles(), level.Walls...) { // which the cycle never lies on
		walls[wall] = true
	}
	picture := scene.Scene{Rows: level.Rows, Cols: level.Cols, Wrap: level.Rules.Wrap}
	if g, err := game.New(level, 0); err == nil {
		picture.Leads = g.Neighbor
	}
	picture.Content = func(at game.Cell) game.Content {
		if walls[at] {
			return game.Wall
		}
		return game.Floor
	}
	picture.Cycle = func(at game.Cell) (game.Direction, bool) {
		if !at.IsWithin(level.Rows, level.Cols) {
			return 0, false
		}
		return course.Direction(at)
	}
	for at := range game.Cells(level.Rows, level.Cols) {
		_, isOnCycle := picture.Cycle(at)
		if !isOnCycle && !walls[at] {
			picture.Marks = append(picture.Marks, at)
		}
	}
	return picture
}

func openBoard(rows, cols int) scene.Scene {
	return scene.Scene{Rows: rows, Cols: cols, Content: func(game.Cell) game.Content { return game.Floor }}
}

// leftOut returns the cell that the construction misses, if there is one.
func leftOut(rows, cols int) []game.Cell {
	if rows*cols%2 == 0 {
		return nil
	}
	return []game.Cell{{Row: 1, Col: cols}}
}
