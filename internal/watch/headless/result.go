package headless

import (
	"context"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/internal/watch/postmortem"
)

// A Result is how a run ended.
type Result struct {
	Outcome     string      `json:"outcome"` // won, wall, body, tail, stopped or unfinished
	Length      int         `json:"length"`
	Moves       int         `json:"moves"`
	Goal        int         `json:"goal"`
	Level       string      `json:"level"`
	Rows        int         `json:"rows"`
	Cols        int         `json:"cols"`
	Seed        uint64      `json:"seed"`
	Pilot       pilots.Name `json:"pilot,omitempty"`
	Guaranteed  *bool       `json:"guaranteed,omitempty"`
	RivalLength int         `json:"rival_length,omitempty"`
	// Par is that of a puzzle, and 0 if it is not proved. It is nil for any other level.
	Par *int `json:"par,omitempty"`
	// These are given for a level with walls.
	Floor int `json:"floor,omitempty"`
	Cycle int `json:"cycle,omitempty"`
	Bound int `json:"bound,omitempty"`

	PostMortem *endings.PostMortem `json:"post_mortem,omitempty"` // of a pilot's loss

	Ending []string `json:"-"` // in sentences
}

func resultAt(p *timeline.Playhead) Result {
	b, level := p.Board(), p.Level()
	return Result{
		Outcome: b.Outcome().String(), Length: b.Length(), Moves: b.Second(), Goal: b.Goal(),
		Level: level.Name, Rows: level.Rows, Cols: level.Cols, Seed: p.Seed(),
	}
}

// Result implements [Run].
func (r Replay) Result(context.Context) Result {
	p := r.playhead
	result := resultAt(p)
	if p.Seats() == 2 {
		result.RivalLength = p.BoardOf(1).Length()
	}
	switch {
	case !p.IsOver():
		result.Outcome = string(timeline.Unfinished)
		result.Ending = []string{endings.Unfinished}
	case p.Seats() == 2:
		result.Outcome = string(p.Result())
		result.Ending = []string{endings.Duel(p.Board(), endings.SeatNames)}
	default:
		result.Ending = endings.Solo(p.Board(), autopilot.Measures{})
	}
	return result
}

// Result implements [Run].
func (f Flight) Result(context.Context) Result {
	b, measures := f.playhead.Board(), f.level.Measures()
	result := resultAt(f.playhead)
	result.Pilot, result.Guaranteed = f.Seat.Name, &f.IsGuaranteed
	result.Floor, result.Cycle, result.Bound = measures.Floor, measures.Length, measures.Bound
	if f.playhead.IsOver() {
		result.Ending = endings.Solo(b, measures)
	} else {
		result.Outcome = endings.Stopped
		result.Ending = []string{f.Seat.GaveUp(b)}
	}
	return result
}

// Result is a flight's, with the post-mortem of a loss that is short enough to look back over.
func (f TapedFlight) Result(ctx context.Context) Result {
	result := f.Flight.Result(ctx)
	if f.playhead.Board().Outcome() == game.Won {
		return result
	}
	recording, err := f.playhead.Recording()
	if err != nil {
		return result
	}
	found, err := postmortem.Of(recording, f.level, func() bool { return ctx.Err() == nil })
	if err == nil && ctx.Err() == nil {
		result.PostMortem = &found
		result.Ending = append(result.Ending, found.Sentences()...)
	}
	return result
}
