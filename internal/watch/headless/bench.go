package headless

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/pilots"
)

// parts is how many stretches of a game have their own moves an apple.
const parts = 10

// trialGames is how many of the first games a program must fail with no move made, to be taken as unable to start.
// One would not do, as a fault may depend on where the first apple is.
const trialGames = 3

// A Report is the result of a bench. Moves are those of the games that were won.
type Report struct {
	Level  string      `json:"level"`
	Rows   int         `json:"rows"`
	Cols   int         `json:"cols"`
	Pilot  pilots.Name `json:"pilot"`
	Seed   uint64      `json:"seed"`
	Games  int         `json:"games"`
	Wins   int         `json:"wins"`
	Losses int         `json:"losses"` // crashed, stopped or failed
	// FirstLoss is the one with the lowest seed, or nil.
	FirstLoss *Game `json:"first_loss,omitempty"`
	// WorstLoss is the one with the shortest snake, or nil.
	WorstLoss   *Game      `json:"worst_loss,omitempty"`
	Causes      Causes     `json:"causes"`
	LossLengths *Quantiles `json:"loss_lengths,omitempty"`
	// MeanLength is the snake's at the end, in all the games.
	MeanLength float64 `json:"mean_length"`

	Mean          float64   `json:"mean"`
	StandardError float64   `json:"standard_error"`
	Quantiles     Quantiles `json:"quantiles"`
	// MovesPerApple is by tenth of the apples. It is 0 for a tenth that has none.
	MovesPerApple [parts]float64 `json:"moves_per_apple"`

	CPUSeconds    float64 `json:"cpu_seconds"` // ours and the program's
	WallSeconds   float64 `json:"wall_seconds"`
	SlowestAnswer float64 `json:"slowest_answer_seconds,omitempty"` // of a program

	Results []Game `json:"results"` // in the order of their seeds

	Against *Report `json:"against,omitempty"`
	BySeed  *BySeed `json:"by_seed,omitempty"`

	title string // what the pilot is called beside another
}

// A Game is how one of a bench ended.
type Game struct {
	Seed    uint64 `json:"seed"`
	Outcome string `json:"outcome"`
	Length  int    `json:"length"`
	Moves   int    `json:"moves"`
	Error   string `json:"error,omitempty"` // how a program failed
}

func (g Game) isWon() bool { return g.Outcome == game.Won.String() }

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
	slowestAnswer time.Duration
	fault         error // of a program
}

// Bench has a pilot play games of a level. A program that fails loses that game, unless it cannot even start.
func Bench(ctx context.Context, games Games, level survey.Level, choice pilots.Choice) (Report, error) {
	start, cpu := time.Now(), cpuTime()
	trials := min(trialGames, games.Count)
	var falseStarts atomic.Int64
	results, err := playAll(ctx, games, func(ctx context.Context, seed uint64) (result, error) {
		r, err := playAlone(ctx, level, choice, seed)
		isFalseStart := r.fault != nil && r.allMoves() == 0 && seed-games.Seed < uint64(trials)
		if isFalseStart && falseStarts.Add(1) == int64(trials) {
			return r, fmt.Errorf("no move was made in the first %s: %w", readable.Count(trials, "game"), r.fault)
		}
		return r, err
	})
	if err != nil {
		return Report{}, err
	}
	report := Report{
		Level: level.Played.Name, Rows: level.Played.Rows, Cols: level.Played.Cols,
		Pilot: results[0].pilot, Seed: games.Seed, Games: games.Count,
		CPUSeconds: (cpuTime() - cpu).Seconds(), WallSeconds: time.Since(start).Seconds(),
		title: choice.Title(results[0].pilot),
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
	r.fault = seat.End()
	r.programTime = seat.ProcessorTime()
	r.slowestAnswer = seat.SlowestAnswer()
	return r, ctx.Err()
}

func (r *result) game(seed uint64) Game {
	g := Game{Seed: seed, Outcome: endings.Outcome(r.outcome), Length: r.length, Moves: r.allMoves()}
	if r.fault != nil {
		g.Outcome = failed
		g.Error = r.fault.Error()
	}
	return g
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
	for i, one := range results {
		r.Results = append(r.Results, one.game(r.Seed+uint64(i)))
		r.SlowestAnswer = max(r.SlowestAnswer, one.slowestAnswer.Seconds())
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
	r.sumUpLosses()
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
