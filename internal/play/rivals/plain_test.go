package rivals

import "github.com/snake/snake/game"

// plain is the yardstick: textbook alpha-beta to a fixed depth, on length,
// territory and the nearest apple that a snake reaches first. It shares no code with the rivals.
type plain struct {
	turns int

	rows, cols int
	bodies     [2][]int // tail first
	taken      []bool
	apple      []bool
	owner      []int8
	distance   []int
	queue      []int
}

const (
	plainWin     = 100_000
	plainSegment = 60 // of the weights from 10 to 200 that were tried, this beat the others
)

func (p *plain) Steer(b *game.Board) (game.Direction, bool) {
	p.rows, p.cols = b.Size()
	size := (p.rows + 2) * (p.cols + 2)
	index := func(c game.Cell) int { return c.Row*(p.cols+2) + c.Col }
	p.taken, p.apple, p.owner, p.distance = make([]bool, size), make([]bool, size), make([]int8, size), make([]int, size)
	for i := range size {
		content := b.At(game.Cell{Row: i / (p.cols + 2), Col: i % (p.cols + 2)})
		p.taken[i], p.apple[i] = content == game.Wall || content == game.Body, content == game.Apple
	}
	for side, b := range [...]*game.Board{b, b.Rival()} {
		p.bodies[side] = make([]int, 0, b.Length()+p.turns)
		for i := b.Length() - 1; i >= 0; i-- {
			p.bodies[side] = append(p.bodies[side], index(b.Segment(i)))
		}
	}
	_, way := p.search(p.turns, -2*plainWin, 2*plainWin)
	return way, true
}

func (p *plain) steps() [4]int { return [4]int{1, p.cols + 2, -1, -p.cols - 2} }

func (p *plain) head(side int) int { return p.bodies[side][len(p.bodies[side])-1] }

func (p *plain) search(turns, alpha, beta int) (int, game.Direction) {
	if turns == 0 {
		return p.worth(), 0
	}
	best := game.Right
	for way, step := range p.steps() {
		worst := beta
		for _, foeStep := range p.steps() {
			if worst > alpha && !p.isNeck(0, step) && !p.isNeck(1, foeStep) {
				worst = min(worst, p.play([2]int{p.head(0) + step, p.head(1) + foeStep}, turns, alpha, worst))
			}
		}
		if worst > alpha && !p.isNeck(0, step) {
			alpha, best = worst, game.Direction(way)
		}
		if alpha >= beta {
			break
		}
	}
	return alpha, best
}

func (p *plain) isNeck(side, step int) bool {
	return p.head(side)+step == p.bodies[side][len(p.bodies[side])-2]
}

func (p *plain) play(to [2]int, turns, alpha, beta int) int {
	dies, foeDies, lead := p.taken[to[0]] || to[0] == to[1], p.taken[to[1]] || to[0] == to[1], len(p.bodies[0])-len(p.bodies[1])
	switch {
	case dies && foeDies && lead == 0:
		return 0
	case dies && (!foeDies || lead < 0):
		return -plainWin - turns
	case foeDies:
		return plainWin + turns
	}
	before, ate := p.bodies, [2]bool{p.apple[to[0]], p.apple[to[1]]}
	for side, at := range to {
		p.bodies[side], p.taken[at], p.apple[at] = append(p.bodies[side], at), true, false
		if !ate[side] {
			p.taken[before[side][0]], p.bodies[side] = false, p.bodies[side][1:]
		}
	}
	score, _ := p.search(turns-1, alpha, beta)
	for side, at := range to {
		p.taken[at], p.apple[at], p.taken[before[side][0]] = false, ate[side], true
	}
	p.bodies = before
	return score
}

func (p *plain) worth() int {
	clear(p.owner)
	p.queue = append(p.queue[:0], p.head(0), p.head(1))
	p.owner[p.head(0)], p.owner[p.head(1)], p.distance[p.head(0)], p.distance[p.head(1)] = 1, 2, 0, 0
	cells, nearest := [4]int{}, [4]int{0, p.rows + p.cols, p.rows + p.cols}
	for i := 0; i < len(p.queue); i++ {
		at := p.queue[i]
		if cells[p.owner[at]]++; p.apple[at] {
			nearest[p.owner[at]] = min(nearest[p.owner[at]], p.distance[at])
		}
		for _, step := range p.steps() {
			switch to := at + step; {
			case p.taken[to]:
			case p.owner[to] == 0:
				p.owner[to], p.distance[to], p.queue = p.owner[at], p.distance[at]+1, append(p.queue, to)
			case p.distance[to] == p.distance[at]+1:
				p.owner[to] |= p.owner[at]
			}
		}
	}
	return plainSegment*(len(p.bodies[0])-len(p.bodies[1])) + cells[1] - cells[2] + nearest[2] - nearest[1]
}
