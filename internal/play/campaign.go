package play

import (
	"reflect"
	"slices"
	"sync"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Campaign returns the campaign's levels, in order.
var Campaign = sync.OnceValue(func() []levels.Entry {
	return slices.DeleteFunc(levels.Builtin(), func(e levels.Entry) bool {
		return e.Format != levels.FormatLevel || e.Level.RivalStart != game.Cell{}
	})
})

// isCampaign holds for a level of the campaign under its own rules, however it was asked for.
func (s Setup) isCampaign() bool {
	return !s.AsDrawn && slices.ContainsFunc(Campaign(), func(e levels.Entry) bool {
		return e.File == s.Entry.File && reflect.DeepEqual(e.Level, s.Entry.Level)
	})
}

// placeInCampaign returns the index of the plan's level, or -1.
func (p *Plan) placeInCampaign() int {
	if !p.InCampaign() {
		return -1
	}
	return slices.IndexFunc(Campaign(), func(e levels.Entry) bool { return e.Level.Name == p.table.Level })
}

// NextLevel returns the setup that follows a campaign level once that is cleared.
func (k *ScoreKeeper) NextLevel() (Setup, bool) {
	next := k.round.Plan.placeInCampaign() + 1
	if k.Stars() == 0 || next == len(Campaign()) {
		return Setup{}, false
	}
	return Setup{Entry: Campaign()[next], Seed: k.round.Plan.Seed}, true
}

// MaxStars is the most that a level can earn.
const MaxStars = 3

// SlowSpeed returns the speed that is offered for fewer stars.
func SlowSpeed(entry levels.Entry) int { return max(entry.Speed*2/3, 1) }

// allowance returns how many moves earn the third star. It goes by the ways to
// the apples that really fell, so that their luck does not count.
func (k *ScoreKeeper) allowance() int {
	b := k.round.Board()
	rows, cols := b.Size()
	percent := 125
	if 2*b.Goal() > rows*cols {
		percent = 225 // the body is in the way for most of such a game
	}
	return k.round.Tally().Shortest * percent / 100
}

// Stars returns what a campaign round has earned: one for a win unaided, two at
// the level's speed or more, and three for also going straight to the apples.
func (k *ScoreKeeper) Stars() int {
	r := k.round
	place := r.Plan.placeInCampaign()
	switch {
	case place < 0 || !r.IsWon() || k.standing != Unaided:
		return 0
	case r.Plan.table.Speed < Campaign()[place].Speed:
		return 1
	case r.Second() > k.allowance():
		return 2
	}
	return MaxStars
}

// HelpForfeits reports whether taking help now would cost the clearing of a campaign level.
func (k *ScoreKeeper) HelpForfeits() bool {
	return k.round.Plan.InCampaign() && k.standing == Unaided && !k.round.IsWon()
}
