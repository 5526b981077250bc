// Package workbench shows why a solution to the judge problem is wrong: it
// explains a run, names common mistakes, and hunts for a counter-example.
package workbench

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
	{"an eaten apple was left on the board", "remove an apple when the head reaches it", withLastingApples},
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
		func(s levels.Script) int {
			last := 0
			for _, turn := range s.Turns {
				last = max(last, turn.After)
			}
			return min(Answer(s), last)
		},
	},
	{
		"left and right were swapped", "L turns anticlockwise and D clockwise, with rows counted downward",
		func(s levels.Script) int {
			return Answer(withTurns(s, func(t *levels.ScriptTurn) { t.Right = !t.Right }))
		},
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
}

// Suspects returns the mistakes that would give a wrong answer on a script.
func Suspects(s levels.Script, got int) []Mistake {
	if got == Answer(s) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(mistakes), func(m Mistake) bool { return m.answer(s) != got })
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
		if c := move(apple); min(c.Row, c.Col) >= 1 && max(c.Row, c.Col) <= s.Size {
			s.Apples = append(s.Apples, c)
		}
	}
	return s
}

// withLastingApples follows a snake of length 1, which only the wall can stop,
// and works out from its trail when a snake that grew on every visit would bite itself.
func withLastingApples(s levels.Script) int {
	index := func(c game.Cell) int { return (c.Row-1)*s.Size + c.Col - 1 }
	apple, leftAt := make([]bool, s.Size*s.Size), make([]int, s.Size*s.Size)
	for _, c := range s.Apples {
		apple[index(c)] = index(c) != 0
	}
	ghost, script := mustStart(levels.Script{Size: s.Size}.Level()), game.Follow(s.Headings())
	for length := 1; ; {
		leftAt[index(ghost.Head())] = ghost.Second() + 1
		if !ghost.Run(script, 1) {
			return ghost.Second()
		}
		at := index(ghost.Head())
		if leftAt[at] != 0 && ghost.Second()-leftAt[at] < length {
			return ghost.Second()
		}
		if apple[at] {
			length++
		}
	}
}
