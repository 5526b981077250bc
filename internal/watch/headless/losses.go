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

// failed is the outcome of a game in which a program exited, hung or answered nonsense.
const failed = "error"

// Causes counts losses by their outcome.
type Causes map[string]int

// String lists them in words, the commonest first.
func (c Causes) String() string {
	outcomes := slices.Sorted(maps.Keys(c))
	slices.SortStableFunc(outcomes, func(a, b string) int { return c[b] - c[a] })
	var counts []string
	for _, outcome := range outcomes {
		counts = append(counts, readable.Number(c[outcome])+" "+lossWords[outcome])
	}
	return strings.Join(counts, ", ")
}

var lossWords = map[string]string{
	game.HitWall.String():  "hit a wall",
	game.HitBody.String():  "hit its body",
	game.HitTail.String():  "hit its tail",
	game.HitRival.String(): "hit the rival",
	endings.HeadOn:         "met a longer rival head on",
	endings.TimeUp:         "ran out of time while shorter",
	endings.Stopped:        "stopped",
	failed:                 "ended in an error",
}

func (r *Report) sumUpLosses() {
	var lengths []int
	r.Causes = Causes{}
	for _, one := range r.Results {
		if one.isWon() {
			continue
		}
		r.FirstLoss = cmp.Or(r.FirstLoss, &one)
		if r.WorstLoss == nil || one.Length < r.WorstLoss.Length {
			r.WorstLoss = &one
		}
		r.Causes[one.Outcome]++
		lengths = append(lengths, one.Length)
	}
	r.Losses = len(lengths)
	if r.Losses > 0 {
		r.LossLengths = new(quantilesOf(lengths))
	}
}

func (r Report) printLosses(w io.Writer) {
	first, worst := r.FirstLoss, r.WorstLoss
	fmt.Fprintf(w, "first loss %s at length %d; --seed %d in \"snake autopilot\" shows it\n",
		lossWords[first.Outcome], first.Length, first.Seed)
	fmt.Fprintf(w, "worst loss %s at length %d, with --seed %d\n", lossWords[worst.Outcome], worst.Length, worst.Seed)
	fmt.Fprintf(w, "causes     %v\n", r.Causes)
	r.printErrors(w)
	fmt.Fprintf(w, "lost at    length: %v\n", r.LossLengths)
}

// printErrors says how a program failed, in words that name the seed.
func (r Report) printErrors(w io.Writer) {
	const most = 5
	shown := 0
	for _, one := range r.Results {
		if one.Outcome == failed && shown < most {
			fmt.Fprintf(w, "error      %s\n", readable.Text(one.Error))
			shown++
		}
	}
	if more := r.Causes[failed] - shown; more > 0 {
		fmt.Fprintf(w, "           and %s more, which --json lists\n", readable.Number(more))
	}
}
