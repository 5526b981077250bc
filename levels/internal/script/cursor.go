package script

import (
	"regexp"
	"strings"
)

// A cursor is a place in a script file. Copy it to try a reading and come back.
type cursor struct {
	line   line
	taken  int    // how many of the line's tokens are behind the cursor
	unread string // the rest of the line's data
	below  string // the rest of the file
	last   int    // the number of the last line that had data
}

// nextLine moves to the start of the next line that is not blank.
func (c *cursor) nextLine() bool {
	for number := c.line.number + 1; c.below != ""; number++ {
		var text string
		text, c.below, _ = strings.Cut(c.below, "\n")
		text = strings.TrimSpace(text)
		if text != "" {
			c.line = readLine(number, text)
			c.taken, c.unread = 0, c.line.data
			return true
		}
	}
	c.taken = c.line.tokens
	return false
}

// left returns how many tokens of the line are still to come.
func (c *cursor) left() int { return c.line.tokens - c.taken }

// take returns the line's next token.
func (c *cursor) take() (word string) {
	word, c.unread = nextWord(c.unread)
	c.taken++
	c.last = c.line.number
	return word
}

// shape reports whether the cursor is at the start of a line of just two
// tokens, and so at what looks like an apple or a turn.
func (c *cursor) shape() (apple, turn bool) {
	if c.taken != 0 || c.line.tokens != 2 {
		return false, false
	}
	_, rest := nextWord(c.unread)
	second, _ := nextWord(rest)
	_, apple = parseNumber(second)
	return apple, !apple
}

var (
	plainData = regexp.MustCompile(`^\d[\d\s,]*($|[#/<←])`)
	plainTurn = regexp.MustCompile(`^\d[\d\s]*[LD]\b\s*($|[\d#/<←])`)
)

// turnIsNear reports whether the cursor is at lines of plain data that run on, unbroken, into a turn.
func (c cursor) turnIsNear() bool {
	for number := c.line.number; plainData.MatchString(c.line.text); number++ {
		if !c.nextLine() || c.line.number != number+1 {
			return false
		}
	}
	return plainTurn.MatchString(c.line.text)
}
