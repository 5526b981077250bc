// Package lesson teaches the longest cycle of a grid. It builds one a step at a time, draws
// one as text, and shows what is wrong with somebody else's. It knows nothing of terminals.
package lesson

import (
	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
)

// CycleScene returns the constructed cycle of an open board, with the cell left out marked.
func CycleScene(rows, cols int) (picture.Scene, error) {
	cycle, err := autopilot.ConstructedCycle(rows, cols)
	if err != nil {
		return picture.Scene{}, err
	}
	scene := openBoard(rows, cols)
	scene.Cycle = cycle
	scene.Marks = leftOut(rows, cols)
	return scene, nil
}

// LevelScene returns a level's walls and its course, with the floor left out marked.
func LevelScene(level game.Level, course *autopilot.Course) picture.Scene {
	walls := make(map[game.Cell]bool, len(level.Walls))
	for _, wall := range append(level.Pads(), level.Walls...) { // as the course takes them
		walls[wall] = true
	}
	scene := picture.Scene{Rows: level.Rows, Cols: level.Cols, Wrap: level.Rules.Wrap}
	scene.Content = func(at game.Cell) game.Content {
		if walls[at] {
			return game.Wall
		}
		return game.Floor
	}
	scene.Cycle = func(at game.Cell) (game.Direction, bool) {
		if !at.IsWithin(level.Rows, level.Cols) {
			return 0, false
		}
		return course.Direction(at)
	}
	for at := range cells(level.Rows, level.Cols) {
		_, isOnCycle := scene.Cycle(at)
		if !isOnCycle && !walls[at] {
			scene.Marks = append(scene.Marks, at)
		}
	}
	return scene
}

func openBoard(rows, cols int) picture.Scene {
	return picture.Scene{Rows: rows, Cols: cols, Content: func(game.Cell) game.Content { return game.Floor }}
}

// leftOut returns the cell that the construction misses, if there is one.
func leftOut(rows, cols int) []game.Cell {
	if rows*cols%2 == 0 {
		return nil
	}
	return []game.Cell{{Row: 1, Col: cols}}
}
