package timeline

import "github.com/snake/snake/game"

// mostCellsForLaps keeps the playing of one lap from holding up the keys.
const mostCellsForLaps = 1 << 20

// lap returns how many moves bring the head round again, or 0 unless the tape keeps to a cycle.
func (p *Playhead) lap() int {
	const lapsToBeSure = 3
	start := p.tape.snapshots[0]
	b, ahead := start.position.Board(), start.cursors[0]
	cells := p.Level().Rows * p.Level().Cols
	if p.Seats() > 1 || cells > mostCellsForLaps || p.tape.end-b.Second() < (lapsToBeSure+1)*cells {
		return 0
	}
	at := b.Head()
	move := func() {
		d, _ := ahead.Steer(b)
		at = b.Neighbor(at, d)
	}
	for range cells {
		move() // the snake may start off its cycle
	}
	mark := at
	var laps [lapsToBeSure]int
	for i := range laps {
		for laps[i] == 0 || at != mark {
			if laps[i] == cells {
				return 0
			}
			move()
			laps[i]++
		}
		if laps[i] != laps[0] {
			return 0
		}
	}
	return laps[0]
}

// A glide is what hides a cut of whole laps.
type glide struct {
	skipped int // the moves in all such cuts
	// The segments that the latest has added come into sight one by one, between two seconds.
	grown, from, until int
}

// jump goes to a scout's position. After whole laps the snake's new length comes out over so many moves.
func (p *Playhead) jump(to snapshot, lap, moves int) {
	was, seenLength := p.Board(), p.Board().Length()-p.Unseen(0)
	if to.position.Second() <= was.Second() {
		return // a racer that has finished
	}
	skipped := to.position.Second() - was.Second()
	p.Position, p.cursors = to.position, to.cursors
	p.replay(0)
	if lap == 0 || p.Board().Head() != was.Head() && was.Second() > 0 {
		p.formerTails, p.swallowed = [2]game.Cell{}, [2][]int{}
		p.ShowAll()
		return
	}
	for i := range p.swallowed[0] {
		p.swallowed[0][i] += skipped
	}
	until := min(p.Second()+moves, p.tape.end)
	p.glide = glide{p.glide.skipped + skipped, p.Board().Length() - seenLength, p.Second(), until}
}

// Skipped returns the moves that have been cut unseen since the last seek.
func (p *Playhead) Skipped() int { return p.glide.skipped }

// Unseen returns how many segments at the tail have yet to come into sight after a cut, as of some moves ago.
func (p *Playhead) Unseen(ago int) int {
	g, second := p.glide, p.Second()-ago
	if second >= g.until || g.until == g.from {
		return 0
	}
	return g.grown * (g.until - second) / (g.until - g.from)
}

// ShowAll brings the whole snake into sight.
func (p *Playhead) ShowAll() { p.glide = glide{skipped: p.glide.skipped} }
