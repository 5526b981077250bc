package endings_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/levels"
)

func TestACrashNamesWhatWasHit(t *testing.T) {
	for _, test := range []struct{ rows, moves, want string }{
		{">#*\n...", "R", "the wall at (1,2)"},
		{">A*", "R", "a shut gate at (1,2)"},
		{">o*", "R", "a box that could not move at (1,2)"},
		{">←*", "R", "the wrong side of an arrow at (1,2)"},
		{">***→.*\n....**.", "RRRRRDLU", "the body at (1,5)"},
		{">**→.*\n...*..", "RRRRDLU", "the wrong side of an arrow at (1,4)"}, // under the tail
	} {
		entries, err := levels.Read("f", strings.NewReader("snake level 4\npuzzle: yes\ntail-chase: yes\nmap:\n"+test.rows))
		if err != nil {
			t.Fatal(err)
		}
		g, _ := game.New(entries[0].Level, 0)
		for _, letter := range test.moves {
			g.Step(game.Direction(strings.IndexRune("RDLU", letter)))
		}
		if got := endings.Solo(&g.Board, autopilot.Measures{}); len(got) != 1 || !strings.HasSuffix(got[0], "hit "+test.want+".") {
			t.Errorf("%s: got %q", test.rows, got)
		}
	}
}
