package editor

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
)

// Widen makes every cell 2x2, as one step.
func (s *Sheet) Widen() error {
	s.Release()
	wide, err := survey.Widen(s.Finished())
	if err != nil {
		return err
	}
	s.change(newDrawing(wide))
	s.MoveTo(game.Cell{Row: 2*s.cursor.Row - 1, Col: 2*s.cursor.Col - 1})
	return nil
}
