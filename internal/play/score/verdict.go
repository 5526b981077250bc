package score

import (
	"fmt"
	"strings"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/readable"
)

// Verdict tells a person in a few sentences how their round ended, and how good that was.
func (j *Judge) Verdict() []string {
	if j.isPuzzle() {
		return readable.NonEmpty(j.puzzleVerdict()...)
	}
	return readable.NonEmpty(j.cause(), j.splits(), j.rank(), j.againstGhost(), j.againstPar(), j.nextStar())
}

func (j *Judge) cause() string {
	b, measures := j.Round.Board(), j.Terms.Measures
	rows, cols := b.Size()
	isFull := b.Length() >= rows*cols-1 || measures.Length > 0 && b.Length() >= measures.Length
	switch {
	case b.Outcome() == game.HitWall:
		return "You hit " + endings.Obstacle(b, "the wall") + "."
	case b.Outcome() == game.HitBody:
		return "You ran into yourself."
	case b.Outcome() == game.HitTail:
		return "You bit your tail: the head moves first."
	case b.Outcome() == game.Won && isFull:
		return endings.Solo(b, measures)[0]
	}
	return ""
}

func (j *Judge) splits() string {
	tally := TallyOf(j.Round.Position)
	if !j.Terms.TellsSplits || len(tally.Splits) == 0 {
		return ""
	}
	var parts []string
	for _, split := range tally.Splits {
		parts = append(parts, fmt.Sprintf("%.1f", split.Truncate(time.Second/10).Seconds()))
	}
	return "Splits: " + strings.Join(parts, ", ")
}

// rank leaves it to the card's banner to say that a best is new.
func (j *Judge) rank() string {
	score, best := j.Score(), j.Rank.Best
	switch {
	case j.Standing != Unaided:
		return "Helped, so no score."
	case !j.hasBest():
		return ""
	case j.Rank.IsNewBest:
		return fmt.Sprintf("Your best was %s.", beside(best, score))
	case !best.Beats(score):
		return "That equals your best."
	}
	place := max(j.Rank.Place, 2) // the best may be from before its game was continued
	return fmt.Sprintf("Ranked %d of %s. Your best is %s.", place, readable.Count(j.Rank.Games, "game"), beside(best, score))
}

func (j *Judge) againstGhost() string {
	switch {
	case !j.hasChallenger():
		return ""
	case j.Score().Beats(j.Ghost.result):
		return fmt.Sprintf("You beat the recording's %s.", beside(j.Ghost.result, j.Score()))
	}
	return fmt.Sprintf("The recording has %s.", beside(j.Ghost.result, j.Score()))
}

func (j *Judge) againstPar() string {
	if !j.Terms.IsDaily || j.Standing != Unaided {
		return ""
	}
	text := fmt.Sprintf("Streak: %s. Quit to get your result, ready to paste.", readable.Count(j.Rank.Streak, "day"))
	if j.isWon() {
		return fmt.Sprintf("%s; par is %d. %s", readable.Count(j.Round.Second(), "move"), j.Terms.Par, text)
	}
	return text
}

func (j *Judge) nextStar() string {
	switch j.Stars() {
	case 1:
		return "Win at full speed for more stars."
	case 2:
		return fmt.Sprintf("That took %d moves; %d would earn the third star.", j.Round.Second(), j.allowance())
	}
	return ""
}
