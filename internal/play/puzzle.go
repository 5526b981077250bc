package play

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// puzzleSpeed is that at which a solution is shown. It is in the tables of scores, so it must never change.
const puzzleSpeed = 3

// puzzles returns the built-in ones, chapter after chapter.
var puzzles = sync.OnceValue(func() (all []levels.Entry) {
	for _, chapter := range levels.Chapters() {
		all = append(all, chapter.Puzzles...)
	}
	return all
})

// DailyPuzzleSetup returns the puzzle of a date.
func DailyPuzzleSetup(date time.Time) Setup {
	return Setup{Entry: levels.DailyPuzzle(date.Date()), Day: date.Format(time.DateOnly)}
}

// withPuzzlesDay makes today's puzzle count as that, even if it came as a friend's word or as a code.
func (s Setup) withPuzzlesDay(today time.Time) Setup {
	if !s.Entry.Level.Puzzle || s.Day != "" || s.Activity != Play || s.IsTrial {
		return s
	}
	daily := DailyPuzzleSetup(today)
	if puzzleTable(s.Entry, daily.Day) == puzzleTable(daily.Entry, daily.Day) {
		s.Day, s.Entry.Par = daily.Day, daily.Entry.Par
	}
	return s
}

// IsPuzzle reports whether the level is one.
func (s Setup) IsPuzzle() bool {
	return s.Entry.Level.Puzzle || s.Saved != nil && s.Saved.Recording.Level.Puzzle
}

// puzzleTable is the same however the puzzle was come by, and whatever the settings.
func puzzleTable(entry levels.Entry, day string) store.Table {
	table := store.TableFor(store.Puzzle, entry.Level, puzzleSpeed)
	if length := entry.Level.Length; length > 1 {
		table.Layout += fmt.Sprint("-", length) // the digest leaves it out, and it changes the par
	}
	if day != "" {
		table.Mode, table.Level = store.DailyPuzzle, day
	}
	return table
}

// preparePuzzle finds the par, which stays 0 if it is not proved.
func (p *Plan) preparePuzzle(progress survey.Progress) error {
	p.Seed = cmp.Or(p.Seed, new(uint64)) // nothing is left to chance
	if p.Duration == 0 {
		p.Speed = cmp.Or(p.Speed, puzzleSpeed)
	}
	if place := p.placeAmongPuzzles(); place >= 0 {
		p.Entry.About = puzzles()[place].About // which no save or recording has
		p.Par = puzzles()[place].Par
	} else if p.Day != "" {
		p.Par = p.Entry.Par
	}
	if p.Par > 0 {
		return nil
	}
	solution, err := survey.Solve(p.Entry.Level, progress)
	if err == nil && solution.Verdict == autopilot.NoWin && p.Activity == Play {
		return autopilot.ErrNoWin
	}
	p.Par = len(solution.Moves)
	return err
}

// placeAmongPuzzles returns the index of the plan's level among the built-in ones, or -1.
func (p *Plan) placeAmongPuzzles() int {
	return slices.IndexFunc(puzzles(), func(e levels.Entry) bool { return puzzleTable(e, "") == p.table })
}

// nextPuzzle returns the one that follows a built-in puzzle.
func (p *Plan) nextPuzzle() (Setup, bool) {
	next := p.placeAmongPuzzles() + 1
	if next == 0 || next == len(puzzles()) || p.IsTrial {
		return Setup{}, false
	}
	return Setup{Entry: puzzles()[next]}, true
}
