package play

import (
	"errors"
	"fmt"

	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
)

// prepareHandover makes the plan that of its recording, so that a pilot gets the very same game.
func (p *Plan) prepareHandover(progress survey.Progress) (err error) {
	switch {
	case p.Entry.Recording == nil:
		return errors.New("--from needs the recording of a game for one")
	case p.mode().ByHandOnly:
		return fmt.Errorf("a pilot cannot play %s mode", p.Mode)
	}
	p.Seed = &p.Entry.Recording.Seed
	p.Level, err = survey.PrepareAsPlayed(p.Entry, progress)
	return err
}

// handOver goes to a move of a recording, and drops the rest, which a pilot will write anew.
func handOver(playhead *timeline.Playhead, move int) error {
	playhead.SeekNow(move)
	last := playhead.Second()
	if playhead.IsOver() {
		last--
	}
	if move > last {
		return fmt.Errorf("there is no going on after move %d; --from can be at most %d", move, last)
	}
	playhead.Cut()
	return nil
}
