package survey

import (
	"fmt"

	"github.com/snake/snake/game"
)

// startDoubt says why the snake may never get onto the cycle, or nothing. One of length 1 can turn round anywhere.
func (l Level) startDoubt() string {
	if l.Played.Length < 2 || l.Measures().Length == 0 {
		return ""
	}
	if l.Played.Judged || l.Played.Rules.RisingWalls {
		return "" // no start is sure there
	}
	for seed := range l.seedsToTry() {
		if !l.hasSureWin(l.Played, seed) {
			return fmt.Sprintf("from %s the pilots see no sure way onto the cycle", l.startName())
		}
	}
	return ""
}

// seedsToTry is more than one on a small floor, where the first apple is often in the way.
func (l Level) seedsToTry() uint64 {
	const smallFloor = 1000
	if l.Measures().Floor > smallFloor {
		return 1
	}
	return 20
}

// hasSureWin reports whether a pilot is sure to win a game on the course.
func (l Level) hasSureWin(level game.Level, seed uint64) bool {
	g, err := game.New(level, seed)
	if err != nil {
		return false
	}
	if pilot, err := l.Course.NewCycle(&g.Board); err == nil && pilot.Guaranteed() {
		return true
	}
	return l.Course.NewPlanner(&g.Board).Guaranteed()
}

// checkStart returns an error if no moves at all lead to the cycle.
// It leaves out the body, but for the rule that a snake cannot reverse.
func (l Level) checkStart() error {
	if l.Played.Length < 2 || l.Measures().Length == 0 {
		return nil
	}
	g, err := game.New(l.Played, 0)
	if err != nil {
		return err
	}
	type head struct {
		at      game.Cell
		heading game.Direction
	}
	seen := map[head]bool{}
	for queue := []head{{g.Head(), g.Heading()}}; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		for _, d := range [...]game.Direction{from.heading, from.heading.TurnLeft(), from.heading.TurnRight()} {
			next := head{g.Neighbor(from.at, d), d}
			if g.At(next.at).Blocks() || seen[next] {
				continue
			}
			if _, isOnCycle := l.Course.Direction(next.at); isOnCycle {
				return nil
			}
			seen[next] = true
			queue = append(queue, next)
		}
	}
	return fmt.Errorf("%s cannot reach the cycle", l.startName())
}

func (l Level) startName() string {
	return fmt.Sprintf("the start at %v, heading %v,", l.Played.Start, l.Played.Heading)
}
