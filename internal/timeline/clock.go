package timeline

import (
	"math"
	"slices"
	"time"

	"github.com/snake/snake/internal/system/readable"
)

const (
	// FrameTime is the least time between two frames.
	FrameTime = time.Second/60 + 1
	// WorkTime is the longest that moves are made for, before keys and drawing get a turn.
	WorkTime = 8 * time.Millisecond
)

// FlatOut is the speed that means as fast as possible.
const FlatOut = math.MaxInt32

// A Clock deals out moves at a steady speed.
type Clock struct {
	Speed int       // in moves a second
	next  time.Time // when the next move is due; zero while stopped
}

// Next returns when the next move is due, or the zero time.
func (c *Clock) Next() time.Time { return c.next }

// Running reports whether moves are being dealt.
func (c *Clock) Running() bool { return !c.next.IsZero() }

// Period returns the time between two moves.
func (c *Clock) Period() time.Duration { return time.Second / time.Duration(c.Speed) }

// Start makes the first move due one beat from now.
func (c *Clock) Start(now time.Time) { c.next = now.Add(c.Period()) }

// Stop deals no more moves.
func (c *Clock) Stop() { c.next = time.Time{} }

// Reschedule makes the next move due at another time.
func (c *Clock) Reschedule(at time.Time) { c.next = at }

// Tick is the one loop that moves a game. It hands the moves that are due to advance,
// a batch at a time, until that returns false or the clock stops or the time is up.
func (c *Clock) Tick(now time.Time, batch int, advance func(moves int) bool) {
	start := time.Now()
	for due := c.due(now); due > 0 && c.Running(); due -= batch {
		if !advance(min(due, batch)) || time.Since(start) >= WorkTime {
			return
		}
	}
}

// due returns how many moves to make now. Each is timed from when the last
// was due, so the beat does not drift; but time lost in a stall stays lost, so
// there is no burst after it.
func (c *Clock) due(now time.Time) int {
	if !c.Running() || now.Before(c.next) {
		return 0
	}
	if c.Speed == FlatOut {
		return math.MaxInt
	}
	late, period := now.Sub(c.next), c.Period()
	if late > max(period/2, 2*FrameTime) {
		c.Start(now)
		return max(int(FrameTime/period), 1)
	}
	moves := 1 + late/period
	c.next = c.next.Add(moves * period)
	return int(moves)
}

var speeds = []int{1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60, 120, 250, 500, 1000, 3000, 10_000, 100_000, FlatOut}

// Adjust moves the speed some notches up or down.
func (c *Clock) Adjust(by int, now time.Time) {
	c.Speed = notch(speeds, c.Speed, by)
	if c.Running() {
		c.Start(now)
	}
}

// notch returns the value next to the current one, which need not be among the rising values.
func notch(values []int, current, by int) int {
	i, found := slices.BinarySearch(values, current)
	if !found && by > 0 {
		by--
	}
	return values[min(max(i+by, 0), len(values)-1)]
}

func (c *Clock) String() string {
	if c.Speed == FlatOut {
		return "flat out"
	}
	return readable.Number(c.Speed) + "/s"
}
