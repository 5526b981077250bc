package game_test

import (
	"math/rand/v2"
	"testing"

	"github.com/snake/snake/game"
)

func TestIsFatalAgreesWithTheEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for seed := range uint64(300) {
		rules := game.Rules{TailChase: seed%2 == 0, Wrap: seed%3 == 0, Apples: 3}
		g, err := game.New(game.Level{Rows: 3, Cols: 4, Rules: rules}, seed)
		if err != nil {
			t.Fatal(err)
		}
		for range 100 {
			d, next := game.Direction(random.IntN(4)), g.Clone()
			next.Step(d)
			if g.Outcome() == game.Playing && g.IsFatal(d) != next.Outcome().Dead() {
				t.Fatalf("seed %d, second %d: %v gives %v", seed, g.Second(), d, next.Outcome())
			}
			if !next.Outcome().Dead() {
				g = next
			}
		}
	}
}

func TestARivalsTailIsFatalOnlyIfItStays(t *testing.T) {
	for _, tailChase := range []bool{false, true} {
		// The first head lies above the rival's tail.
		d, err := game.NewDuel(game.Level{
			Rows: 3, Cols: 6, Length: 2, Judged: true, Rules: game.Rules{TailChase: tailChase},
			Start: game.Cell{Row: 1, Col: 2}, RivalStart: game.Cell{Row: 2, Col: 3},
		}, 0)
		if err != nil {
			t.Fatal(err)
		}
		isFatal := d.Board(0).IsFatal(game.Down)
		d.Step([2]game.Direction{game.Down, game.Right})
		if isFatal == tailChase || isFatal != d.Board(0).Outcome().Dead() {
			t.Errorf("with tail chase %v: IsFatal is %v, and the outcome %v", tailChase, isFatal, d.Board(0).Outcome())
		}
	}
}
