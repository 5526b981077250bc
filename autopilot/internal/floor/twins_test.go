package floor

import (
	"testing"

	"github.com/snake/snake/game"
)

func TestNoTwoCornersInARowHaveTwins(t *testing.T) {
	g, _ := game.New(game.Level{Rows: 6, Cols: 6}, 1)
	f, at := Of(&g.Board), game.Cell{Row: 2, Col: 2}
	var cycle []Node
	// One side is a staircase, with a free cell by each of its corners.
	for _, letter := range "RDRDRDDLLLUUUU" {
		cycle = append(cycle, f.Node(at))
		at = at.Next(map[rune]game.Direction{'R': game.Right, 'D': game.Down, 'L': game.Left, 'U': game.Up}[letter])
	}
	taken := map[Node]bool{}
	for _, twin := range f.Twins(cycle, nil) {
		taken[twin.Corner] = true
	}
	for i, corner := range cycle {
		if len(taken) == 0 || taken[corner] && taken[cycle[(i+1)%len(cycle)]] {
			t.Fatalf("of %d twins, %v and the next cell both have one", len(taken), f.Cell(corner))
		}
	}
}
