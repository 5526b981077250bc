package ui

import (
	"math"
	"slices"
	"time"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/plain"
)

// frameTime is the least time between two frames.
const frameTime = time.Second/60 + 1

// A clock deals out moves at a steady speed.
type clock struct {
	speed int       // in moves a second
	next  time.Time // when the next move is due; zero while stopped
}

func (c *clock) running() bool { return !c.next.IsZero() }

func (c *clock) period() time.Duration { return time.Second / time.Duration(c.speed) }

func (c *clock) start(now time.Time) { c.next = now.Add(c.period()) }

func (c *clock) stop() { c.next = time.Time{} }

func (c *clock) toggle(now time.Time) {
	if c.running() {
		c.stop()
	} else {
		c.start(now)
	}
}

// due returns how many moves to make now. Each is timed from when the last
// was due, so the beat does not drift; but time lost in a stall stays lost, so
// there is no burst after it.
func (c *clock) due(now time.Time) int {
	if !c.running() || now.Before(c.next) {
		return 0
	}
	if c.speed == launch.FlatOut {
		return math.MaxInt
	}
	late, period := now.Sub(c.next), c.period()
	if late > max(period/2, 2*frameTime) {
		c.start(now)
		return max(int(frameTime/period), 1)
	}
	moves := 1 + late/period
	c.next = c.next.Add(moves * period)
	return int(moves)
}

var speeds = []int{1, 2, 3, 4, 6, 8, 10, 12, 15, 20, 30, 60, 120, 250, 500, 1000, 3000, 10_000, 100_000, launch.FlatOut}

// adjust moves the speed one notch, if that is what an action asks.
func (c *clock) adjust(a action, now time.Time) {
	by, ok := map[action]int{actFaster: 1, actUp: 1, actSlower: -1, actDown: -1}[a]
	if !ok {
		return
	}
	c.speed = notch(speeds, c.speed, by)
	if c.running() {
		c.start(now)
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

func (c *clock) String() string {
	if c.speed == launch.FlatOut {
		return "flat out"
	}
	return plain.Number(c.speed) + "/s"
}
