package autopilot_test

import (
	"fmt"
	"os"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

func Example() {
	g, err := game.New(game.Level{Rows: 9, Cols: 9}, 1)
	if err != nil {
		panic(err)
	}
	planner := autopilot.NewPlanner(&g.Board)
	fmt.Println("guaranteed:", planner.Guaranteed())
	g.Run(planner, -1)
	fmt.Println(g.Outcome(), "with length", g.Length())
	// Output:
	// guaranteed: true
	// won with length 80
}

func ExampleNewCycle() {
	g, err := game.New(game.Level{Rows: 4, Cols: 6}, 1)
	if err != nil {
		panic(err)
	}
	pilot, err := autopilot.NewCycle(&g.Board)
	if err != nil {
		panic(err) // as on a board with one row, which has no cycle
	}
	g.Run(pilot, -1)
	fmt.Println(g.Outcome(), "with length", g.Length())
	// Output: won with length 24
}

func ExampleWriteCycle() {
	if err := autopilot.WriteCycle(os.Stdout, 3, 3); err != nil {
		panic(err)
	}
	// Output:
	// 8
	// DL.
	// DUL
	// RRU
}

func ExampleSurvey() {
	// A 3x4 board whose top right corner is a dead end.
	level := game.Level{Rows: 3, Cols: 4, Walls: []game.Cell{{Row: 2, Col: 4}, {Row: 3, Col: 4}}}
	course, err := autopilot.Survey(level, nil)
	if err != nil {
		panic(err)
	}
	g, err := game.New(course.Winnable(), 1)
	if err != nil {
		panic(err)
	}
	g.Run(course.NewPlanner(&g.Board), -1)
	fmt.Println(g.Outcome(), "with length", g.Length(), "and bare cells", course.Winnable().Bare)
	// Output: won with length 8 and bare cells [(1,4)]
}
