package round

import (
	"cmp"
	"fmt"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
)

// Draw implements [screen.Screen].
func (s *Puzzle) Draw(c screen.Canvas) {
	picture, b := s.pane.scene(), s.round.Board()
	hint, isBusy := s.solving.Hint()
	if hint != nil && hint.IsSure && hint.Second == b.Second() {
		picture.Marks = []game.Cell{b.Neighbor(b.Head(), hint.Way)}
	}
	l := s.pane.layOutWithNotes(c, picture, 2)
	drawStatus(c, l.status, s.round, puzzleStatus(c, s.round))
	s.pane.draw(s.host, c, picture, l.board)
	s.host.DrawHints(c, l.stage.Line(-1), s.Keys())
	if s.round.IsOver() {
		s.pane.hasSide = false // so the card can go there
		s.pane.drawEnding(c, puzzleEnding(c, s.round))
		return
	}
	opening, about := "There is no clock: each press is one move", s.round.Plan.Entry.About
	if l.side.W > 0 {
		sentences := []string{cmp.Or(about, "Eat every apple, in as few moves as you can.")}
		s.pane.drawNotesBeside(c, picture, notes{title: title(s.round), style: c.Accent, sentences: sentences})
	} else {
		opening = cmp.Or(about, opening)
	}
	caption, style := s.caption(c, hint, opening)
	if isBusy {
		caption, style = "Looking for a hint...", c.Dim
		s.pane.lookAgain()
	}
	underBoard, _ := l.stage.Line(-2).Split(l.board.W)
	c.Centred(underBoard, caption, style)
}

func (s *Puzzle) caption(c screen.Canvas, hint *play.Hint, opening string) (string, tcell.Style) {
	switch {
	case hint != nil && s.refusal == "":
		return hintInWords(*hint, s.round.Second()), c.Good
	case s.solving.IsStuck() && s.refusal == "" && s.news == "":
		return "Stuck: no move is left. " + s.host.Bindings.Label(key.Rewind) + " takes one back", c.Bad
	case s.solving.IsStuck():
		return "Stuck. " + cmp.Or(s.refusal, s.news), c.Bad
	case s.refusal != "":
		return s.refusal, c.Bad
	case s.news != "":
		return s.news, c.Strong
	case s.round.Second() == 0:
		return opening, c.Dim
	}
	return "", c.Dim
}

func hintInWords(hint play.Hint, second int) string {
	back := readable.Count(second-hint.Second, "move")
	switch {
	case hint.Second < second && hint.IsSure:
		return "No win from here: take back " + back
	case hint.Second < second:
		return "No win from here: take back at least " + back
	case hint.IsSure:
		return fmt.Sprintf("Hint: go %v", hint.Way)
	}
	return "No hint: there are too many positions to try"
}

// puzzleStatus is for whoever steers.
func puzzleStatus(c screen.Canvas, r *play.Round) status {
	s := status{left: []field{
		{"moves ", fmt.Sprintf("%s, %s", readable.Number(r.Second()), score.ParInWords(r.Plan.Par)), c.Strong},
	}}
	s.right = []field{{"apples ", outOf(r.Eaten(), r.ApplesToWin()), c.Normal}}
	if moves, ok := r.Judge.MovesToBeat(); ok {
		s.left = append(s.left, field{"to beat ", readable.Number(moves), c.Strong})
	}
	if r.Judge.Standing == score.Helped || r.Judge.Rank.Best.Won {
		s.right = append(s.right, bestField(c, r))
	}
	return s
}

func puzzleEnding(c screen.Canvas, r *play.Round) ending {
	stars := r.Judge.Stars()
	e := ending{title: "Solved " + c.Stars(stars, score.MaxStars), style: c.Good, sentences: r.Judge.Verdict()}
	e.figure = readable.Number(r.Second())
	e.headline = readable.Count(r.Second(), "move") + ", " + score.ParInWords(r.Plan.Par)
	e.banner = banner(c, r)
	return e
}
