package main

import (
	"math/rand/v2"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/longest"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

func oddBoard(seed uint64) game.Level {
	side := [...]int{9, 9, 9, 9, 9, 9, 11, 15}[seed%8]
	return game.Level{Rows: side, Cols: side + 2*int(seed/8%4/3)}
}

// maze draws a level like those that people make: a wide field with ponds and partitions.
func maze(seed uint64) game.Level {
	source := rand.NewPCG(seed, 1)
	below := func(n int) int { return int(source.Uint64() % uint64(n)) }
	level := game.Level{Rows: 15 + below(5), Cols: 44 + below(12)}
	for range 3 + below(5) {
		row, col, radius := 1+below(level.Rows), 6+below(level.Cols-6), 2+below(3)
		height, width := 1, 10+below(25)
		kind := below(3)
		if kind == 1 {
			height, width = 5+below(8), 1
		}
		for c := range game.Cells(level.Rows, level.Cols) {
			down, across := c.Row-row, c.Col-col
			pond := 2*down*down+across*across <= radius*radius
			if kind == 0 && pond || kind > 0 && -down >= 0 && -down < height && across >= 0 && across < width {
				level.Walls = append(level.Walls, c)
			}
		}
	}
	return level
}

// A course is a level whose apples all fall on a track.
type course struct {
	level   game.Level
	track   *track.Track
	pattern floor.Pattern
}

func newCourse(level game.Level) (course, error) {
	g, err := game.New(level, 0)
	if err != nil {
		return course{}, err
	}
	f := floor.Of(&g.Board)
	cycles := longest.Find(f, nil).Cycles
	cycle := cycles[len(cycles)-1]
	t := track.New(f, cycle.Nodes, nil)
	level.Start, level.Goal, level.Bare = f.Cell(t.Cycle[0]), len(t.Cycle), f.Cells(t.Missed(&g.Board))
	return course{level, t, cycle.Pattern}, nil
}
