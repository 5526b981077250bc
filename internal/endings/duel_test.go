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
		if got := endings.Duel(playDuel(t, moves), [2]string{"You", "Hard"}); got != want {
			t.Errorf("%v: got %q, want %q", moves, got, want)
		}
	}
}

func TestWhyASnakeLost(t *testing.T) {
	// With no move made, neither has crashed, as when time is up.
	for moves, want := range map[[2]string]string{
		{"U", "L"}: "wall", {"RRD", "LLL"}: "rival", {"RD", "LL"}: "head", {"", ""}: "time",
	} {
		if got := endings.DuelLoss(playDuel(t, moves)); got != want {
			t.Errorf("%v: got %q, want %q", moves, got, want)
		}
	}
}

// playDuel returns the first seat's board after the moves of both.
func playDuel(t *testing.T, moves [2]string) *game.Board {
	r, err := game.NewDuel(game.Level{
		Rows: 2, Cols: 8, Length: 3, Judged: true,
		Start: game.Cell{Row: 1, Col: 3}, RivalStart: game.Cell{Row: 2, Col: 6}, RivalHeading: game.Left,
	}, 0)
	if err != nil {
		t.Fatal(err)
	}
	way := func(letter byte) game.Direction { return game.Direction(strings.IndexByte("RDLU", letter)) }
	for i := range moves[0] {
		r.Step([2]game.Direction{way(moves[0][i]), way(moves[1][i])})
	}
	return r.Board(0)
}
