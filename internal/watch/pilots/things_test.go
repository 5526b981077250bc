package pilots

import (
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

const amongThings = `snake level 4
goal: 12
map:
>.......
..o..a..
..→..A..
........
.o..↑...
........`

func TestPilotsTakeOverAfterThingsHaveBeenMoved(t *testing.T) {
	entries, err := levels.Read("things", strings.NewReader(amongThings))
	if err != nil {
		t.Fatal(err)
	}
	level, err := survey.Prepare(entries[0], false, nil)
	if err != nil {
		t.Fatal(err)
	}
	// A box is pushed onto the cycle; the snake lies on an arrow; a gate is open.
	for _, moves := range []string{"DRR", "DDRR", "RRRRRD"} {
		for _, kind := range All {
			g, _ := game.New(level.Played, 1)
			for _, letter := range moves {
				g.Step(game.Direction(strings.IndexRune("RDLU", letter)))
			}
			pilot, err := kind.new(&g.Board, level)
			if err != nil {
				continue
			}
			isSure := pilot.Guaranteed()
			g.Run(pilot, 1000)
			if (isSure || kind.Name == Planner) && g.Outcome() != game.Won {
				t.Errorf("after %s, %s ends in %v at move %d", moves, kind.Name, g.Outcome(), g.Second())
			}
		}
	}
}
