package headless

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/pilots"
)

// BySeed counts the seeds on which a pilot did better than another: it won in fewer moves, or else grew longer.
type BySeed struct {
	Better int `json:"better"`
	Worse  int `json:"worse"`
	Same   int `json:"same"`
}

// BenchAgainst is [Bench], with one of our pilots on the same seeds.
func BenchAgainst(
	ctx context.Context, games Games, level survey.Level, choice pilots.Choice, other pilots.Name,
) (Report, error) {
	// A refusal must come before the first pilot has played all its games.
	if _, _, err := startAlone(ctx, level, pilots.Choice{Name: other}, games.Seed); err != nil {
		return Report{}, fmt.Errorf("against %s: %w", other, err)
	}
	report, err := Bench(ctx, games, level, choice)
	if err != nil {
		return Report{}, err
	}
	against, err := Bench(ctx, games, level, pilots.Choice{Name: other})
	if err != nil {
		return Report{}, err
	}
	report.Against = &against
	report.BySeed = compare(report.results, against.results)
	return report, nil
}

func compare(ours, theirs []result) *BySeed {
	var count BySeed
	for i, our := range ours {
		their := theirs[i]
		lead := cmp.Compare(our.length, their.length)
		if our.outcome == game.Won && their.outcome == game.Won {
			lead = cmp.Compare(their.allMoves(), our.allMoves())
		}
		switch {
		case lead > 0:
			count.Better++
		case lead < 0:
			count.Worse++
		default:
			count.Same++
		}
	}
	return &count
}

func (r Report) printAgainst(w io.Writer) {
	fmt.Fprint(w, "\nagainst ")
	r.Against.Print(w)
	fmt.Fprintf(w, "\nSeed by seed, %s did better than %s on %s, worse on %s, and the same on %s.\n",
		r.Pilot, r.Against.Pilot,
		readable.Number(r.BySeed.Better), readable.Number(r.BySeed.Worse), readable.Number(r.BySeed.Same))
}
