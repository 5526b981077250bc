package autopilot

import (
	"iter"
	"slices"

	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// A snake that starts longer than 1 may lie across the cycle, or against it, with an
// apple in the way onto it. It then looks for a longer way, or takes another cycle.

// joinByLeadIn is like Track.Join, but may wander for a few moves first.
func joinByLeadIn(t *track.Track, b *game.Board) []floor.Node {
	const mostTries = 300
	body := t.Floor.Body(b)
	leadIns := [][]floor.Node{nil}
	for i := 0; i < len(leadIns) && i < mostTries; i++ {
		if moves := t.Join(b, leadIns[i]); moves != nil {
			return moves
		}
		trail := slices.Concat(body, leadIns[i])
		snake := trail[len(trail)-len(body):]
		for _, to := range t.Floor.Next[trail[len(trail)-1]] {
			if to != 0 && !slices.Contains(snake, to) {
				leadIns = append(leadIns, append(slices.Clone(leadIns[i]), to))
			}
		}
	}
	return nil
}

// otherTracks yields the course's cycle driven the other way round, and then one that runs along the body.
func (c *Course) otherTracks(b *game.Board) iter.Seq[*track.Track] {
	return func(yield func(*track.Track) bool) {
		if !yield(c.track.Reversed()) {
			return
		}
		searching := *c
		if c.pattern.Rows == nil { // an open board's cycle was constructed, with no search
			searching.pattern = c.floor.FittedPattern()
		}
		if t := searching.trackAlong(b); t != nil {
			yield(t)
		}
	}
}

// otherCycle returns a pilot that is sure to win on another cycle than the course's own, or nil.
func (c *Course) otherCycle(b *game.Board) *Cycle {
	for t := range c.otherTracks(b) {
		other := *c
		other.track = t
		if pilot, err := other.cycle(b); err == nil && pilot.guaranteed {
			return pilot
		}
	}
	return nil
}
