package game_test

import (
	"fmt"

	"github.com/snake/snake/game"
)

// greedy takes the safe move that gets nearest to an apple.
type greedy struct{}

func (greedy) Steer(b *game.Board) (best game.Direction, ok bool) {
	nearest := 0
	for apple := range b.Apples() {
		for d := range game.Direction(4) {
			next := b.Neighbor(b.Head(), d)
			rows, cols := next.Row-apple.Row, next.Col-apple.Col
			safe := b.At(next) == game.Floor || b.At(next) == game.Apple
			if distance := rows*rows + cols*cols; safe && (!ok || distance < nearest) {
				best, ok, nearest = d, true, distance
			}
		}
	}
	return best, ok
}

// A pilot of your own needs one method.
func Example() {
	g, err := game.New(game.Level{Rows: 10, Cols: 10, Goal: 10}, 1)
	if err != nil {
		panic(err)
	}
	g.Run(greedy{}, 1000)
	fmt.Println(g.Outcome(), "with length", g.Length())
	// Output: won with length 10
}
