package lanes

import (
	"math"

	"github.com/snake/snake/game"
)

// never is a second long before any game, with room for arithmetic.
const never = math.MinInt / 2

// A trail remembers where the head has been. The body is its newest part.
type trail struct {
	*grid
	entered []int  // by spot: the last second at which the head was there
	exits   []exit // by region: how the head last left it
	// flawed is the newest second whose segment is part of a loop or of a step
	// off the lanes. The body is safe once that segment is gone.
	flawed int
	head   spot
	now    int
	length int
}

type exit struct {
	second int
	from   spot
}

func newTrail(g *grid) *trail {
	return &trail{grid: g, entered: make([]int, len(g.at)), exits: make([]exit, g.regions+1)}
}

// retrace forgets everything but the body on the board.
func (t *trail) retrace(b *game.Board) {
	for i := range t.entered {
		t.entered[i] = never
	}
	for i := range t.exits {
		t.exits[i] = exit{second: never}
	}
	t.length, t.flawed = b.Length(), never
	t.head, t.now = t.spot(b.Segment(t.length-1)), b.Second()-t.length+1
	t.entered[t.head] = t.now
	for i := t.length - 2; i >= 0; i-- {
		t.extend(t.spot(b.Segment(i)))
	}
}

// extend records the head's next move.
func (t *trail) extend(to spot) {
	from := &t.at[t.head]
	kind := off
	if to == from.out[on] {
		kind = on
	}
	if to != from.out[kind] {
		t.flawed = t.now
	} else if from.partner != 0 {
		t.flawed = max(t.flawed, t.loopFrom(t.head, kind, t.now))
		t.exits[from.region[kind]] = exit{t.now, t.head}
	}
	t.head = to
	t.now++
	t.entered[to] = t.now
}

// loopFrom is the safety test. A region may be entered again only through the
// switch by which it was last left. If the move breaks that rule, loopFrom
// returns the second of the oldest segment in the loop that it closes.
func (t *trail) loopFrom(at spot, kind, second int) int {
	from := &t.at[at]
	region := t.at[from.out[kind]].region[kind]
	switch {
	case from.partner == 0:
		return never
	case region == from.region[kind]:
		return second
	case t.exits[region].from == from.partner:
		return never
	}
	return t.exits[region].second
}

func (t *trail) tailSecond() int { return t.now - t.length + 1 }

func (t *trail) safe() bool { return t.flawed < t.tailSecond() }

// gone returns in how many moves the segment laid at a second stops mattering:
// its cell can be entered, and it is not in the body on reaching an apple.
func (t *trail) gone(second int) int32 {
	return int32(max(second+t.length+1-t.now, -1<<24))
}

// freeIn returns in how many moves a spot can be entered.
func (t *trail) freeIn(at spot) int32 { return t.gone(t.entered[at]) }

// safeStep returns a move that is safe even if no segment laid since a given
// second ever goes. If that part of the trail is safe and leaves a cell free,
// there is one. Of two, it takes the one nearer the goal.
func (t *trail) safeStep(since int, goal spot) spot {
	var best spot
	for kind, to := range t.at[t.head].out {
		if to == 0 || t.entered[to] >= since || t.loopFrom(t.head, kind, t.now) >= since {
			continue
		}
		if best == 0 || t.distance(to, goal) < t.distance(best, goal) {
			best = to
		}
	}
	return best
}
