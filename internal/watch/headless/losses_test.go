package headless

import (
	"strings"
	"testing"

	"github.com/snake/snake/game"
)

func TestLossesAreSummedUp(t *testing.T) {
	r := Report{Seed: 10, Games: 4}
	r.sumUp([]result{
		{outcome: game.HitBody, length: 9}, {outcome: game.Won, length: 2},
		{outcome: game.HitWall, length: 4}, {outcome: game.HitWall, length: 6},
	})
	var text strings.Builder
	r.Print(&text)
	wanted := []string{"at length 4, with --seed 12", "2 hit a wall, 1 hit its body", "min 4,", "median 6,"}
	for _, want := range wanted {
		if !strings.Contains(text.String(), want) {
			t.Errorf("no %q in %s", want, &text)
		}
	}
}

func TestFewerMovesOrALongerSnakeIsBetter(t *testing.T) {
	won := func(moves int) Game { return Game{Outcome: "won", Length: 9, Moves: moves} }
	lost := func(length int) Game { return Game{Outcome: "wall", Length: length} }
	ours := []Game{won(10), won(99), lost(5), lost(3), won(10)}
	theirs := []Game{won(20), lost(8), lost(4), won(50), won(10)}
	if got := *compare(ours, theirs); got != (BySeed{Better: 3, Worse: 1, Same: 1}) {
		t.Errorf("got %+v", got)
	}
}
