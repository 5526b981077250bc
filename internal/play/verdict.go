package play

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
)

// Headline returns the one figure by which a score is known: its points, its time, or its apples.
func Headline(s store.Score) string {
	switch mode := ModeNamed(s.Mode); {
	case mode.HasPoints:
		return plain.Number(s.Worth())
	case s.Won && s.Speed > 0:
		return plain.RaceTime(time.Duration(s.Moves) * time.Second / time.Duration(s.Speed))
	}
	return plain.Number(s.Eaten)
}

// HeadlineInWords returns the headline with its unit.
func HeadlineInWords(s store.Score) string {
	switch {
	case ModeNamed(s.Mode).HasPoints:
		return plain.Count(s.Worth(), "point")
	case s.Won && s.Speed > 0:
		return Headline(s)
	}
	return plain.Count(s.Eaten, "apple")
}

// IsAheadOfBest reports whether a round that is still being played has already passed the best.
func (r *Round) IsAheadOfBest() bool {
	score := r.Score()
	score.Moves = r.best.Moves // fewer count only at the end
	return r.standing == Unaided && r.best.Length > 0 && (r.newBest || score.Beats(r.best))
}

// Verdict tells a person in a few sentences how their round ended, and how good that was.
func (r *Round) Verdict() []string {
	times, _ := r.ScriptTimes()
	sentences := []string{r.cause(), r.splits(), times, r.rank(), r.againstGhost(), r.againstPar(), r.nextStar()}
	return slices.DeleteFunc(sentences, func(s string) bool { return s == "" })
}

func (r *Round) cause() string {
	b, m := r.Board(), r.Game.Level.Measures()
	switch rows, cols := b.Size(); {
	case r.gaveUp:
		return r.Seat.GaveUp(b)
	case b.Outcome() == game.HitWall:
		return "You hit the wall."
	case b.Outcome() == game.HitBody:
		return "You ran into yourself."
	case b.Outcome() == game.HitTail:
		return "You bit your tail: the head moves first."
	case r.won() && (b.Length() >= rows*cols-1 || m.Length > 0 && b.Length() >= m.Length):
		return session.Ending(b, m)[0]
	}
	return ""
}

func (r *Round) splits() string {
	if !r.mode.IsRace || len(r.tally.Splits) == 0 {
		return ""
	}
	var parts []string
	for _, split := range r.tally.Splits {
		parts = append(parts, fmt.Sprintf("%.1f", split.Truncate(time.Second/10).Seconds()))
	}
	return "Splits: " + strings.Join(parts, ", ")
}

func (r *Round) rank() string {
	switch {
	case r.standing != Unaided:
		return "Helped, so no score."
	case r.newBest && r.best.Length > 0:
		return fmt.Sprintf("A new best! It was %s.", Headline(r.best))
	case r.newBest && !r.isChallenge():
		return "A new best!"
	case r.best.Length > 0 && r.place > 0:
		return fmt.Sprintf("Number %d of your %d games. Your best is %s.", r.place, r.rivals, Headline(r.best))
	}
	return ""
}

func (r *Round) isChallenge() bool { return r.ghost != nil && r.Game.Entry.Recording != nil }

func (r *Round) ghostScore() store.Score {
	score := r.ghost.result
	score.Table, score.Eaten = r.table, score.Length-r.firstLength()
	return score
}

// Challenge says what there is to beat in a round against a recording, and is empty in any other.
func (r *Round) Challenge() string {
	if !r.isChallenge() {
		return ""
	}
	return "Beat the ghost: " + HeadlineInWords(r.ghostScore())
}

func (r *Round) againstGhost() string {
	switch {
	case !r.isChallenge():
		return ""
	case r.Score().Beats(r.ghostScore()):
		return fmt.Sprintf("You beat the recording's %s.", Headline(r.ghostScore()))
	}
	return fmt.Sprintf("The recording has %s.", Headline(r.ghostScore()))
}

func (r *Round) againstPar() string {
	if r.Shared() == nil {
		return ""
	}
	text := fmt.Sprintf("Streak: %s. Quit to get your result, ready to paste.", plain.Count(r.streak, "day"))
	if r.won() {
		return fmt.Sprintf("%s; par is %d. %s", plain.Count(r.Board().Second(), "move"), r.Par(), text)
	}
	return text
}

func (r *Round) nextStar() string {
	switch r.Stars() {
	case 1:
		return "Win at full speed for more stars."
	case 2:
		return fmt.Sprintf("That took %d moves; %d would earn the third star.", r.Board().Second(), r.Allowance())
	}
	return ""
}
