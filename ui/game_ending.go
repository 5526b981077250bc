package ui

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/ui/internal/term"
)

// drawEnding puts its box at the end of the area that is far from the head, so that a crash stays in view.
func (g *gameScreen) drawEnding(c canvas, area term.Rect) {
	title, sentences := g.ending()
	var lines []string
	w := term.Width(title) + 2
	for _, sentence := range sentences {
		for _, line := range term.Wrap(sentence, min(area.W-4, 70)) {
			lines, w = append(lines, line), max(w, term.Width(line))
		}
	}
	box := area.Centre(w+4, len(lines)+2)
	box.Y = area.Y + area.H - box.H
	if _, y := g.view.Position(g.round.Board().Head()); y >= box.Y-2 {
		box.Y = area.Y
	}
	c.Lines(c.Panel(box, title), lines, c.Normal)
}

func (g *gameScreen) ending() (title string, sentences []string) {
	b := g.round.Board()
	times, _ := g.round.ScriptTimes()
	best, beaten := g.round.Best()
	sentences = append(session.Ending(b, g.round.Game.Level.Measures()), times)
	switch {
	case g.round.Steerer() == play.Recording && g.round.Game.Entry.Script != nil:
		return fmt.Sprintf("The answer is %d", b.Second()), sentences
	case g.round.GaveUp():
		title, sentences[0] = "Stopped", pilots.GaveUp(b)
	case b.Outcome() == game.Playing:
		title, sentences[0] = "The end", session.Unfinished
	case b.Outcome().Dead():
		title = "Game over"
	case g.round.InCampaign():
		title = "Level complete"
	case g.round.Standing() != play.Watching:
		title = "You win"
	default:
		title = "Done"
	}
	result := fmt.Sprintf("Length %s, seed %d.", plain.Number(b.Length()), g.round.Seed())
	switch {
	case beaten:
		result += " A new best!"
	case g.round.Standing() == play.Helped:
		result += " Helped, so no score."
	case best.Length > 0:
		result += fmt.Sprintf(" Your best is %s.", plain.Number(best.Length))
	}
	return title, append(sentences, result)
}
