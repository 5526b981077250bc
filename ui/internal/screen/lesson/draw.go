package lesson

import (
	"fmt"

	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

const (
	besideWidth = 32 // of the words, when they are beside the board
	belowWidth  = 76 // at most, when they are below it
	gutter      = 2
	titleLines  = 2
)

func (p *page) Draw(c screen.Canvas) {
	stage := c.Window
	picture := p.steps[p.current].Partway(p.grown)
	boardArea, wordsArea := p.layOut(&picture, stage.Rows(1, 1).Inset(1, 0))
	if boardArea.W > 2 && boardArea.H > 2 {
		p.view.Draw(c, &picture, boardArea)
	}
	p.drawWords(c, wordsArea)

	heading := fmt.Sprintf("The longest cycle of %dx%d: step %d of %d", p.rows, p.cols, p.current+1, len(p.steps))
	if p.view.IsTiny() {
		heading += " (a larger window shows more)"
	}
	c.Centred(stage.Line(0), heading, c.Strong)
	p.host.DrawHints(c, stage.Line(-1), p.Keys())
}

// layOut puts the words beside the board or below it, whichever leaves the board larger.
// It allows for the longest step, so that the board stays still.
func (p *page) layOut(picture *scene.Scene, body term.Rect) (boardArea, wordsArea term.Rect) {
	width := min(body.W, belowWidth)
	// The words can scroll, so in a small window the board keeps half.
	height := min(p.wordsHeight(width), body.H-body.H/2)
	above := body.Rows(0, height)
	left, _ := body.Split(body.W - besideWidth - gutter)
	aboveW, aboveH := p.view.Size(picture, above)
	leftW, leftH := p.view.Size(picture, left)
	if leftW*leftH > aboveW*aboveH && p.view.FitsIn(picture, left) {
		both := body.Centre(leftW+gutter+besideWidth, max(leftH, p.wordsHeight(besideWidth)))
		boardArea, wordsArea = both.Split(leftW)
		_, wordsArea = wordsArea.Split(gutter)
		return boardArea, wordsArea
	}
	both := body.Centre(body.W, aboveH+height)
	return both.Rows(0, height), both.Rows(aboveH, 0).Centre(width, height)
}

func (p *page) wordsHeight(width int) (height int) {
	for _, step := range p.steps {
		height = max(height, titleLines+len(term.Wrap(step.Words, width)))
	}
	return height
}

func (p *page) drawWords(c screen.Canvas, area term.Rect) {
	if area.H == 0 {
		return
	}
	step := p.steps[p.current]
	c.Text(area.Line(0), step.Title, c.Accent)
	lines := term.Wrap(step.Words, area.W)
	text := area.Rows(titleLines, 0)
	hidden := max(len(lines)-text.H, 0)
	p.scrolled = min(max(p.scrolled, 0), hidden)
	for i := range len(lines) - hidden {
		c.Text(text.Line(i), lines[p.scrolled+i], c.Normal)
	}
	if p.scrolled < hidden && text.H > 0 {
		c.Text(area.Line(1), c.MoreBelow+" more", c.Dim)
	}
}
