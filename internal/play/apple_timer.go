package play

import (
	"fmt"
	"slices"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
)

// A scriptTimer times the eating of a judge script's own apples, for the player
// and for the planner. A nil scriptTimer does nothing.
type scriptTimer struct {
	player, planner appleTimer
	timing          job // plays the planner's game
}

// An appleTimer notes when each of the listed apples was eaten.
type appleTimer struct {
	left  map[game.Cell]bool
	eaten []meal
}

type meal struct {
	at     game.Cell
	second int
}

func newAppleTimer(level game.Level, start game.Cell) appleTimer {
	b := appleTimer{left: map[game.Cell]bool{}}
	for _, apple := range level.Apples {
		b.left[apple] = true
	}
	delete(b.left, start)
	return b
}

// watch looks at the cells entered in the last few moves, as far as the body still covers them.
func (b *appleTimer) watch(board *game.Board, moves int) {
	now := board.Second()
	if board.Outcome().Dead() {
		now--
	}
	for i := min(moves, board.Length()) - 1; i >= 0; i-- {
		if at := board.Segment(i); b.left[at] {
			delete(b.left, at)
			b.eaten = append(b.eaten, meal{at, now - i})
		}
	}
}

// time returns the second at which the last apple was eaten, or 0.
func (b *appleTimer) time() int {
	if len(b.left) > 0 || len(b.eaten) == 0 {
		return 0
	}
	return b.eaten[len(b.eaten)-1].second
}

func newScriptTimer(level game.Level, seed uint64) *scriptTimer {
	g, _ := game.New(level, seed) // the player's game was set up from the same level
	e := &scriptTimer{player: newAppleTimer(level, g.Head()), planner: newAppleTimer(level, g.Head())}
	var planner game.Pilot
	e.timing = func() bool {
		if planner == nil {
			planner = autopilot.NewPlanner(&g.Board)
		}
		more := g.Run(planner, 1)
		e.planner.watch(&g.Board, 1)
		return !more || len(e.planner.left) == 0
	}
	return e
}

func (e *scriptTimer) busy() bool { return e != nil && e.timing != nil }

func (e *scriptTimer) done() bool { return e != nil && e.player.time() != 0 }

func (e *scriptTimer) watch(b *game.Board, moves int) {
	if e != nil {
		e.player.watch(b, moves)
	}
}

func (e *scriptTimer) rewind(second int) {
	if e == nil {
		return
	}
	e.player.eaten = slices.DeleteFunc(e.player.eaten, func(m meal) bool {
		if m.second > second {
			e.player.left[m.at] = true
		}
		return m.second > second
	})
}

func (e *scriptTimer) String() string {
	if e == nil {
		return ""
	}
	switch player, planner := e.player.time(), e.planner.time(); {
	case player != 0 && planner != 0:
		return fmt.Sprintf("The script's apples took you %s, and the planner %s.", plain.Count(player, "second"), plain.Number(planner))
	case player != 0:
		return fmt.Sprintf("The script's apples took you %s.", plain.Count(player, "second"))
	case planner != 0:
		return fmt.Sprintf("The planner eats the script's apples in %s.", plain.Count(planner, "second"))
	}
	return ""
}
