package timeline

// mostSwallows is how many meals are remembered for each snake.
const mostSwallows = 4

// Swallows returns the moves since each of a snake's latest meals, which is how far behind
// the head each lies. A meal that was jumped over, in a seek or a batch of moves, is left out.
func (p *Playhead) Swallows(seat int) []int {
	var moves []int
	for _, second := range p.swallowed[seat] {
		moves = append(moves, p.Second()-second)
	}
	return moves
}

// noteMeals follows a single move: a snake that has survived it and kept its tail has eaten.
func (p *Playhead) noteMeals() {
	if p.IsOver() {
		return
	}
	for seat := range p.Seats() {
		b := p.BoardOf(seat)
		if b.Segment(b.Length()-1) != p.formerTails[seat] {
			continue
		}
		p.swallowed[seat] = append(p.swallowed[seat], p.Second())
		if len(p.swallowed[seat]) > mostSwallows {
			p.swallowed[seat] = p.swallowed[seat][1:]
		}
	}
}
