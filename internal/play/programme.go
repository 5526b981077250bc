package play

import (
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// A Programme is the screensaver's games, one after another. It keeps to the plan's pilot and level,
// if that names them, and otherwise goes through all that suit.
type Programme struct {
	plan  *Plan
	seed  uint64
	shown uint64
}

// NewProgramme returns one whose first game has a seed. A plan's level with no size stands for any.
func NewProgramme(plan *Plan, seed uint64) *Programme { return &Programme{plan: plan, seed: seed} }

func (p *Programme) hasLevel() bool { return p.plan.Entry.Level.Rows > 0 }

// Check returns why the plan's pilot cannot play its level, if it has both.
func (p *Programme) Check() error {
	if !p.hasLevel() {
		return nil
	}
	watching, err := startWatching(p.plan, p.seed)
	if err == nil {
		watching.Leave()
	}
	return err
}

// Next returns the slow work of starting the next game, for a window that holds so many rows and columns.
func (p *Programme) Next(rows, cols int) func() (*Watching, error) {
	plan, seed := *p.plan, p.seed+p.shown
	turns := []pilots.Name{pilots.Planner, pilots.Default, pilots.Planner, pilots.Shortcut, pilots.Default}
	pilot := turns[p.shown%uint64(len(turns))]
	hasLevel := p.hasLevel()
	if !hasLevel {
		plan.Entry = p.nextLevel(rows, cols)
	}
	p.shown++
	return func() (*Watching, error) {
		if !hasLevel {
			level, err := plan.survey(nil)
			if err != nil {
				return nil, err
			}
			plan.Level = level
		}
		if len(plan.Pilots) > 0 || plan.Entry.Cycle != nil {
			return startWatching(&plan, seed)
		}
		plan.Pilots = []pilots.Choice{{Name: pilot}}
		if watching, err := startWatching(&plan, seed); err == nil {
			return watching, nil
		}
		plan.Pilots = nil // the usual pilot gives way where it does not fit
		return startWatching(&plan, seed)
	}
}

// nextLevel is an open board as large as the window every third time, and else one of the campaign's that fits.
func (p *Programme) nextLevel(rows, cols int) levels.Entry {
	fitting := slices.DeleteFunc(slices.Clone(Campaign()), func(e levels.Entry) bool {
		return e.Level.Rows > rows || e.Level.Cols > cols
	})
	if p.shown%3 != 0 && len(fitting) > 0 {
		return fitting[(p.seed+p.shown-p.shown/3)%uint64(len(fitting))]
	}
	open := p.plan.Entry
	open.Level.Rows, open.Level.Cols = min(rows, game.MaxSide), min(cols, game.MaxSide)
	return open
}

func startWatching(plan *Plan, seed uint64) (*Watching, error) {
	watching, err := NewWatching(plan, seed)
	if err != nil {
		return nil, err
	}
	return watching, watching.AwaitPilots()
}
