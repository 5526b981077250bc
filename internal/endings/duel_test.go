package endings_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
)

func TestWhyARoundEnded(t *testing.T) {
	for moves, want := range map[[2]string]string{
		{"U", "L"}:     "You ran into a wall.",
		{"RR", "LD"}:   "Hard ran into a wall.",
		{"U", "D"}:     "You ran into a wall. Hard ran into a wall. Both are 3 long.",
		{"RD", "LL"}:   "The heads met. Both are 3 long.",
		{"RRR", "LLU"}: "Hard ran into you.",
		{"RRD", "LLL"}: "You ran into Hard.",
	} {
		r, err := game.NewDuel(game.Level{
			Rows: 2, Cols: 8, Length: 3, Start: game.Cell{Row: 1, Col: 3}, RivalStart: game.Cell{Row: 2, Col: 6}, RivalHeading: game.Left, Judged: true,
		}, 0)
		for i := range moves[0] {
			r.Step([2]game.Direction{game.Direction(strings.IndexByte("RDLU", moves[0][i])), game.Direction(strings.IndexByte("RDLU", moves[1][i]))})
		}
		if got := endings.Duel(r.Board(0), [2]string{"You", "Hard"}); err != nil || got != want {
			t.Errorf("%v: got %q, want %q", moves, got, want)
		}
	}
}
