// Package judge shows why a solution to the judge problem is wrong: it
// explains a run, names common mistakes, and hunts for a counter-example.
package judge

import (
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Answer returns the judge's answer to a script that package levels has read.
func Answer(s levels.Script) int { return fatalSecond(s.Level(), s.Headings()) }

func fatalSecond(level game.Level, turns []game.Turn) int {
	g := mustStart(level)
	g.Run(game.Follow(turns), -1)
	return g.Second()
}

// mustStart is for a script's level, which reading or generating it has checked.
func mustStart(level game.Level) *game.Game {
	g, err := game.New(level, 0)
	if err != nil {
		panic(err)
	}
	return g
}

// A Mistake is a common way to get the problem wrong.
type Mistake struct {
	Name, Fix string
	answer    func(levels.Script) int
}

// Most mistakes are the right rules applied to a misread script.
var mistakes = []Mistake{
	{
		"the tail moved before the head", "check for a crash first: the tail still holds its cell",
		func(s levels.Script) int {
			level := s.Level()
			level.Rules.TailChase = true
			return fatalSecond(level, s.Headings())
		},
	},
	{"an eaten apple was left on the board", "remove an apple when the head reaches it", trailRules{applesLast: true}.answer},
	{"the start cell was not marked as body", "the snake lies on (1,1) from second 0, and can run into it", trailRules{startIsFree: true}.answer},
	{"apples were ignored after the last turn", "the last stretch needs the same rules as the rest", trailRules{fastsAtEnd: true}.answer},
	{"the tail's cell was never freed", "when no apple is eaten, clear the cell that the tail leaves", trailRules{tailStays: true}.answer},
	{
		"the snake never grew, or could not hit itself", "on an apple the tail stays; and check the head against the whole body",
		func(s levels.Script) int { return Answer(levels.Script{Size: s.Size, Turns: s.Turns}) },
	},
	{
		"the snake started heading down", "it starts heading right, along row 1",
		func(s levels.Script) int {
			level, turns := s.Level(), s.Headings()
			level.Heading = game.Down
			for i := range turns {
				turns[i].Heading = turns[i].Heading.TurnRight()
			}
			return fatalSecond(level, turns)
		},
	},
	{
		"the turn came a second late", "turn as soon as move X has been made",
		func(s levels.Script) int { return Answer(withTurns(s, func(t *levels.ScriptTurn) { t.After++ })) },
	},
	{
		"X was read as a duration", "X counts from the start of the game, not from the last turn",
		func(s levels.Script) int {
			total := 0
			return Answer(withTurns(s, func(t *levels.ScriptTurn) {
				total = min(total+t.After, 1<<30)
				t.After = total
			}))
		},
	},
	{
		"the turn came before move X", "make move X first, and then turn",
		func(s levels.Script) int {
			turns := s.Headings()
			for i := range turns {
				turns[i].After--
			}
			return fatalSecond(s.Level(), turns)
		},
	},
	{
		"the run stopped at the last turn", "after the last turn, go straight on until the crash",
		func(s levels.Script) int { return min(Answer(s), lastTurn(s)) },
	},
	{
		"the run stopped one second after the last turn", "after the last turn, go straight on until the crash",
		func(s levels.Script) int { return min(Answer(s), lastTurn(s)+1) },
	},
	{
		"the turns were never made", "X is a number: kept as text, it never equals the second",
		func(s levels.Script) int { return fatalSecond(s.Level(), nil) },
	},
	{
		"left and right were swapped", "L turns anticlockwise and D clockwise, with rows counted downward",
		func(s levels.Script) int { return Answer(mirrored(s)) },
	},
	{
		"row and column were swapped", "an apple's first number is its row",
		func(s levels.Script) int {
			return Answer(withApples(s, func(c game.Cell) game.Cell { return game.Cell{Row: c.Col, Col: c.Row} }))
		},
	},
	{
		"cells were counted from 0", "the top left cell is (1,1), so subtract 1 from each apple's numbers",
		func(s levels.Script) int {
			return Answer(withApples(s, func(c game.Cell) game.Cell { return game.Cell{Row: c.Row + 1, Col: c.Col + 1} }))
		},
	},
	{
		"the fatal second was not counted", "the answer includes the move that crashes",
		func(s levels.Script) int { return Answer(s) - 1 },
	},
	{
		"one second too many was counted", "the first move is second 1, and the answer is the second of the crash",
		func(s levels.Script) int { return Answer(s) + 1 },
	},
}

func lastTurn(s levels.Script) (second int) {
	for _, turn := range s.Turns {
		second = max(second, turn.After)
	}
	return second
}

func mirrored(s levels.Script) levels.Script {
	return withTurns(s, func(t *levels.ScriptTurn) { t.Right = !t.Right })
}

func withTurns(s levels.Script, change func(*levels.ScriptTurn)) levels.Script {
	s.Turns = slices.Clone(s.Turns)
	for i := range s.Turns {
		change(&s.Turns[i])
	}
	return s
}

// withApples moves every apple, and drops those that leave the board.
func withApples(s levels.Script, move func(game.Cell) game.Cell) levels.Script {
	apples := s.Apples
	s.Apples = nil
	for _, apple := range apples {
		if c := move(apple); c.IsWithin(s.Size, s.Size) {
			s.Apples = append(s.Apples, c)
		}
	}
	return s
}
