package ui

import (
	"errors"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/program"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/ui/internal/term"
)

// An ending is what is said of a round that is over.
type ending struct {
	title     string
	style     tcell.Style // of the title and the border
	headline  string
	sentences []string
}

func (g *gameScreen) drawEnding(c canvas, area, frame term.Rect) {
	e := g.runEnding(c)
	if g.isPersonal() {
		e = g.playerEnding(c)
	}
	if g.round.Game.Entry.Script != nil {
		frame = c.Window // the script is beside the board
	}
	_, y := g.view.Position(g.round.Board().Head())
	e.draw(c, area, frame, y)
}

// draw puts a box beside the board's frame if there is room, and else at the end that is far from a row.
func (e ending) draw(c canvas, area, frame term.Rect, y int) {
	room, beside := min(area.W-4, 70), c.Window.W-frame.X-frame.W-1
	if beside >= 34 {
		room = min(beside-4, 40)
	}
	lines := term.Wrap(e.headline, room)
	bold, w := len(lines), term.Width(e.title)+2
	for _, sentence := range e.sentences {
		lines = append(lines, term.Wrap(sentence, room)...)
	}
	for _, line := range lines {
		w = max(w, term.Width(line))
	}
	box := area.Centre(w+4, len(lines)+2)
	switch {
	case box.W <= beside:
		box.X = frame.X + frame.W + 1
	case y >= area.Y+area.H/2:
		box.Y = area.Y
	default:
		box.Y = area.Y + area.H - box.H
	}
	inside := c.StyledPanel(box, e.title, e.style.Bold(false), e.style)
	c.Lines(inside, lines[:bold], c.Strong)
	c.Lines(inside.Rows(bold, 0), lines[bold:], c.Normal)
}

// runEnding is for a script, a recording or a pilot, where seconds and cells are what matters.
func (g *gameScreen) runEnding(c canvas) ending {
	r, b := g.round, g.round.Board()
	e := ending{title: "Done", style: c.Accent, sentences: session.Ending(b, r.Game.Level.Measures())}
	switch {
	case r.Steerer() == play.Recording && r.Game.Entry.Script != nil:
		e.title = fmt.Sprintf("The answer is %d", b.Second())
		return e
	case r.Fault != nil:
		return faultEnding(c, r.Fault)
	case r.GaveUp():
		e.title, e.style, e.sentences = "Stopped", c.Bad, []string{r.Seat.GaveUp(b)}
	case b.Outcome() == game.Playing:
		e.title, e.sentences = "The end", []string{session.Unfinished}
	case b.Outcome().Dead():
		e.title, e.style = "Game over", c.Bad
	}
	e.sentences = append(e.sentences, fmt.Sprintf("Length %s, seed %d.", plain.Number(b.Length()), r.Seed()))
	return e
}

func (g *gameScreen) playerEnding(c canvas) ending {
	r, b := g.round, g.round.Board()
	e := ending{title: "Game over", style: c.Bad, headline: fmt.Sprintf("%s in %s", plain.Count(r.Eaten(), "apple"), g.timeText())}
	if r.Mode().HasPoints {
		e.headline = plain.Count(r.Tally().Points, "point") + " from " + e.headline
	}
	switch stars := r.Stars(); {
	case stars > 0:
		e.title, e.style = "Level complete "+starText(c, stars), c.Good
	case b.Outcome() == game.Won && r.InCampaign():
		e.title, e.style = "Finished, but not cleared", c.Accent
	case b.Outcome() == game.Won:
		e.title, e.style = c.Star+" You win "+c.Star, c.Good
	case r.GaveUp():
		e.title = "Stopped"
	case b.Outcome() == game.Playing:
		e.title, e.style = "Boxed in", c.Accent
	}
	if _, beaten := r.Best(); beaten {
		e.style = c.Good
	}
	e.sentences = r.Verdict()
	return e
}

func starText(c canvas, stars int) string {
	return strings.Repeat(c.Star, stars) + strings.Repeat(c.NoStar, play.MaxStars-stars)
}

// faultEnding is for a program that has failed as a pilot.
func faultEnding(c canvas, fault error) ending {
	e := ending{title: "Stopped", style: c.Bad, headline: fault.Error()}
	if _, ok := errors.AsType[*program.Failure](fault); ok {
		e.sentences = []string{"Its standard error is printed when you quit."}
	}
	return e
}
