package play

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
)

// A Mode is a row of the table of ways to play, from which flags, completion and menus follow.
type Mode struct {
	Name         store.Mode
	Title, About string
	IsTimed      bool // against the clock, and the ghost of the best game
	ByHandOnly   bool

	speed       int                        // at the start; 0 leaves it to the level or the settings
	speedUp     func(start, eaten int) int // the speed later on; nil keeps it
	dealt       bool                       // it starts mid-board at length 3, with dealt apples
	applesToWin int                        // 0 leaves the goal to the level
	risingWalls bool
	waits       bool // instead of crashing
}

// Modes is the table. The first is the usual one.
var Modes = []Mode{
	{Name: store.Classic, Title: "Classic", About: "Eat, grow, and fill the board."},
	{
		Name: store.Arcade, Title: "Arcade", About: "Ever faster, and quick apples multiply your points.",
		speed: 6, speedUp: arcadeSpeedUp,
	},
	{
		Name: store.Sprint, Title: "Sprint", About: "25 apples against the clock and your ghost.",
		IsTimed: true, dealt: true, applesToWin: 25,
	},
	{Name: store.Walls, Title: "Walls", About: "Every second apple raises a wall.", dealt: true, risingWalls: true},
	{
		Name: store.Zen, Title: "Zen", About: "The snake waits instead of crashing.",
		ByHandOnly: true, dealt: true, waits: true,
	},
}

// ModeNamed returns a mode. Any name that is not in the table, such as the campaign's, is the usual one.
func ModeNamed(name store.Mode) Mode {
	return Modes[max(slices.IndexFunc(Modes, func(m Mode) bool { return m.Name == name }), 0)]
}

// HasPoints reports whether points rank its games, in place of length.
func (m Mode) HasPoints() bool { return score.HasPoints(m.Name) }

// shape returns a level under the mode's rules, with so many apples to win unless that is 0.
func (m Mode) shape(level game.Level, applesToWin int) (game.Level, error) {
	if m.dealt {
		level.Things = level.Things.Without(game.Apple)
		level.Rules.Dealt = true
		level.Rules.RisingWalls = m.risingWalls
		level.Goal, level.Length = 0, 0
		if err := startMidBoard(&level); err != nil {
			return level, fmt.Errorf("%s mode: %w", m.Name, err)
		}
	}
	if applesToWin > 0 {
		level.Goal = max(level.Length, 1) + applesToWin
		if _, err := game.New(level, 0); err != nil {
			return level, fmt.Errorf("%s mode: there is no room for %d apples", m.Name, applesToWin)
		}
	}
	return level, nil
}

// startMidBoard lays a snake of three as near the middle as it has open floor
// all round. The daily game relies on it, so it must never change.
func startMidBoard(level *game.Level) error {
	g, err := game.New(*level, 0)
	if err != nil {
		return err
	}
	isOpen := func(c game.Cell) bool { return !g.At(c).Blocks() }
	hasPortals := level.Things.Portals() != nil
	least := math.MaxInt
	for head := range game.Cells(level.Rows, level.Cols) {
		if hasPortals && g.IsBare(head) {
			continue // it may be in a room from which no portal leads back
		}
		down, across := 2*head.Row-level.Rows-1, 2*head.Col-level.Cols-1
		for d := game.Right; d <= game.Up && down*down+across*across < least; d++ {
			neck := head.Next(d.Opposite())
			if !isOpen(head) || !isOpen(neck) || !isOpen(neck.Next(d.Opposite())) || !isOpen(head.Next(d)) {
				continue
			}
			cost, at := down*down+across*across, head
			for range 4 {
				at = at.Next(d)
				if !isOpen(at) || !isOpen(at.Next(d.TurnLeft())) && !isOpen(at.Next(d.TurnRight())) {
					cost += 4 * (level.Rows*level.Rows + level.Cols*level.Cols)
				}
			}
			if cost < least {
				least = cost
				level.Start, level.Heading = head, d
			}
		}
	}
	if least == math.MaxInt {
		return errors.New("there is no room for a snake of three")
	}
	level.Length = 3
	return nil
}
