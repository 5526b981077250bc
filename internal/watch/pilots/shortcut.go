package pilots

import (
	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
)

// newShortcut starts from the cycle pilot, so that both keep to one cycle and take the same games.
func newShortcut(b *game.Board, level survey.Level) (Pilot, error) {
	cycle, err := cycleFor(b, level)
	if err != nil {
		return nil, err
	}
	return autopilot.NewShortcut(cycle), nil
}
