package headless

import (
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/pilots"
)

// Print writes the report for people to read.
func (r Report) Print(w io.Writer) {
	r.printOwn(w)
	if r.Against != nil {
		r.printAgainst(w)
	}
}

func (r Report) printOwn(w io.Writer) {
	board := strings.TrimSpace(fmt.Sprintf("%s %dx%d", readable.Text(r.Level), r.Rows, r.Cols))
	fmt.Fprintf(w, "%s on %s, %s from seed %d\n\n", r.title, board, readable.Count(r.Games, "game"), r.Seed)
	// The wins come first: a pilot that mostly loses may have a fine mean.
	fmt.Fprintf(w, "wins       %s of %s\nlosses     %d\n", readable.Number(r.Wins), readable.Number(r.Games), r.Losses)
	if r.Losses > 0 {
		r.printLosses(w)
	}
	if r.Pilot == pilots.Program {
		fmt.Fprintf(w, "length     %.1f at the end, on average\n", r.MeanLength)
	}
	if r.Wins > 0 {
		r.printMoves(w)
	}
	fmt.Fprintf(w, "CPU        %.3f s a game, %.2f s in all (%.2f s by the clock)\n",
		r.CPUSeconds/float64(r.Games), r.CPUSeconds, r.WallSeconds)
	if r.SlowestAnswer > 0 {
		fmt.Fprintf(w, "slowest    %s\n", answerTime(r.SlowestAnswer))
	}
	if r.Wins == 0 {
		return
	}
	const barWidth = 40
	most := slices.Max(r.MovesPerApple[:])
	fmt.Fprintln(w, "\nmoves an apple, by share of the apples eaten")
	for part, moves := range r.MovesPerApple {
		if moves > 0 {
			bar := strings.Repeat("#", int(math.Ceil(moves/most*barWidth)))
			fmt.Fprintf(w, "%4d%%  %-*s %.1f\n", (part+1)*100/parts, barWidth, bar, moves)
		}
	}
}

func (r Report) printMoves(w io.Writer) {
	mean := fmt.Sprintf("%s moves, standard error %.1f", readable.Number(int(math.Round(r.Mean))), r.StandardError)
	if r.Losses > 0 {
		mean += ", over only the " + readable.Count(r.Wins, "game") + " won"
	}
	fmt.Fprintf(w, "mean       %s\n", mean)
	fmt.Fprintf(w, "quantiles  %v\n", r.Quantiles)
}

func answerTime(seconds float64) string { return fmt.Sprintf("%.1f ms for an answer", 1000*seconds) }
