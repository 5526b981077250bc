package timeline

import (
	"math"
	"time"
)

const (
	// The speeds at the ends, in moves a second: one that the eye can follow, and less for a short game.
	easySpeed, leastSpeed = 10, 4
	// topSpeed is about what one core can replay beside drawing.
	topSpeed = 20_000_000
	// The shares of the time that go to speeding up, and to slowing down.
	risingShare, fallingShare = 0.3, 0.15
)

// A Pace shows a game of any length in about the same time. It starts slowly enough to follow the
// first apples, speeds up by the same factor each second, and slows down likewise for the last few.
//
//	speed       ________________
//	         __/                \_
//	   _____/                     \__
type Pace struct {
	moves                  int
	slow, fast             float64 // in moves a second
	rising, level, falling float64 // in seconds of the wall clock
}

// NewPace returns the pace for so many moves. A very short game takes less than the time, and a vast one more.
func NewPace(moves int, d time.Duration) Pace {
	total, seconds := float64(moves), d.Seconds()
	slow := min(max(total/seconds, leastSpeed), easySpeed)
	p := Pace{moves: moves, slow: slow, fast: slow}
	if total > slow*seconds {
		p.rising, p.falling = risingShare*seconds, fallingShare*seconds
		p.level = seconds - p.rising - p.falling
		p.fast = solve(slow, topSpeed, func(fast float64) bool {
			trial := p
			trial.fast = fast
			return trial.movesAfter(seconds) >= total
		})
	}
	p.level = max(total-p.ramp(p.rising, 1)-p.ramp(p.falling, 1), 0) / p.fast
	return p
}

// solve returns the least number in a range that is enough, or the greatest if none is.
func solve(low, high float64, isEnough func(float64) bool) float64 {
	for range 64 {
		middle := (low + high) / 2
		if isEnough(middle) {
			high = middle
		} else {
			low = middle
		}
	}
	return high
}

// ramp returns the moves in the slower share of a change of speed that takes some seconds.
func (p Pace) ramp(seconds, share float64) float64 {
	growth := math.Log(p.fast / p.slow)
	if growth == 0 {
		return p.slow * seconds * share
	}
	return p.slow * seconds * math.Expm1(growth*share) / growth
}

func (p Pace) movesAfter(t float64) float64 {
	if t < p.rising {
		return p.ramp(p.rising, t/p.rising)
	}
	moves := p.ramp(p.rising, 1) + p.fast*min(t-p.rising, p.level)
	if slowing := t - p.rising - p.level; slowing > 0 && p.falling > 0 {
		moves += p.ramp(p.falling, 1) - p.ramp(p.falling, max(1-slowing/p.falling, 0))
	}
	return moves
}

func (p Pace) seconds() float64 { return p.rising + p.level + p.falling }

func (p Pace) timeAt(move int) float64 {
	return solve(0, p.seconds(), func(t float64) bool { return p.movesAfter(t) >= float64(move) })
}

// Duration returns how long the whole game takes.
func (p Pace) Duration() time.Duration { return p.TimeLeft(0) }

// TimeLeft returns how long the game goes on after a move.
func (p Pace) TimeLeft(move int) time.Duration {
	return time.Duration((p.seconds() - p.timeAt(move)) * float64(time.Second))
}

// MovesAfter returns how many moves have been made by a time, with the part of one that is under way.
func (p Pace) MovesAfter(d time.Duration) float64 {
	return min(p.movesAfter(d.Seconds()), float64(p.moves))
}

// Speed returns the moves a second at a move, to two figures.
func (p Pace) Speed(move int) int {
	t := p.timeAt(move)
	share := 1.0
	if p.rising > 0 {
		share = min(t/p.rising, (p.seconds()-t)/p.falling, 1)
	}
	speed := p.slow * math.Pow(p.fast/p.slow, share)
	unit := max(math.Pow(10, math.Floor(math.Log10(speed))-1), 1)
	return int(math.Round(speed/unit) * unit)
}
