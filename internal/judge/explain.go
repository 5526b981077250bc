package judge

import (
	"fmt"
	"io"
	"strings"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// mostEvents is how many apples and turns are told, counting back from the crash.
const mostEvents = 200

type event struct {
	second int
	at     game.Cell
	length int            // after an apple, or 0 for a turn
	from   game.Direction // for a turn
	to     game.Direction
}

// Explain tells a script's run, and draws its last position.
func Explain(w io.Writer, s levels.Script) {
	g, turns := mustStart(s.Level()), s.Headings()
	script := game.Follow(turns)
	var events []event
	count, made := 0, 0
	note := func(e event) {
		count++
		if len(events) == 2*mostEvents {
			events = append(events[:0], events[mostEvents:]...)
		}
		events = append(events, e)
	}
	for length := 1; g.Run(script, 1); length = g.Length() {
		if g.Length() > length {
			note(event{second: g.Second(), at: g.Head(), length: g.Length()})
		}
		if made < len(turns) && turns[made].After == g.Second() {
			note(event{second: g.Second(), at: g.Head(), from: g.Heading(), to: turns[made].Heading})
			made++
		}
	}

	fmt.Fprintf(w, "The answer is %d.\n\n  second  cell       what happens\n", g.Second())
	fmt.Fprintf(w, "  %6d  %-9v  starts on a %dx%d board, heading right\n", 0, game.Cell{Row: 1, Col: 1}, s.Size, s.Size)
	if count > mostEvents {
		fmt.Fprintf(w, "          (%s left out)\n", readable.Count(count-mostEvents, "earlier event"))
	}
	for _, e := range events[max(len(events)-mostEvents, 0):] {
		fmt.Fprintf(w, "  %6d  %-9v  %v\n", e.second, e.at, e)
	}
	fmt.Fprintf(w, "\n%s\n", strings.Join(endings.Solo(&g.Board, autopilot.Measures{}), " "))
	uneaten := 0
	for range g.Apples() {
		uneaten++
	}
	fmt.Fprintf(w, "Apples eaten: %d of %d. Turns made: %d of %d.\n", g.Length()-1, g.Length()-1+uneaten, made, len(turns))
	tellUnreached(w, s, g.Second())
	fmt.Fprintln(w)
	drawPosition(w, &g.Board)
}

func (e event) String() string {
	switch {
	case e.length > 0:
		return fmt.Sprintf("eats an apple, and is %d long", e.length)
	case e.to == e.from.TurnRight():
		return fmt.Sprintf("turns right (D), to head %v", e.to)
	}
	return fmt.Sprintf("turns left (L), to head %v", e.to)
}

func tellUnreached(w io.Writer, s levels.Script, fatalSecond int) {
	const most = 10
	var listed []string
	count := 0
	for _, turn := range s.Turns {
		if turn.After >= fatalSecond {
			count++
			if count <= most {
				listed = append(listed, turn.String())
			}
		}
	}
	if count > most {
		listed = append(listed, fmt.Sprintf("and %d more", count-most))
	}
	if count > 0 {
		fmt.Fprintf(w, "Turns never reached: %s.\n", strings.Join(listed, ", "))
	}
}
