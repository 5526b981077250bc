package score

import (
	"fmt"
	"strings"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
)

func (j *Judge) isPuzzle() bool { return j.Terms.Table.Mode.IsPuzzle() }

// puzzleStars are one for any win, and all for par with no help.
func (j *Judge) puzzleStars() int {
	switch {
	case !j.isWon() || j.Standing == Watched:
		return 0
	case j.Standing == Unaided && j.Round.Second() == j.Terms.Par:
		return MaxStars
	}
	return 1
}

// ParInWords names a puzzle's par, which is 0 if the solver could not find it.
func ParInWords(par int) string {
	if par == 0 {
		return "par not proved"
	}
	return "par " + readable.Number(par)
}

func (j *Judge) puzzleVerdict() []string {
	sentences := []string{j.puzzleAgainstPar(), j.puzzleAgainstRecording()}
	if best := j.Rank.Best; j.hasBest() && best.Beats(j.Score()) {
		sentences = append(sentences, fmt.Sprintf("Your best is %s.", HeadlineInWords(best)))
	}
	if j.Terms.IsDaily {
		sentences = append(sentences, "Quit to get your result, ready to paste.")
	}
	return sentences
}

func (j *Judge) puzzleAgainstPar() string {
	switch {
	case j.Terms.Par == 0:
		return "There are too many positions to prove a par."
	case j.Standing != Unaided:
		return "You had help. Make par alone for three stars."
	case j.Round.Second() > j.Terms.Par:
		return fmt.Sprintf("Save %s for three stars.", readable.Count(j.Round.Second()-j.Terms.Par, "move"))
	}
	return "No way is shorter."
}

func (j *Judge) puzzleAgainstRecording() string {
	if !j.hasChallenger() {
		return ""
	}
	switch theirs := j.Ghost.result; {
	case !theirs.Won:
		return "The recording does not solve it."
	case j.Round.Second() < theirs.Moves:
		return fmt.Sprintf("You beat the recording's %s.", HeadlineInWords(theirs))
	case j.Round.Second() == theirs.Moves:
		return "That equals the recording."
	default:
		return fmt.Sprintf("The recording has %s.", HeadlineInWords(theirs))
	}
}

// puzzleResult tells of no move, so that it gives nothing away.
func (d Daily) puzzleResult(history *store.History, today time.Time) []string {
	best, _ := history.Best(d.Table)
	stars := strings.Repeat("★", best.Stars) + strings.Repeat("☆", max(MaxStars-best.Stars, 0))
	help := "no hints"
	if best.Helped {
		help = "with hints"
	}
	return []string{
		"snake daily puzzle " + d.Table.Level,
		fmt.Sprintf("%s %s, %s", stars, readable.Count(best.Moves, "move"), ParInWords(d.Par)),
		help + ", streak: " + readable.Count(history.StreakOf(store.DailyPuzzle, today), "day"),
	}
}
