package timeline

import (
	"math"
	"time"

	"github.com/snake/snake/game"
)

// End is the second to seek for the end of a game, however long that turns out to be.
const End = math.MaxInt

// nearbyMoves is how many more steps back one prepares for.
const nearbyMoves = 256

// A seek is a journey along the tape, which is made a slice at a time so that keys are still answered.
type seek struct {
	second int
	nearby int // the second at which to leave a snapshot on the way, or 0
	// lengths, unless it is 0, ends the journey early, once the snakes are longer than that together.
	lengths int
}

// Seek sets out for a second. The first slice of work is usually all of it, and [Playhead.Work] does the rest.
func (p *Playhead) Seek(second int) {
	second = max(second, p.tape.start())
	p.swallowed, p.glide = [2][]int{}, glide{}
	from := p.tape.snapshotBefore(second)
	p.seeking = &seek{second: second}
	if second < p.Second() && second-from.position.Second() > 2*nearbyMoves {
		p.seeking.nearby = second - nearbyMoves
	}
	if second < p.Second() || from.position.Second() > p.Second() {
		p.Position = from.position.Clone()
		p.cursors = from.cursors
	}
	p.Work()
}

// SeekApple sets out for the second at which the next apple is eaten.
func (p *Playhead) SeekApple() {
	p.ShowAll()
	p.seeking = &seek{second: End, lengths: p.lengths()}
	p.Work()
}

// SeekNow goes to a second that is written, however long that takes.
func (p *Playhead) SeekNow(second int) {
	p.Seek(min(second, p.tape.end))
	for p.IsSeeking() {
		p.Work()
	}
}

// IsSeeking reports whether the playhead is still on its way to where it will be.
func (p *Playhead) IsSeeking() bool { return p.seeking != nil }

// StopSeeking leaves the playhead where it has got to.
func (p *Playhead) StopSeeking() { p.seeking = nil }

// Destination returns the second at which the playhead is, or will be as far as the tape is written.
func (p *Playhead) Destination() int {
	if p.seeking == nil || p.seeking.lengths > 0 {
		return p.Second()
	}
	return min(p.seeking.second, p.tape.end)
}

// IsStarved reports whether the playhead has caught up with a writer, and must wait for it.
func (p *Playhead) IsStarved() bool { return p.Second() == p.tape.end && !p.IsAtEnd() }

// Work takes what a writer has written, and goes on with a seek for one slice of time.
func (p *Playhead) Work() {
	const batch = 4096
	p.collect()
	for start := time.Now(); p.seeking != nil; {
		switch {
		case p.hasArrived():
			p.seeking = nil
		case p.IsStarved(), time.Since(start) >= WorkTime:
			return
		case p.seeking.lengths > 0:
			p.replayUntilMeal(batch)
		case p.Second() < p.seeking.nearby:
			p.replay(min(p.seeking.nearby-p.Second(), batch))
			if p.Second() == p.seeking.nearby {
				p.tape.nearby = p.snapshot()
			}
		default:
			p.replay(min(p.Destination()-p.Second(), batch))
		}
		p.formerTails = [2]game.Cell{}
	}
}

func (p *Playhead) hasArrived() bool {
	hasEaten := p.seeking.lengths > 0 && p.lengths() > p.seeking.lengths
	return hasEaten || p.Second() == p.seeking.second || p.IsAtEnd()
}

func (p *Playhead) replayUntilMeal(most int) {
	for range min(most, p.tape.end-p.Second()) {
		if p.hasArrived() {
			return
		}
		p.replay(1)
	}
}

func (p *Playhead) lengths() (sum int) {
	for seat := range p.Seats() {
		sum += p.BoardOf(seat).Length()
	}
	return sum
}
