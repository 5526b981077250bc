package score

import "github.com/snake/snake/internal/store"

// MaxStars is the most that a level can earn.
const MaxStars = 3

// Stars returns what a campaign round has earned: one for a win unaided, two at
// the level's speed or more, and three for also going straight to the apples.
func (j *Judge) Stars() int {
	switch {
	case j.isPuzzle():
		return j.puzzleStars()
	case j.Terms.FullSpeed == 0 || !j.isWon() || j.Standing != Unaided:
		return 0
	case j.Terms.Table.Speed < j.Terms.FullSpeed:
		return 1
	case j.Round.Second() > j.allowance():
		return 2
	}
	return MaxStars
}

// allowance returns how many moves earn the third star. It goes by the ways to
// the apples that really fell, so that their luck does not count.
func (j *Judge) allowance() int {
	b := j.Round.Board()
	rows, cols := b.Size()
	percent := 125
	if 2*b.Goal() > rows*cols {
		percent = 225 // the body is in the way for most of such a game
	}
	return TallyOf(j.Round.Position).Shortest * percent / 100
}

// HelpForfeits reports whether taking help now would cost the clearing of a campaign level,
// a try at the daily game or a puzzle's stars.
func (j *Judge) HelpForfeits() bool {
	isAtStake := j.Terms.Table.Mode == store.Campaign || j.Terms.IsDaily || j.isPuzzle()
	return isAtStake && j.Standing == Unaided && !j.isWon()
}
