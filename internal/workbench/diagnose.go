package workbench

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/story"
	"github.com/snake/snake/levels"
)

// Diagnose names the suspects for a wrong answer, or with none tells what really happens in that second.
func Diagnose(w io.Writer, s levels.Script, got int, suspects []Mistake) {
	if len(suspects) == 0 {
		fmt.Fprintf(w, "No common mistake accounts for %d.\n%s\n", got, tellSecond(s, got))
		return
	}
	fmt.Fprintf(w, "A solution would print %d if:\n", got)
	for _, m := range suspects {
		fmt.Fprintf(w, "  - %s\n    (%s)\n", m.Name, m.Fix)
	}
}

func tellSecond(s levels.Script, second int) string {
	g, turns := mustStart(s.Level()), s.Headings()
	script := game.Follow(turns)
	if second < 1 {
		return "The first move is made in second 1."
	}
	var trail []game.Cell
	formerTail := game.Cell{}
	for g.Second() < second-1 && g.Outcome() == game.Playing {
		trail, formerTail = append(trail, g.Head()), g.Segment(g.Length()-1)
		g.Run(script, 1)
	}
	length := g.Length()
	if !g.Run(script, 1) {
		return fmt.Sprintf("By second %d the game is over. %s", second, strings.Join(story.Ending(&g.Board, autopilot.Measures{}), " "))
	}
	cell := "is empty"
	head := g.Head()
	switch {
	case g.Length() > length:
		cell = "holds an apple"
	case head == formerTail:
		cell = "the tail left a second before"
	case slices.Contains(trail, head):
		cell = "the snake has been on, and has left"
	case s.Size > 2 && (max(head.Row, head.Col) == s.Size || min(head.Row, head.Col) == 1):
		cell = "is on the edge, but inside the board"
	}
	told := fmt.Sprintf("In second %d the snake lives: it is %d long, and moves %v to %v, which %s.", second, length, g.Heading(), g.Head(), cell)
	for _, turn := range turns {
		e := (event{from: g.Heading(), to: turn.Heading})
		if turn.After == second {
			told += fmt.Sprintf(" Then it %v.", e)
		}
	}
	return told
}
