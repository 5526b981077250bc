package play

import (
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/watch/postmortem"
)

// beginPostMortem starts one beside the loop, the first time that the playhead is at the end of a lost game.
func (d *Driver) beginPostMortem() {
	isLost := d.round.IsAtEnd() && !d.round.IsWon() && d.Fault() == nil
	if d.postMortem != nil || !isLost {
		return
	}
	recording, err := d.round.Recording()
	level := d.round.Plan.Level
	d.postMortem = background.Start(func(progress func(float64) bool) *endings.PostMortem {
		if err != nil {
			return nil // the start of so long a game is gone
		}
		found, err := postmortem.Of(recording, level, func() bool { return progress(0) })
		if err != nil {
			return nil
		}
		return &found
	})
}

// PostMortem returns where the game went wrong, or nil if it has not been seen to, or that is still being worked out.
func (d *Driver) PostMortem() (found *endings.PostMortem, isBusy bool) {
	d.beginPostMortem()
	if d.postMortem == nil {
		return nil, false
	}
	found, isDone := d.postMortem.Wait(0)
	return found, !isDone
}
