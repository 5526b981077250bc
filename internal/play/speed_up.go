package play

// arcadeSpeedUp adds a move a second for every three apples, up to what a hand can still steer.
func arcadeSpeedUp(start, length int) int { return max(min(start+(length-1)/3, 30), start) }

// speedAt returns the speed for a person.
func (m Mode) speedAt(start, length int) int {
	if m.speedUp == nil {
		return start
	}
	return m.speedUp(start, length)
}
