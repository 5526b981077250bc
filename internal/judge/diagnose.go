package judge

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/levels"
)

// Diagnose names the suspects for a wrong answer, or with none tells what really happens in that second.
func Diagnose(w io.Writer, s levels.Script, got int, suspects []Mistake) {
	if len(suspects) == 0 {
		fmt.Fprintf(w, "No common mistake accounts for %d.\n%s\n", got, tellSecond(s, got))
		return
	}
	fmt.Fprintf(w, "A solution would print %d if:\n", got)
	listMistakes(w, suspects)
}

// Diagnose tells what is known of the cause of a wrong answer.
func (f *Failure) Diagnose(w io.Writer) {
	got, isNumber := f.Got()
	switch {
	case !isNumber:
		diagnoseText(w, f.Script, f.Output)
	case len(f.Possible) > 0:
		fmt.Fprintln(w, "No single mistake fits every case, so there may be two, or a rare one.")
		fmt.Fprintf(w, "Here it prints %d possibly because:\n", got)
		listMistakes(w, f.Possible)
		fmt.Fprintln(w, tellSecond(f.Script, got))
	default:
		Diagnose(w, f.Script, got, f.Suspects)
	}
}

var numberInText = regexp.MustCompile(`(\B-)?\d+(\.\d+)?`)

// diagnoseText is for output that is more than a number, such as a prompt or a label before the answer.
func diagnoseText(w io.Writer, s levels.Script, output string) {
	const advice = "The judge reads all that is printed: take out prompts, labels and debugging."
	numbers := numberInText.FindAllString(output, -1)
	if len(numbers) == 0 {
		fmt.Fprintln(w, "There is no number in it.")
		return
	}
	right := strconv.Itoa(Answer(s))
	last := numbers[len(numbers)-1]
	value, _ := strconv.ParseFloat(last, 64)
	switch {
	case last == right:
		fmt.Fprintf(w, "But the last number, %s, is right.\n%s\n", last, advice)
	case value == float64(Answer(s)):
		fmt.Fprintf(w, "The value of the last number, %.20s, is right, but it must be written as %s.\n", last, right)
	case numbers[0] == right:
		fmt.Fprintf(w, "The first number is right, but the last number, %.20s, is not.\n%s\n", last, advice)
	default:
		fmt.Fprintf(w, "And the last number, %.20s, is wrong too.\n%s\n", last, advice)
	}
}

func listMistakes(w io.Writer, list []Mistake) {
	for _, m := range list {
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
		ending := strings.Join(endings.Solo(&g.Board, autopilot.Measures{}), " ")
		return fmt.Sprintf("By second %d the game is over. %s", second, ending)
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
