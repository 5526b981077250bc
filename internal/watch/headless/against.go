package headless

import (
	"cmp"
	"context"
	"fmt"
	"io"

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

// BenchAgainst is [Bench], with another pilot on the same seeds.
func BenchAgainst(ctx context.Context, games Games, level survey.Level, choice, other pilots.Choice) (Report, error) {
	// A refusal must come before the first pilot has played all its games.
	if err := tryOut(ctx, games, level, other); err != nil {
		return Report{}, fmt.Errorf("against %s: %w", other.Title(other.Name), err)
	}
	report, err := Bench(ctx, games, level, choice)
	if err != nil {
		return Report{}, err
	}
	against, err := Bench(ctx, games, level, other)
	if err != nil {
		return Report{}, err
	}
	report.Against = &against
	report.BySeed = compare(report.Results, against.Results)
	return report, nil
}

// tryOut returns why a pilot cannot play the games at all. Only playing can tell that of a program.
func tryOut(ctx context.Context, games Games, level survey.Level, choice pilots.Choice) error {
	if !choice.IsProgram() {
		_, _, err := startAlone(ctx, level, choice, games.Seed)
		return err
	}
	choice.Tap.Listeners = nil // these games will be played again
	_, err := Bench(ctx, Games{Count: min(trialGames, games.Count), Seed: games.Seed, Jobs: games.Jobs}, level, choice)
	return err
}

func compare(ours, theirs []Game) *BySeed {
	var count BySeed
	for i, our := range ours {
		their := theirs[i]
		lead := cmp.Compare(our.Length, their.Length)
		if our.isWon() && their.isWon() {
			lead = cmp.Compare(their.Moves, our.Moves)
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
		r.title, r.Against.title,
		readable.Number(r.BySeed.Better), readable.Number(r.BySeed.Worse), readable.Number(r.BySeed.Same))
}
