package play

import (
	"reflect"
	"slices"
	"sync"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// Campaign returns the campaign's levels, in order.
var Campaign = sync.OnceValue(func() []levels.Entry {
	return slices.DeleteFunc(levels.Builtin(), func(e levels.Entry) bool { return e.Format != levels.FormatLevel || e.Level.RivalStart != game.Cell{} })
})

// isCampaign holds for a level of the campaign under its own rules, however it was asked for.
func (s Setup) isCampaign() bool {
	return !s.AsDrawn && slices.ContainsFunc(Campaign(), func(e levels.Entry) bool { return e.File == s.Entry.File && reflect.DeepEqual(e.Level, s.Entry.Level) })
}

// NextLevel returns the setup that follows a campaign level once that is cleared.
func (r *Round) NextLevel() (Setup, bool) {
	all := Campaign()
	i := slices.IndexFunc(all, func(e levels.Entry) bool { return e.Level.Name == r.table.Level })
	if r.table.Mode != store.Campaign || r.Stars() == 0 || i+1 == len(all) {
		return Setup{}, false
	}
	return Setup{Entry: all[i+1], Seed: r.Game.Seed}, true
}

// MaxStars is the most that a level can earn.
const MaxStars = 3

// SlowSpeed returns the speed that is offered for fewer stars.
func SlowSpeed(entry levels.Entry) int { return max(entry.Speed*2/3, 1) }

// Allowance returns how many moves earn the third star. It goes by the ways to
// the apples that really fell, so that their luck does not count.
func (r *Round) Allowance() int {
	percent := 125
	if rows, cols := r.Board().Size(); 2*r.Board().Goal() > rows*cols {
		percent = 225 // the body is in the way for most of such a game
	}
	return r.tally.shortest * percent / 100
}

// Stars returns what a campaign round has earned: one for a win unaided, two at
// the level's speed or more, and three for also going straight to the apples.
func (r *Round) Stars() int {
	i := slices.IndexFunc(Campaign(), func(e levels.Entry) bool { return e.Level.Name == r.table.Level })
	switch {
	case !r.InCampaign() || !r.won() || r.standing != Unaided || i < 0:
		return 0
	case r.table.Speed < Campaign()[i].Speed:
		return 1
	case r.Board().Second() > r.Allowance():
		return 2
	}
	return MaxStars
}

// HelpForfeits reports whether taking help now would cost the clearing of a campaign level.
func (r *Round) HelpForfeits() bool { return r.InCampaign() && r.standing == Unaided && !r.won() }
