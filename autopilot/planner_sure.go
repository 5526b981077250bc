package autopilot

import (
	"github.com/snake/snake/autopilot/internal/floor"
	"github.com/snake/snake/autopilot/internal/lanes"
	"github.com/snake/snake/autopilot/internal/longest"
	"github.com/snake/snake/autopilot/internal/track"
	"github.com/snake/snake/game"
)

// surePath returns moves after which the win is certain, or nil. Each way of
// finding them leaves a position in which one of them works again, so a
// guarantee, once given, lasts.
func (p *Planner) surePath(b *game.Board) []floor.Node {
	if b.Length()+1 == b.Goal() {
		// The last apple needs no way out.
		if paths := p.scout().Shortest(b); len(paths) > 0 {
			return paths[0]
		}
	}
	mayRetry := b.Second() >= p.retryAt
	if p.detours && mayRetry {
		if path := p.shortcut(b); path != nil {
			return path
		}
	}
	if path := p.alongLanes(b); path != nil {
		p.reserve = nil
		return path
	}
	if len(p.reserve) == 0 {
		p.reserve = p.detour(b)
	}
	if len(p.reserve) == 0 && mayRetry {
		return p.rescue(b)
	}
	return p.drawOnReserve(1)
}

func (p *Planner) alongLanes(b *game.Board) []floor.Node {
	if p.winnable {
		if path := p.lanes.Plan(b); path != nil {
			p.stopgap = nil
			return path
		}
	}
	if p.stopgap != nil {
		return p.stopgap.Plan(b)
	}
	return nil
}

func (p *Planner) drawOnReserve(moves int) []floor.Node {
	if len(p.reserve) == 0 {
		return nil
	}
	path := p.reserve[:moves:moves]
	p.reserve = p.reserve[moves:]
	return path
}

// shortcut returns a shortest path to an apple, if there is a sure way from there onto the course.
func (p *Planner) shortcut(b *game.Board) []floor.Node {
	p.retryAt = b.Second() + 1 + p.course.floor.Size()/64
	for _, path := range p.scout().Shortest(b) {
		if moves := p.course.track.Join(b, path); moves != nil {
			p.reserve, p.stopgap, p.retryAt = moves, nil, 0
			return p.drawOnReserve(len(path))
		}
	}
	return nil
}

// detour is for a safe snake with no apple on its lanes.
func (p *Planner) detour(b *game.Board) []floor.Node {
	for _, d := range p.drivers() {
		if d.Safe() && (p.winnable || d == p.stopgap) {
			return track.New(p.course.floor, d.Cycle(), nil).Detour(b)
		}
	}
	return nil
}

// rescue is for a snake that is not on the lanes. It looks for a sure way onto
// the course, and else for another cycle that runs along the body.
func (p *Planner) rescue(b *game.Board) []floor.Node {
	c := p.course
	if c.track == nil || b.Goal() == 0 || b.Goal() > c.bound+1 {
		return nil
	}
	if p.winnable {
		if path := p.shortcut(b); path != nil {
			return path
		}
		if p.reserve = c.track.Join(b, nil); p.reserve != nil {
			return p.drawOnReserve(1)
		}
	}
	p.retryAt = b.Second() + 1 + c.floor.Size()/64
	t := c.trackAlong(b)
	if t == nil {
		return nil
	}
	p.stopgap = lanes.New(b, t, c.pattern, &lanes.Fitted)
	return p.surePath(b)
}

// trackAlong returns a track that holds the body and wins, or nil.
func (c *Course) trackAlong(b *game.Board) *track.Track {
	body, enough := c.floor.Body(b), b.Goal()
	var wanted []floor.Node
	if c.track.AllowsDetours(b.Goal()) {
		enough *= 2
	} else {
		wanted = c.fertile(b)
	}
	if b.Rules().TailChase && enough > c.bound {
		enough--
	}
	// The cycle pilot may have steered so far, and its cycle needs no search.
	if t := constructedTrack(c.floor); t != nil && t.Holds(body) && c.wins(b, t) {
		return t
	}
	if cycle := longest.Along(c.floor, c.pattern, body, wanted, enough); cycle != nil {
		if t := track.New(c.floor, cycle, wanted); c.wins(b, t) {
			return t
		}
	}
	// That search can miss a cycle, which on a widened floor can be built.
	if cycle := ringsAlong(c.floor, body); cycle != nil {
		if t := track.New(c.floor, cycle, nil); c.wins(b, t) {
			return t
		}
	}
	return nil
}
