package headless

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/readable"
)

// A Loss is a game that was not won.
type Loss struct {
	Seed    uint64 `json:"seed"`
	Outcome string `json:"outcome"`
	Length  int    `json:"length"`
}

func (r *Report) sumUpLosses(results []result) {
	var lengths []int
	r.Causes = map[string]int{}
	for i, one := range results {
		if one.outcome == game.Won {
			continue
		}
		loss := &Loss{Seed: r.Seed + uint64(i), Outcome: endings.Outcome(one.outcome), Length: one.length}
		r.FirstLoss = cmp.Or(r.FirstLoss, loss)
		if r.WorstLoss == nil || loss.Length < r.WorstLoss.Length {
			r.WorstLoss = loss
		}
		r.Causes[loss.Outcome]++
		lengths = append(lengths, loss.Length)
	}
	r.Losses = len(lengths)
	if r.Losses > 0 {
		r.LossLengths = new(quantilesOf(lengths))
	}
}

func (r Report) printLosses(w io.Writer) {
	first, worst := r.FirstLoss, r.WorstLoss
	fmt.Fprintf(w, "first loss %s at length %d; --seed %d in \"snake autopilot\" shows it\n",
		ending(first.Outcome), first.Length, first.Seed)
	fmt.Fprintf(w, "worst loss %s at length %d, with --seed %d\n", ending(worst.Outcome), worst.Length, worst.Seed)
	outcomes := slices.Sorted(maps.Keys(r.Causes))
	slices.SortStableFunc(outcomes, func(a, b string) int { return r.Causes[b] - r.Causes[a] })
	var causes []string
	for _, outcome := range outcomes {
		causes = append(causes, readable.Number(r.Causes[outcome])+" "+ending(outcome))
	}
	fmt.Fprintf(w, "causes     %s\n", strings.Join(causes, ", "))
	fmt.Fprintf(w, "lost at    length: %v\n", r.LossLengths)
}

func ending(outcome string) string {
	switch outcome {
	case endings.Stopped:
		return outcome
	case "wall":
		return "hit a wall"
	}
	return "hit its " + outcome
}
