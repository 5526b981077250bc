package round

import (
	"errors"
	"fmt"
	"slices"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/program"
	"github.com/snake/snake/internal/story"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// An ending is what is said of a round that is over.
type ending struct {
	title     string
	style     tcell.Style // of the title and the border
	headline  string
	sentences []string
}

// draw puts a box beside what is taken if there is room, and else at the end of an area that is far from a row.
func (e ending) draw(c screen.Canvas, area, taken term.Rect, y int) {
	room := min(area.W-4, 70)
	beside := c.Window.W - taken.X - taken.W - 1
	if beside >= 34 {
		room = min(beside-4, 40)
	}
	lines := term.Wrap(e.headline, room)
	bold := len(lines)
	for _, sentence := range e.sentences {
		lines = append(lines, term.Wrap(sentence, room)...)
	}
	w := term.Width(e.title) + 2
	for _, line := range lines {
		w = max(w, term.Width(line))
	}
	box := area.Centre(w+4, len(lines)+2)
	switch {
	case box.W <= beside:
		box.X = taken.X + taken.W + 1
	case y >= area.Y+area.H/2:
		box.Y = area.Y
	default:
		box.Y = area.Y + area.H - box.H
	}
	inside := c.StyledPanel(box, e.title, e.style.Bold(false), e.style)
	c.Lines(inside, lines[:bold], c.Strong)
	c.Lines(inside.Rows(bold, 0), lines[bold:], c.Normal)
}

// notes returns the ending for beside a board that is to stay in view.
func (e ending) notes() notes {
	sentences := slices.DeleteFunc(append([]string{e.headline}, e.sentences...), func(s string) bool { return s == "" })
	n := notes{title: e.title, style: e.style, sentences: sentences, caption: e.title}
	if len(sentences) > 0 {
		n.caption = sentences[0]
	}
	return n
}

// runEnding is for a recording or a pilot.
func runEnding(c screen.Canvas, r *play.Round) ending {
	e := ending{title: "Done", style: c.Accent, sentences: story.Ending(r.Board(), r.Plan.Level.Measures())}
	switch {
	case !r.IsOver():
		e.title, e.sentences = "The end", []string{story.Unfinished}
	case !r.IsWon():
		e.title, e.style = "Game over", c.Bad
	}
	e.sentences = append(e.sentences, fmt.Sprintf("seed %d", r.Seed()))
	return e
}

func playerEnding(c screen.Canvas, r *play.Round) ending {
	e := ending{title: "Game over", style: c.Bad, sentences: r.Keeper.Verdict()}
	e.headline = fmt.Sprintf("%s in %s", plain.Count(r.Eaten(), "apple"), timeText(r))
	if r.Mode.HasPoints {
		e.headline = plain.Count(r.Tally().Points, "point") + " from " + e.headline
	}
	stars := r.Keeper.Stars()
	switch {
	case stars > 0:
		e.title, e.style = "Level complete "+c.Stars(stars, play.MaxStars), c.Good
	case r.IsWon() && r.Plan.InCampaign():
		e.title, e.style = "Finished, but not cleared", c.Accent
	case r.IsWon():
		e.title, e.style = c.Star+" You win "+c.Star, c.Good
	case !r.IsOver():
		e.title, e.style = "Boxed in", c.Accent
	}
	if _, beaten := r.Keeper.Best(); beaten {
		e.style = c.Good
	}
	return e
}

func duelEnding(c screen.Canvas, r *play.Round, names [2]string, prize string) ending {
	e := ending{title: "A draw", style: c.Strong, sentences: []string{story.Duel(r.Board(), names)}}
	winner, hasWinner := r.Winner()
	switch {
	case hasWinner && names[winner] == story.You:
		e.title, e.style = "You win "+prize, c.Good
	case hasWinner:
		e.title, e.style = names[winner]+" wins "+prize, c.Side(winner)
	}
	return e
}

// faultEnding is for a program that has failed as a pilot.
func faultEnding(c screen.Canvas, fault error) ending {
	e := ending{title: "Stopped", style: c.Bad, headline: fault.Error()}
	if _, ok := errors.AsType[*program.Failure](fault); ok {
		e.sentences = []string{"Its standard error is printed when you quit."}
	}
	return e
}
