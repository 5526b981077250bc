package lanes

import (
	"math"
	"slices"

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
	head   spot // 0 while it is off the lanes
	onward spot // while it is on a twin: where it must go next
	now    int
	length int

	tried []trial // moves that are to be taken back
}

// A trial is a move, with all that it changed.
type trial struct {
	to, head, onward        spot
	entered, flawed, length int
	exits                   [2]exit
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
	t.head, t.now = 0, b.Second()-t.length
	for i := t.length - 1; i >= 0; i-- {
		t.extend(t.locate(b.Segment(i)))
	}
}

// locate returns the spot that the head comes to on entering a cell, or 0, and for a twin where it must go next.
func (t *trail) locate(c game.Cell) (at, onward spot) {
	if t.isLane(t.index(c)) {
		return t.index(c), 0
	}
	for _, corner := range t.cornersOf[c] {
		if corner.from == t.head && t.onward == 0 {
			return corner.at, corner.to
		}
	}
	return 0, 0
}

// extend records the head's next move.
func (t *trail) extend(to, onward spot) {
	from := &t.at[t.head]
	kind := off
	if to == from.out[on] {
		kind = on
	}
	switch {
	case t.head == 0: // a tail that is still off the lanes is in nobody's way
	case to == 0 || to != from.out[kind]:
		t.flawed = t.now
	case from.partner != 0:
		t.flawed = max(t.flawed, t.loopFrom(t.head, kind, t.now))
		t.exits[from.region[kind]] = exit{t.now, t.head}
	}
	t.head, t.onward = to, onward
	t.now++
	t.entered[to] = t.now
}

// loopFrom is the safety test. A region may be entered again only through the
// switch by which it was last left. If the move breaks that rule, loopFrom
// returns the second of the oldest segment in the loop that it closes.
func (t *trail) loopFrom(at spot, kind, second int) int {
	from := &t.at[at]
	region := from.enters[kind]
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

func (t *trail) safe() bool {
	tail := t.tailSecond()
	if t.head == 0 || t.flawed >= tail {
		return false
	}
	// On a twin the head has no choice at the corner's switch.
	j := &t.at[t.head]
	return t.onward == 0 || j.partner == 0 || t.isSafeStep(slices.Index(j.out[:], t.onward), tail)
}

func (t *trail) isSafeStep(kind, since int) bool {
	to := t.at[t.head].out[kind]
	return to != 0 && t.entered[to] < since && t.loopFrom(t.head, kind, t.now) < since
}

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
		if t.isSafeStep(kind, since) && (t.onward == 0 || t.onward == to) && (best == 0 || t.distance(to, goal) < t.distance(best, goal)) {
			best = to
		}
	}
	return best
}

// try makes a move that takeBack undoes, along with any growth after it.
func (t *trail) try(to, onward spot) {
	regions := &t.at[t.head].region
	// Filling it in place is faster than appending a literal.
	t.tried = append(t.tried, trial{})
	was := &t.tried[len(t.tried)-1]
	was.to, was.head, was.onward = to, t.head, t.onward
	was.entered, was.flawed, was.length = t.entered[to], t.flawed, t.length
	was.exits[off], was.exits[on] = t.exits[regions[off]], t.exits[regions[on]]
	t.extend(to, onward)
}

// takeBack undoes all but the first few of the moves tried.
func (t *trail) takeBack(keep int) {
	for i := len(t.tried) - 1; i >= keep; i-- {
		was := &t.tried[i]
		regions := t.at[was.head].region
		t.entered[was.to], t.exits[regions[off]], t.exits[regions[on]] = was.entered, was.exits[off], was.exits[on]
		t.head, t.onward, t.flawed, t.length = was.head, was.onward, was.flawed, was.length
		t.now--
	}
	t.tried = t.tried[:keep]
}

// cycle returns a cycle through all the lanes that a safe body lies on.
func (t *trail) cycle() []spot {
	frozen := *t
	frozen.entered, frozen.exits = slices.Clone(t.entered), slices.Clone(t.exits)
	for to := t.safeStep(t.tailSecond(), 0); to != 0; to = frozen.safeStep(t.tailSecond(), 0) {
		frozen.extend(to, 0)
	}
	cycle := make([]spot, t.capacity)
	for at, second := range frozen.entered {
		if at != 0 && second >= t.tailSecond() {
			cycle[frozen.now-second] = spot(at)
		}
	}
	slices.Reverse(cycle)
	return cycle
}
