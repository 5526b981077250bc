package autopilot_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// BenchmarkTick is one move of the engine under the cycle pilot. The snake is
// grown to half the board first, so that its memory is all in use.
func BenchmarkTick(b *testing.B) {
	for _, side := range []int{100, 1000} {
		b.Run(fmt.Sprintf("%dx%[1]d", side), func(b *testing.B) {
			level := game.Level{Rows: side, Cols: side}
			for at := 1; at < side*side/2; at++ {
				level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: game.Cell{Row: at%side + 1, Col: at/side + 1}})
			}
			start := newGame(b, level, 1)
			start.Run(newCycle(b, start), side*side)
			const batch = 2_000_000
			for b.Loop() {
				b.StopTimer()
				g := start.Clone()
				pilot := newCycle(b, g)
				b.StartTimer()
				if !g.Run(pilot, batch) {
					b.Fatal("the game ended")
				}
			}
			b.ReportMetric(float64(b.N)*batch/b.Elapsed().Seconds()/1e6, "Mmoves/s")
		})
	}
}

func BenchmarkCycleFill100(b *testing.B) {
	for b.Loop() {
		g := newGame(b, game.Level{Rows: 100, Cols: 100}, 1)
		g.Run(newCycle(b, g), -1)
	}
}

func BenchmarkPlannerFill30(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		g := newGame(b, game.Level{Rows: 30, Cols: 30}, seed)
		g.Run(autopilot.NewPlanner(&g.Board), -1)
	}
}

func BenchmarkWriteCycle5000(b *testing.B) {
	for b.Loop() {
		if err := autopilot.WriteCycle(io.Discard, 5000, 5000); err != nil {
			b.Fatal(err)
		}
	}
}
