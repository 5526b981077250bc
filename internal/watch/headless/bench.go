package headless

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/watch/pilots"
)

// parts is how many stretches of a game have their own moves an apple.
const parts = 10

// A Report is the result of a bench. Moves are those of the games that were won.
type Report struct {
	Level  string      `json:"level"`
	Rows   int         `json:"rows"`
	Cols   int         `json:"cols"`
	Pilot  pilots.Name `json:"pilot"`
	Seed   uint64      `json:"seed"`
	Games  int         `json:"games"`
	Wins   int         `json:"wins"`
	Losses int         `json:"losses"` // crashed or stopped
	// FirstLoss is the one with the lowest seed, or nil.
	FirstLoss *Loss `json:"first_loss,omitempty"`
	// WorstLoss is the one with the shortest snake, or nil.
	WorstLoss   *Loss          `json:"worst_loss,omitempty"`
	Causes      map[string]int `json:"causes"` // the losses, by outcome
	LossLengths *Quantiles     `json:"loss_lengths,omitempty"`
	// MeanLength is the snake's at the end, in all the games.
	MeanLength float64 `json:"mean_length"`

	Mean          float64   `json:"mean"`
	StandardError float64   `json:"standard_error"`
	Quantiles     Quantiles `json:"quantiles"`
	// MovesPerApple is by tenth of the apples. It is 0 for a tenth that has none.
	MovesPerApple [parts]float64 `json:"moves_per_apple"`

	CPUSeconds  float64 `json:"cpu_seconds"` // ours and the program's
	WallSeconds float64 `json:"wall_seconds"`

	Against *Report `json:"against,omitempty"`
	BySeed  *BySeed `json:"by_seed,omitempty"`

	results []result
}

// Quantiles are by the nearest rank.
type Quantiles struct {
	Min    int `json:"min"`
	P5     int `json:"p5"`
	P25    int `json:"p25"`
	Median int `json:"median"`
	P75    int `json:"p75"`
	P95    int `json:"p95"`
	Max    int `json:"max"`
}

func quantilesOf(values []int) Quantiles {
	slices.Sort(values)
	at := func(percent int) int { return values[max((len(values)*percent+99)/100-1, 0)] }
	return Quantiles{at(0), at(5), at(25), at(50), at(75), at(95), at(100)}
}

func (q Quantiles) String() string {
	return fmt.Sprintf("min %d, 5%% %d, 25%% %d, median %d, 75%% %d, 95%% %d, max %d",
		q.Min, q.P5, q.P25, q.Median, q.P75, q.P95, q.Max)
}

type result struct {
	pilot         pilots.Name
	outcome       game.Outcome
	length        int
	moves, apples [parts]int
	programTime   time.Duration
}

// Bench has a pilot play games of a level.
func Bench(ctx context.Context, games Games, level survey.Level, choice pilots.Choice) (Report, error) {
	start, cpu := time.Now(), cpuTime()
	results, err := playAll(ctx, games, func(ctx context.Context, seed uint64) (result, error) {
		return playAlone(ctx, level, choice, seed)
	})
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Level: level.Played.Name, Rows: level.Played.Rows, Cols: level.Played.Cols,
		Pilot: results[0].pilot, Seed: games.Seed, Games: games.Count,
		CPUSeconds: (cpuTime() - cpu).Seconds(), WallSeconds: time.Since(start).Seconds(),
		results: results,
	}
	report.sumUp(results)
	return report, nil
}

func playAlone(ctx context.Context, level survey.Level, choice pilots.Choice, seed uint64) (result, error) {
	g, seat, err := startAlone(ctx, level, choice, seed)
	if err != nil {
		return result{}, err
	}
	r := result{pilot: seat.Name}
	goesOn := true
	for part := range parts {
		second, length := g.Second(), g.Length()
		until := 1 + (g.Goal()-1)*(part+1)/parts
		// A snake grows by at most one a move, so this never runs past the stretch.
		for goesOn && g.Length() < until {
			goesOn = g.Run(seat.Pilot, until-g.Length())
		}
		r.moves[part] = g.Second() - second
		r.apples[part] = g.Length() - length
	}
	r.outcome, r.length = g.Outcome(), g.Length()
	err = seat.End()
	r.programTime = seat.ProcessorTime()
	return r, err
}

func (r *result) allMoves() (total int) {
	for _, moves := range r.moves {
		total += moves
	}
	return total
}

func (r *Report) sumUp(results []result) {
	var totals []int
	lengths := 0
	var moves, apples [parts]int
	r.sumUpLosses(results)
	for _, one := range results {
		lengths += one.length
		r.CPUSeconds += one.programTime.Seconds()
		if one.outcome != game.Won {
			continue
		}
		for part := range parts {
			moves[part] += one.moves[part]
			apples[part] += one.apples[part]
		}
		totals = append(totals, one.allMoves())
	}
	r.Wins = len(totals)
	r.MeanLength = float64(lengths) / float64(len(results))
	if len(totals) == 0 {
		return
	}
	for part := range parts {
		r.MovesPerApple[part] = float64(moves[part]) / float64(max(apples[part], 1))
	}
	r.Mean, r.StandardError = meanAndError(totals)
	r.Quantiles = quantilesOf(totals)
}

func meanAndError(values []int) (mean, standardError float64) {
	n := float64(len(values))
	var sum, squares float64
	for _, v := range values {
		sum += float64(v)
	}
	mean = sum / n
	for _, v := range values {
		squares += (float64(v) - mean) * (float64(v) - mean)
	}
	return mean, math.Sqrt(squares / max(n-1, 1) / n)
}
