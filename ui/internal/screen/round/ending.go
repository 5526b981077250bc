package round

import (
	"errors"
	"fmt"

	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/screen"
)

// notes returns the ending for beside a board that is to stay in view.
func (e ending) notes() notes {
	sentences := readable.NonEmpty(append([]string{e.headline}, e.sentences...)...)
	n := notes{title: e.title, style: e.style, sentences: sentences, caption: e.title}
	if len(sentences) > 0 {
		n.caption = sentences[0]
	}
	return n
}

// runEnding is for a recording or a pilot.
func runEnding(c screen.Canvas, r *play.Round) ending {
	e := ending{title: "Done", style: c.Accent, sentences: endings.Solo(r.Board(), r.Plan.Level.Measures())}
	switch {
	case !r.IsOver():
		e.title, e.sentences = "The end", []string{endings.Unfinished}
	case !r.IsWon():
		e.title, e.style = "Game over", c.Bad
	}
	e.sentences = append(e.sentences, footnote(r))
	return e
}

// footnote is a game's seed, or the par of a puzzle, in which a seed has no say.
func footnote(r *play.Round) string {
	if r.Plan.IsPuzzle() {
		return score.ParInWords(r.Plan.Par)
	}
	return fmt.Sprintf("seed %d", r.Seed())
}

func playerEnding(c screen.Canvas, r *play.Round) ending {
	e := ending{title: "Game over", style: c.Bad, sentences: r.Judge.Verdict()}
	e.headline = fmt.Sprintf("%s in %s", readable.Count(r.Eaten(), "apple"), timeText(r))
	if r.Mode.HasPoints() {
		e.headline = readable.Count(r.Tally().Points, "point") + " from " + e.headline
	}
	stars := r.Judge.Stars()
	switch {
	case stars > 0:
		e.title, e.style = "Level complete "+c.Stars(stars, score.MaxStars), c.Good
	case r.IsWon() && r.Plan.InCampaign():
		e.title, e.style = "Finished, but not cleared", c.Accent
	case r.IsWon():
		e.title, e.style = c.Star+" You win "+c.Star, c.Good
	case !r.IsOver():
		e.title, e.style = "Boxed in", c.Accent
	}
	if r.Eaten() > 0 { // a large zero alone looks like a missing character
		e.figure = score.Headline(r.Judge.Score())
	}
	e.banner = banner(c, r)
	if r.Judge.HasBeatenBest() {
		e.style = c.Good
	}
	return e
}

func banner(c screen.Canvas, r *play.Round) string {
	switch {
	case r.Judge.Stars() == score.MaxStars:
		return c.Star + " ALL THREE STARS " + c.Star
	case r.Judge.HasBeatenBest():
		return c.Star + " NEW BEST " + c.Star
	}
	return ""
}

func duelEnding(c screen.Canvas, r *play.Round, names [2]string, prize string) ending {
	e := ending{title: "A draw", style: c.Strong, sentences: []string{endings.Duel(r.Board(), names)}}
	winner, hasWinner := r.Winner()
	switch {
	case hasWinner && names[winner] == endings.You:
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
