package script

import "github.com/snake/snake/levels/internal/prose"

// HasCase reports whether a block has all the parts of a case, right or wrong.
// Code is full of scraps that are no case at all, such as a comment that shows a turn.
func HasCase(block prose.Block) bool {
	const mostTries = 1000 // each may read to the block's end
	at := cursor{below: block.Text}
	for tries := 0; at.nextLine(); {
		if at.left() == 0 {
			continue
		}
		tries++
		try := readCase(at)
		if try.ranOut && at.opensCase() {
			return false
		}
		isRight := try.err == nil && len(try.Turns) > 0
		isBroken := try.err != nil && at.opensCase() && at.turnIsNear()
		if isRight || isBroken || tries == mostTries {
			return true
		}
	}
	return false
}

// opensCase reports whether the cursor is at N and K on lines of their own, or at a line with a case's worth of data.
func (c cursor) opensCase() bool {
	const shortestCase = 5
	if c.line.tokens >= shortestCase {
		return true
	}
	return c.line.tokens == 1 && c.nextLine() && c.line.tokens == 1
}
