package game

// Steered returns the way that the head goes if it is steered in direction d.
// A snake longer than 1 cannot reverse: asked to, it goes straight on.
func (b *Board) Steered(d Direction) Direction {
	if d%4 == b.heading.Opposite() && b.body.length > 1 {
		return b.heading
	}
	return d % 4
}

// IsFatal reports whether steering in direction d ends in a crash. In a duel it
// cannot know the rival's move, and takes it that the rival neither eats nor is in the way.
func (b *Board) IsFatal(d Direction) bool {
	next := b.Neighbor(b.head, b.Steered(d))
	if b.At(next) == RandomPortal && b.hasLanding() {
		return false
	}
	return b.crash(next, b.Steered(d), false) != Playing
}

// crash is the one rule of what is fatal. It returns how entering a cell ends the game, or Playing.
func (b *Board) crash(next Cell, d Direction, rivalEats bool) Outcome {
	switch content := b.At(next); {
	case content.IsFree():
		return Playing
	case content != Body && b.turnsAway(next, d): // a head stops at a pad only if that leads nowhere
		return HitWall
	case content != Body:
		return Playing
	}
	own, isOwn := b.SegmentAt(next)
	switch {
	case isOwn && own < b.Length()-1:
		return HitBody
	case b.rules.TailChase && b.turnsAway(next, d):
		return HitWall
	case isOwn && !b.rules.TailChase:
		return HitTail
	case isOwn:
		return Playing
	case b.rules.TailChase && !rivalEats && next == b.rival.Segment(b.rival.Length()-1):
		return Playing
	}
	return HitRival
}
