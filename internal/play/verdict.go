package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
)

// Headline returns the one figure by which a score is known: its points, its time, or its apples.
func Headline(s store.Score) string {
	switch {
	case ModeNamed(s.Mode).HasPoints:
		return readable.Number(s.Worth())
	case s.Won && s.Speed > 0:
		return readable.RaceTime(time.Duration(s.Moves) * time.Second / time.Duration(s.Speed))
	}
	return readable.Number(s.Eaten)
}

// HeadlineInWords returns the headline with its unit.
func HeadlineInWords(s store.Score) string {
	switch {
	case ModeNamed(s.Mode).HasPoints:
		return readable.Count(s.Worth(), "point")
	case s.Won && s.Speed > 0:
		return Headline(s)
	}
	return readable.Count(s.Eaten, "apple")
}

// IsAheadOfBest reports whether a round that is still being played has already passed the best.
func (k *ScoreKeeper) IsAheadOfBest() bool {
	if k.standing != Unaided || k.best.Length == 0 {
		return false
	}
	score := k.Score()
	score.Moves = k.best.Moves // fewer count only at the end
	return k.newBest || score.Beats(k.best)
}

// Verdict tells a person in a few sentences how their round ended, and how good that was.
func (k *ScoreKeeper) Verdict() []string {
	sentences := []string{k.cause(), k.splits(), k.rank(), k.againstGhost(), k.againstPar(), k.nextStar()}
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}

func (k *ScoreKeeper) cause() string {
	b, measures := k.round.Board(), k.round.Plan.Level.Measures()
	rows, cols := b.Size()
	isFull := b.Length() >= rows*cols-1 || measures.Length > 0 && b.Length() >= measures.Length
	switch {
	case b.Outcome() == game.HitWall:
		return "You hit the wall."
	case b.Outcome() == game.HitBody:
		return "You ran into yourself."
	case b.Outcome() == game.HitTail:
		return "You bit your tail: the head moves first."
	case b.Outcome() == game.Won && isFull:
		return endings.Solo(b, measures)[0]
	}
	return ""
}

func (k *ScoreKeeper) splits() string {
	if !k.round.Mode.IsTimed || len(k.round.Tally().Splits) == 0 {
		return ""
	}
	var parts []string
	for _, split := range k.round.Tally().Splits {
		parts = append(parts, fmt.Sprintf("%.1f", split.Truncate(time.Second/10).Seconds()))
	}
	return "Splits: " + strings.Join(parts, ", ")
}

// rank leaves it to the card's banner to say that a best is new.
func (k *ScoreKeeper) rank() string {
	score := k.Score()
	switch {
	case k.standing != Unaided:
		return "Helped, so no score."
	case k.best.Length == 0:
		return ""
	case k.newBest:
		return fmt.Sprintf("Your best was %s.", beside(k.best, score))
	case !k.best.Beats(score):
		return "That equals your best."
	}
	place := max(k.place, 2) // the best may be from before its game was continued
	return fmt.Sprintf("Ranked %d of %s. Your best is %s.", place, readable.Count(k.games, "game"), beside(k.best, score))
}

// beside describes a score so that it can be compared with another: with its units, and with what would break a tie.
func beside(s, other store.Score) string {
	apples := readable.Count(s.Eaten, "apple")
	switch {
	case ModeNamed(s.Mode).HasPoints && s.Worth() != other.Worth():
		return HeadlineInWords(s)
	case ModeNamed(s.Mode).HasPoints:
		return fmt.Sprintf("%s from %s in %s", HeadlineInWords(s), apples, readable.Count(s.Moves, "move"))
	case s.Won:
		return apples + " in " + Headline(s)
	case s.Eaten == other.Eaten:
		return apples + " in " + readable.Count(s.Moves, "move")
	}
	return apples
}

// hasChallenger holds if the ghost is someone's recording, and not the player's own best.
func (k *ScoreKeeper) hasChallenger() bool {
	return k.ghost != nil && k.round.Plan.Entry.Recording != nil
}

// Challenge says what there is to beat in a round against a recording, and is empty in any other.
func (k *ScoreKeeper) Challenge() string {
	if !k.hasChallenger() {
		return ""
	}
	return "Beat the ghost: " + HeadlineInWords(k.ghost.result)
}

func (k *ScoreKeeper) againstGhost() string {
	switch {
	case !k.hasChallenger():
		return ""
	case k.Score().Beats(k.ghost.result):
		return fmt.Sprintf("You beat the recording's %s.", beside(k.ghost.result, k.Score()))
	}
	return fmt.Sprintf("The recording has %s.", beside(k.ghost.result, k.Score()))
}

func (k *ScoreKeeper) againstPar() string {
	if k.round.Plan.Day == "" || k.standing != Unaided {
		return ""
	}
	text := fmt.Sprintf("Streak: %s. Quit to get your result, ready to paste.", readable.Count(k.streak, "day"))
	if k.round.IsWon() {
		return fmt.Sprintf("%s; par is %d. %s", readable.Count(k.round.Second(), "move"), k.round.Plan.Par, text)
	}
	return text
}

func (k *ScoreKeeper) nextStar() string {
	switch k.Stars() {
	case 1:
		return "Win at full speed for more stars."
	case 2:
		return fmt.Sprintf("That took %d moves; %d would earn the third star.", k.round.Second(), k.allowance())
	}
	return ""
}
