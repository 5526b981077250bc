package lesson

import (
	"fmt"
	"maps"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// MaxSide is the greatest side that [Steps] accepts.
const MaxSide = 100

// Steps builds the cycle that autopilot.WriteCycle writes, and shows that none is longer.
// On a board with a side of 1 it shows that there is none.
func Steps(rows, cols int) ([]Step, error) {
	switch {
	case rows < 1 || cols < 1:
		return nil, fmt.Errorf("%dx%d is not a board; each side must be at least 1", rows, cols)
	case rows > MaxSide || cols > MaxSide:
		return nil, fmt.Errorf("%dx%d is too large to explain; the limit is %d a side", rows, cols, MaxSide)
	}
	b := builder{rows: rows, cols: cols, line: loop{}}
	b.setTask()
	if rows == 1 || cols == 1 {
		b.showNoCycle()
		return b.steps, nil
	}
	b.countColours()
	b.chooseCase()
	b.buildComb()
	b.conclude()
	return b.steps, nil
}

// A builder writes a lesson. Each step shows the board as the builder has it then.
type builder struct {
	rows, cols   int
	line         loop
	marks        []game.Cell
	isChessboard bool
	steps        []Step
}

func (b *builder) isOdd() bool { return b.rows*b.cols%2 == 1 }

// say adds a step that leaves the line as it is.
func (b *builder) say(about topic, title, words string) {
	picture := openBoard(b.rows, b.cols)
	picture.Marks = b.marks
	picture.IsBuilding = about < theEnd
	picture.Chessboard = b.isChessboard
	if len(b.line) > 0 {
		picture.Cycle = b.line.way
	}
	b.steps = append(b.steps, Step{Title: title, Words: words, Scene: picture, topic: about})
}

// grow adds a step that lengthens the line, unless the board has no room for it.
func (b *builder) grow(about topic, title, words string, changes []change) {
	if len(changes) == 0 {
		return
	}
	before := b.line
	b.line = maps.Clone(before)
	b.line.apply(changes)
	count := fmt.Sprintf(" The loop has %s of the %s cells.",
		readable.Number(len(b.line)), readable.Number(b.rows*b.cols))
	b.say(about, title, words+count)
	step := &b.steps[len(b.steps)-1]
	step.before = before
	step.changes = changes
}

func (b *builder) setTask() {
	b.say(theTask, "The task", fmt.Sprintf(
		"A cycle goes up, down, left or right from cell to cell, and comes back to its start without using a "+
			"cell or a link twice. One that visits every cell is called Hamiltonian. This board has %s and %s, so "+
			"%s. How long can a cycle be?",
		readable.Count(b.rows, "row"), readable.Count(b.cols, "column"), readable.Count(b.rows*b.cols, "cell")))
}

func (b *builder) showNoCycle() {
	reason := "Here the cells lie in one line. An end of it has only one neighbour, so it is on no cycle. " +
		"Take it away, and the next cell is an end, and so on until none is left."
	if b.rows*b.cols == 1 {
		reason = "The only cell here has no neighbour at all."
	}
	b.say(theEnd, "There is no cycle",
		"A cycle enters each of its cells from one neighbour, and leaves by another. "+
			reason+" A cycle needs at least 2 rows and 2 columns.")
}

func (b *builder) countColours() {
	light := b.rows * b.cols / 2
	dark := b.rows*b.cols - light
	words := fmt.Sprintf("Colour the board like a chessboard. Every move changes colour, and a cycle ends where it "+
		"began, so it has as many dark cells as light ones. Here %s are dark and %s are light",
		readable.Number(dark), readable.Number(light))
	b.isChessboard = true
	if b.isOdd() {
		b.say(theColours, "Count the colours", words+": one dark cell too many.")
		b.leaveOneOut(light)
	} else {
		b.say(theColours, "Count the colours", words+", so the colours do not rule out a cycle through them all.")
	}
	b.isChessboard = false
}

func (b *builder) leaveOneOut(light int) {
	b.marks = leftOut(b.rows, b.cols)
	b.say(theCellLeftOut, "One cell must be left out", fmt.Sprintf(
		"A cycle can have at most the %[1]s light cells, and so at most %[1]s dark ones: %[2]s in all. No "+
			"cycle here is Hamiltonian, however cleverly it is drawn. To reach %[2]s it must miss just one cell, "+
			"a dark one. The corners are dark; we give up the top right one.",
		readable.Number(light), readable.Number(2*light)))
}

func (b *builder) chooseCase() {
	const idea = "The cycle will be the outline of a comb, whose teeth are each two cells wide. " +
		"So it needs an even side. "
	switch {
	case b.cols%2 == 0:
		b.say(theCase, "Case 1 of 3: even columns", idea+fmt.Sprintf(
			"The number of columns, %d, is even: they pair up, and the comb stands upright. (Case 2 is odd "+
				"columns and even rows; in case 3 both are odd.)",
			b.cols))
	case b.rows%2 == 0:
		b.say(theCase, "Case 2 of 3: even rows", idea+fmt.Sprintf(
			"The %d columns do not pair up, as they would in case 1, but the %d rows do. So the comb lies on its "+
				"side. (In case 3 both are odd.)",
			b.cols, b.rows))
	default:
		b.say(theCase, "Case 3 of 3: both sides odd", idea+fmt.Sprintf(
			"Neither the %d columns (case 1) nor the %d rows (case 2) pair up. So set the last column aside, and "+
				"build the comb on the other %d.",
			b.cols, b.rows, b.cols-1))
	}
}

// A bearing is the words for how a comb lies.
type bearing struct{ corner, spineEnd, spine, tooth, toothEnd string }

var (
	upright = bearing{"bottom left", "to the right", "along the bottom two rows", "columns", "up to the top"}
	lying   = bearing{"top right", "downward", "down the last two columns", "rows", "out to the left edge"}
)

func (b *builder) buildComb() {
	c := combFor(b.rows, b.cols)
	lies := upright
	if c.isTransposed {
		lies = lying
	}
	b.grow(theRing, "The smallest loop", fmt.Sprintf(
		"Start with a ring of four cells in the %s corner. One trick makes any loop longer: where a link has "+
			"two free cells beside it, push it out over them. It is still one loop, with two cells more.",
		lies.corner), c.ring())
	b.grow(theSpine, "The spine", fmt.Sprintf(
		"Push the end of the ring %s, until it is %d cells long. That is the spine of the comb, %s: out along "+
			"one, and back along the other.",
		lies.spineEnd, c.width, lies.spine), c.spine())
	b.grow(theFirstTooth, "A tooth", fmt.Sprintf(
		"Push the link between the first two %s %s. That is a tooth: the loop leaves the spine along one of "+
			"them, and comes back along the other.",
		lies.tooth, lies.toothEnd), c.teeth(1, 1))
	b.grow(theOtherTeeth, "A tooth for each pair", fmt.Sprintf(
		"Do the same for each pair that is left. The %d %s make %d teeth with none to spare, "+
			"which is why the side had to be even.",
		c.width, lies.tooth, c.width/2), c.teeth(2, c.width/2))
	if b.isOdd() {
		b.grow(theLastColumn, "The last column", fmt.Sprintf(
			"Below the corner that we gave up, the last column has %d cells: an even number. Push the side of the "+
				"comb out over them, two at a time.",
			b.rows-1), c.bulges())
	}
}

func (b *builder) conclude() {
	length := readable.Number(len(b.line))
	if b.isOdd() {
		b.isChessboard = true
		b.say(theEnd, "A longest cycle", fmt.Sprintf(
			"The cycle has %[1]s cells, dark and light by turns, and misses only one dark corner. The colours "+
				"showed that no cycle has more than %[1]s, so this is a longest one. A snake that follows it "+
				"can grow to %[1]s cells without meeting itself.",
			length))
		return
	}
	words := fmt.Sprintf("The cycle visits all %s cells, so it is Hamiltonian, and none can be longer. "+
		"A snake that follows it can fill the board without meeting itself.", length)
	if b.rows == 2 || b.cols == 2 {
		words = "With a side of 2, the comb is just a ring round the edge. " + words
	}
	b.say(theEnd, "A Hamiltonian cycle", words)
}
