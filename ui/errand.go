package ui

import (
	"fmt"
	"slices"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
)

// An errand is the eating of a judge script's own apples, timed for the player
// and for the planner. A nil errand does nothing.
type errand struct {
	player, planner basket
	timing          job // plays the planner's game
}

// A basket notes when each of the listed apples was eaten.
type basket struct {
	left  map[game.Cell]bool
	eaten []meal
}

type meal struct {
	at     game.Cell
	second int
}

func newBasket(level game.Level, start game.Cell) basket {
	b := basket{left: map[game.Cell]bool{}}
	for _, apple := range level.Apples {
		b.left[apple] = true
	}
	delete(b.left, start)
	return b
}

// watch looks at the cells entered in the last few moves, as far as the body still covers them.
func (b *basket) watch(board *game.Board, moves int) {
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
func (b *basket) time() int {
	if len(b.left) > 0 || len(b.eaten) == 0 {
		return 0
	}
	return b.eaten[len(b.eaten)-1].second
}

func newErrand(level game.Level, seed uint64) *errand {
	g, _ := game.New(level, seed) // the player's game was set up from the same level
	e := &errand{player: newBasket(level, g.Head()), planner: newBasket(level, g.Head())}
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

func (e *errand) busy() bool { return e != nil && e.timing != nil }

func (e *errand) done() bool { return e != nil && e.player.time() != 0 }

func (e *errand) watch(b *game.Board, moves int) {
	if e != nil {
		e.player.watch(b, moves)
	}
}

func (e *errand) rewind(second int) {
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

func (e *errand) String() string {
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
