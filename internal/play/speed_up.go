package play

// arcadeSpeedUp adds a move a second for every three apples, up to what a hand can still steer.
func arcadeSpeedUp(start, eaten int) int { return max(min(start+eaten/3, 30), start) }

// speedAt returns the speed for a person who has eaten so many apples.
func (m Mode) speedAt(start, eaten int) int {
	if m.speedUp == nil {
		return start
	}
	return m.speedUp(start, eaten)
}
