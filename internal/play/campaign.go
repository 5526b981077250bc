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
		return e.Format != levels.FormatLevel || e.Level.Puzzle || e.Level.RivalStart != game.Cell{}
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

// NextLevel returns the setup that follows a campaign level once that is cleared, or a built-in puzzle.
func (r *Round) NextLevel() (Setup, bool) {
	if r.Plan.IsPuzzle() {
		return r.Plan.nextPuzzle()
	}
	next := r.Plan.placeInCampaign() + 1
	if r.Judge.Stars() == 0 || next == len(Campaign()) {
		return Setup{}, false
	}
	return Setup{Entry: Campaign()[next], Seed: r.Plan.Seed}, true
}

// SlowSpeed returns the speed that is offered for fewer stars.
func SlowSpeed(entry levels.Entry) int { return max(entry.Speed*2/3, 1) }
