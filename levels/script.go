package levels

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// A Script is one input of the judge problem, as it was written.
type Script struct {
	Size   int // of the square board
	Apples []game.Cell
	Turns  []ScriptTurn
}

// A ScriptTurn is a line "X C": a quarter turn after second X has ended.
type ScriptTurn struct {
	After int
	Right bool // D; otherwise L
}

// Level returns the script's board under the judge's rules.
func (s Script) Level() game.Level {
	return game.Level{Rows: s.Size, Cols: s.Size, Things: game.Lay(game.Apple, s.Apples...), Judged: true}
}

// Headings returns the turns that count, for [game.Follow]: in order, without
// any at X = 0, and with only the last of those that share an X.
func (s Script) Headings() []game.Turn {
	listed := s.Turns
	bySecond := func(a, b ScriptTurn) int { return cmp.Compare(a.After, b.After) }
	if !slices.IsSortedFunc(listed, bySecond) {
		listed = slices.SortedStableFunc(slices.Values(listed), bySecond)
	}
	turns, heading := make([]game.Turn, 0, len(listed)), game.Right
	for i, turn := range listed {
		if turn.After < 1 || i+1 < len(listed) && listed[i+1].After == turn.After {
			continue
		}
		if turn.Right {
			heading = heading.TurnRight()
		} else {
			heading = heading.TurnLeft()
		}
		turns = append(turns, game.Turn{After: turn.After, Heading: heading})
	}
	return turns
}

// String returns the turn as a script has it, such as "8 D".
func (t ScriptTurn) String() string {
	if t.Right {
		return fmt.Sprintf("%d D", t.After)
	}
	return fmt.Sprintf("%d L", t.After)
}

// String returns the script as the judge would feed it to a solution.
func (s Script) String() string {
	var text strings.Builder
	fmt.Fprintf(&text, "%d\n%d\n", s.Size, len(s.Apples))
	for _, apple := range s.Apples {
		fmt.Fprintf(&text, "%d %d\n", apple.Row, apple.Col)
	}
	fmt.Fprintln(&text, len(s.Turns))
	for _, turn := range s.Turns {
		fmt.Fprintln(&text, turn)
	}
	return text.String()
}
