package survey

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Fill is Prepare for a pilot, which plays on past a level's own goal to its longest cycle.
// The goal stays as it is where that would be no higher, or could not be reached for sure.
func Fill(entry levels.Entry, progress Progress) (Level, error) {
	own := entry.Level
	hasNoCycle := min(own.Rows, own.Cols) == 1 && !own.Rules.Wrap
	if own.Goal == 0 || own.Rules.RisingWalls || hasNoCycle {
		return Prepare(entry, false, progress)
	}
	endless := entry
	endless.Level.Goal = 0
	filled, err := Prepare(endless, false, progress)
	if err != nil || filled.Course != nil && filled.Measures().Length == 0 {
		return Prepare(entry, false, progress)
	}
	g, err := game.New(filled.Played, 0)
	if err == nil && filled.Course != nil && g.Goal() > filled.Measures().Length {
		// A level with bare cells of its own is given no goal by the survey.
		filled.Played.Goal = filled.Measures().Length
		g, err = game.New(filled.Played, 0)
	}
	if err != nil || g.Goal() <= own.Goal || len(own.Bare) > 0 && !filled.isSure(g) {
		return Prepare(entry, false, progress)
	}
	return filled, nil
}

func (l Level) isSure(g *game.Game) bool {
	return l.Course == nil || l.Course.NewPlanner(&g.Board).Guaranteed()
}
