package play

import (
	"sort"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/levels"
)

// A Hint is the last second of a puzzle at which it is not known to be lost.
type Hint struct {
	Second int
	IsSure bool           // it can be won from there; otherwise there are too many positions to tell
	Way    game.Direction // the next move of a shortest win, if it is sure
}

// AskForHint starts looking for one beside the loop.
func (s *Solving) AskForHint() {
	recording, err := s.Round.Recording()
	if err != nil || s.hinting != nil || s.hint != nil || s.Round.IsOver() {
		return
	}
	recording.Seconds = s.Round.Second()
	s.hinting = background.Start(func(progress func(float64) bool) Hint {
		return findHint(recording, func() bool { return progress(0) })
	})
}

// Hint returns the one that holds, or nil. It counts as help from when it has something to tell.
func (s *Solving) Hint() (hint *Hint, isBusy bool) {
	if s.hinting == nil {
		return s.hint, false
	}
	found, isDone := s.hinting.Wait(0)
	if !isDone {
		return nil, true
	}
	s.hint, s.hinting = &found, nil
	if found.IsSure || found.Second < s.Round.Second() {
		s.Round.Keeper.acceptHelp()
	}
	return s.hint, false
}

func (s *Solving) dropHint() {
	if s.hinting != nil {
		s.hinting.Cancel()
	}
	s.hint, s.hinting = nil, nil
}

func findHint(recording levels.Recording, goesOn func() bool) (hint Hint) {
	hasHope := func(back int) bool {
		g, _ := game.New(recording.Level, recording.Seed) // it is being played
		g.Run(game.Follow(recording.Turns), recording.Seconds-back)
		solution := autopilot.Solve(&g.Board, goesOn)
		switch solution.Verdict {
		case autopilot.NoWin:
			return false
		case autopilot.Solved:
			hint = Hint{Second: g.Second(), IsSure: true, Way: solution.Moves[0]}
		case autopilot.NotProved:
			hint = Hint{Second: g.Second()}
		}
		return true
	}
	if !hasHope(0) {
		// A lost game stays lost, so halving finds where. The last position with hope that it tries is the latest.
		sort.Search(recording.Seconds, func(i int) bool { return hasHope(i + 1) })
	}
	return hint
}
