package play

import (
	"reflect"
	"slices"
	"sync"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// Campaign returns the campaign's levels, in order.
var Campaign = sync.OnceValue(func() []levels.Entry {
	return slices.DeleteFunc(levels.Builtin(), func(e levels.Entry) bool { return e.Format != levels.FormatLevel })
})

// isCampaign holds for a level of the campaign under its own rules, however it was asked for.
func (s Setup) isCampaign() bool {
	return s.Speed == 0 && slices.ContainsFunc(Campaign(), func(e levels.Entry) bool { return e.File == s.Entry.File && reflect.DeepEqual(e.Level, s.Entry.Level) })
}

// NextLevel returns the setup that follows a campaign level once that is won.
func (r *Round) NextLevel() (Setup, bool) {
	all := Campaign()
	i := slices.IndexFunc(all, func(e levels.Entry) bool { return e.Level.Name == r.table.Level })
	if r.table.Mode != store.Campaign || !r.won() || i < 0 || i+1 == len(all) {
		return Setup{}, false
	}
	return Setup{Entry: all[i+1], Seed: r.Game.Seed}, true
}
