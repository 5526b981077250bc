package play

import (
	"fmt"
	"slices"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/levels"
)

// Widened returns the setup with its level widened, if that is asked for or needed.
// Finding out may take a survey, so progress, unless it is nil, is told of that.
func (s Setup) Widened(progress survey.Progress) (Setup, error) {
	isAsked := s.Widen != nil && *s.Widen
	isNeeded := s.Widen == nil && s.Activity != Replay && survey.NeedsWidening(s.Entry, progress)
	s.Widen = new(false) // it is settled, however often the setup is prepared
	if !isAsked && !isNeeded {
		return s, nil
	}
	wide, err := survey.Widen(s.Entry)
	if err != nil {
		return s, lookup.InFile(s.Entry, err)
	}
	s.Entry = wide
	if isNeeded {
		s.WidenNote = &levels.Error{File: wide.File, Cause: fmt.Sprintf(
			"widened to %dx%d, as the cycle found covered under half of the floor; --widen=false stops that",
			wide.Level.Rows, wide.Level.Cols)}
	}
	return s, nil
}

// Remarks returns all that a player should be told of how the level was taken.
func (s Setup) Remarks() []*levels.Error {
	remarks := lookup.Remarks(s.Entry)
	if s.WidenNote == nil {
		return remarks
	}
	return slices.Concat([]*levels.Error{s.WidenNote}, remarks)
}
