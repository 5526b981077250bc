package round

import (
	"math"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// An ending is what is said of a round that is over.
type ending struct {
	title     string
	style     tcell.Style // of the title and the border
	banner    string      // for an occasion
	figure    string      // the score, which is drawn large where there is room
	headline  string
	sentences []string
}

// A cardLine is a row of an ending's card.
type cardLine struct {
	text  string
	style tcell.Style
}

func (e ending) lines(c screen.Canvas, width int, isRoomy bool) (lines []cardLine) {
	add := func(style tcell.Style, texts []string) {
		for _, text := range texts {
			lines = append(lines, cardLine{text, style})
		}
	}
	add(e.style.Reverse(true), padded(term.Wrap(e.banner, width-2)))
	if isRoomy && !c.IsASCII {
		add(e.style, term.LargeFigure(e.figure))
	}
	add(c.Strong, term.WrapEvenly(e.headline, width))
	for _, sentence := range e.sentences {
		add(c.Normal, term.WrapEvenly(sentence, width))
	}
	return lines
}

func padded(lines []string) []string {
	for i, line := range lines {
		lines[i] = " " + line + " "
	}
	return lines
}

// drawEnding puts a card where it hides least: never the crash, if that can be helped, and little of the snakes.
func (p *pane) drawEnding(c screen.Canvas, e ending) {
	var best term.Rect
	var bestLines []cardLine
	least := math.MaxInt
	// Each shape is less of a pleasure than the one before, so it must hide less to be taken.
	for rank, shape := range []struct {
		width   int
		isRoomy bool
	}{{32, true}, {24, true}, {32, false}, {70, false}} {
		lines := e.lines(c, min(shape.width, c.Window.W-4), shape.isRoomy)
		w := term.Width(e.title) + 2
		for _, line := range lines {
			w = max(w, term.Width(line.text))
		}
		for _, box := range p.places(c, w+4, len(lines)+2) {
			isCutShort := box.H < len(lines)+2
			cost := p.hidden(box) + 20*rank
			if isCutShort {
				cost += hidingACrash
			}
			if cost < least {
				least = cost
				best, bestLines = box, lines
			}
		}
	}
	inside := c.StyledPanel(best, e.title, e.style.Bold(false), e.style)
	for i, line := range bestLines[:min(len(bestLines), inside.H)] {
		c.Centred(inside.Line(i), line.text, line.style)
	}
}

// places returns where a card could go, the best first: beside the board, and then along its edges.
func (p *pane) places(c screen.Canvas, w, h int) (places []term.Rect) {
	room := p.frame.Inset(3, 2) // in real pixels the border may lie a row in
	if w > room.W || h > room.H {
		room = p.area
	}
	middle := room.Centre(w, h)
	right := p.frame.X + p.frame.W + 1
	if right+w <= c.Window.W && !p.hasSide {
		places = append(places, term.Rect{X: right, Y: middle.Y, W: w, H: middle.H})
	}
	for _, x := range []int{middle.X, room.X + room.W - middle.W, room.X} {
		for _, y := range []int{middle.Y, room.Y, room.Y + room.H - middle.H} {
			places = append(places, term.Rect{X: x, Y: y, W: middle.W, H: middle.H})
		}
	}
	return places
}

const (
	hidingACrash   = 10_000
	cuttingAnApple = 200
	mostLookedAt   = 500 // of the apples, and of a snake's segments
)

// hidden returns the cost of covering a part of the window: a point for each piece of snake.
func (p *pane) hidden(box term.Rect) (cost int) {
	if box.Overlaps(p.frame) {
		cost += 10
	}
	if p.cutsAnApple(box) {
		cost += cuttingAnApple
	}
	for seat := range p.round.Seats() {
		b := p.round.BoardOf(seat)
		if box.Inset(-6, -3).Holds(p.view.Position(b.Head())) && box.Overlaps(p.frame) {
			cost += hidingACrash / 10
		}
		if box.Inset(-2, -1).Holds(p.view.Position(b.Head())) && !p.round.IsWon() {
			cost += hidingACrash
		}
		for i := range min(b.Length(), mostLookedAt) {
			if box.Holds(p.view.Position(b.Segment(i))) {
				cost++
			}
		}
	}
	return cost
}

// cutsAnApple reports whether a box may leave just a part of one in sight.
func (p *pane) cutsAnApple(box term.Rect) bool {
	lookedAt := 0
	for apple := range p.round.Board().Apples() {
		r := p.view.Surroundings(apple)
		isCovered := box.Holds(r.X, r.Y) && box.Holds(r.X+r.W-1, r.Y+r.H-1)
		if box.Overlaps(r) && !isCovered {
			return true
		}
		lookedAt++
		if lookedAt == mostLookedAt {
			break
		}
	}
	return false
}
