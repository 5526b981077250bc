package ui

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
)

// drawEnding puts its box at the end of the area that is far from the head, so that a crash stays in view.
func (g *gameScreen) drawEnding(c *canvas, area rect) {
	title, sentences := g.ending()
	var lines []string
	w := width(title) + 2
	for _, sentence := range sentences {
		for _, line := range wrap(sentence, min(area.w-4, 70)) {
			lines, w = append(lines, line), max(w, width(line))
		}
	}
	box := area.centre(w+4, len(lines)+2)
	box.y = area.y + area.h - box.h
	if _, y := g.view.position(g.Board().Head()); y >= box.y-2 {
		box.y = area.y
	}
	drawLines(c, drawPanel(c, box, title), lines, c.normal)
}

func (g *gameScreen) ending() (title string, sentences []string) {
	b := g.Board()
	sentences = append(session.Ending(b, g.level().Measures()), g.errand.String())
	switch {
	case g.replaying() && g.setup.entry.Script != nil:
		return fmt.Sprintf("The answer is %d", b.Second()), sentences
	case g.gaveUp:
		title, sentences[0] = "Stopped", pilots.GaveUp
	case b.Outcome() == game.Playing:
		title, sentences[0] = "The end", session.Unfinished
	case b.Outcome().Dead():
		title = "Game over"
	case g.setup.mode == store.Campaign:
		title = "Level complete"
	case g.played:
		title = "You win"
	default:
		title = "Done"
	}
	result := fmt.Sprintf("Length %s, seed %d.", plain.Number(b.Length()), g.Seed())
	switch {
	case g.newBest:
		result += " A new best!"
	case g.helped:
		result += " Helped, so no score."
	case g.best.Length > 0:
		result += fmt.Sprintf(" Your best is %s.", plain.Number(g.best.Length))
	}
	return title, append(sentences, result)
}
