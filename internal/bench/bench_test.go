package bench

import (
	"math"
	"testing"
)

func TestTheStatistics(t *testing.T) {
	results := []result{{moves: [parts]int{500}}}
	for _, moves := range []int{40, 10, 30, 20} {
		results = append(results, result{won: true, moves: [parts]int{moves - 6, 6}, apples: [parts]int{2, 3}})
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
