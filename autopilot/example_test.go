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
