package headless

import (
	"math"
	"strings"
	"testing"

	"github.com/snake/snake/game"
)

func TestTheStatistics(t *testing.T) {
	results := []result{{moves: [parts]int{500}}}
	for _, moves := range []int{40, 10, 30, 20} {
		results = append(results, result{outcome: game.Won, moves: [parts]int{moves - 6, 6}, apples: [parts]int{2, 3}})
	}
	var r Report
	r.sumUp(results)
	// The variance of the sample is 500/3, and there are four games.
	if r.Losses != 1 || r.Mean != 25 || math.Abs(r.StandardError-math.Sqrt(500.0/3/4)) > 1e-9 {
		t.Errorf("got %+v", r)
	}
	if r.Quantiles != (Quantiles{10, 10, 10, 20, 30, 40, 40}) || r.MovesPerApple != [parts]float64{9.5, 2} {
		t.Errorf("got %+v", r)
	}
}

func TestTheFirstLossIsNamed(t *testing.T) {
	for outcome, ending := range map[game.Outcome]string{game.Playing: "stopped", game.HitWall: "hit a wall", game.HitTail: "hit its tail"} {
		r := Report{Seed: 10, Games: 3}
		r.sumUp([]result{{outcome: game.Won}, {outcome: outcome, length: 7}, {outcome: game.HitBody}})
		var text strings.Builder
		if r.Print(&text); !strings.Contains(text.String(), ending+" at length 7; --seed 11 ") {
			t.Errorf("%v: got %s", outcome, &text)
		}
	}
}

func TestTheWinsComeBeforeAMeanOfFewGames(t *testing.T) {
	r := Report{Games: 3}
	r.sumUp([]result{{outcome: game.Won, moves: [parts]int{42}}, {outcome: game.HitWall}, {outcome: game.HitBody}})
	var text strings.Builder
	r.Print(&text)
	lines := strings.Split(text.String(), "\n")
	if lines[2] != "wins       1 of 3" || !strings.Contains(text.String(), "42 moves, standard error 0.0, over only the 1 game won") {
		t.Errorf("got %s", &text)
	}
}
