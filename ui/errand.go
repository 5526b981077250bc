package ui

import (
	"fmt"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/session"
)

// An errand is the eating of a judge script's own apples, timed for the player
// and for the planner. A nil errand does nothing.
type errand struct {
	level           game.Level
	player, planner int // the second at which the last one was eaten, or 0
	length          int // the player's, when last looked at
}

func newErrand(level game.Level) *errand { return &errand{level: level} }

// timer returns a job that lets a pilot play the level up to a limit, and sets
// *result if it eats all the listed apples.
func (e *errand) timer(seed uint64, pilot func(*game.Board) game.Pilot, limit int, result *int) func() bool {
	g, _ := game.New(e.level, seed) // the player's game was set up from the same level
	left := map[game.Cell]bool{}
	for _, apple := range e.level.Apples {
		left[apple] = true
	}
	delete(left, g.Head())
	p := pilot(&g.Board)
	return func() bool {
		more := g.Run(p, 1)
		if delete(left, g.Head()); len(left) == 0 {
			*result = g.Second()
		}
		return !more || len(left) == 0 || g.Second() == limit
	}
}

func (e *errand) timePlanner(seed uint64) func() bool {
	return e.timer(seed, func(b *game.Board) game.Pilot { return autopilot.NewPlanner(b) }, -1, &e.planner)
}

// watch notes when the player has finished, by playing the recording again
// whenever the snake has grown and no listed apple is left in sight.
func (e *errand) watch(s *session.Session) {
	if e == nil || e.player != 0 || e.length == s.Board().Length() {
		return
	}
	e.length = s.Board().Length()
	recording, err := s.Recording()
	for _, apple := range e.level.Apples {
		if err != nil || s.Board().At(apple) == game.Apple && e.length <= len(e.level.Apples) {
			return
		}
	}
	script := func(*game.Board) game.Pilot { return game.Script(recording.Turns) }
	job := e.timer(s.Seed(), script, recording.Seconds, &e.player)
	for done := false; !done; {
		done = job()
	}
}

func (e *errand) rewound(second int) {
	if e != nil && e.player > second {
		e.player, e.length = 0, 0
	}
}

func (e *errand) String() string {
	switch {
	case e == nil:
		return ""
	case e.player != 0 && e.planner != 0:
		return fmt.Sprintf("The script's apples took you %s, and the planner %s.", plain.Count(e.player, "second"), plain.Number(e.planner))
	case e.player != 0:
		return fmt.Sprintf("The script's apples took you %s.", plain.Count(e.player, "second"))
	case e.planner != 0:
		return fmt.Sprintf("The planner eats the script's apples in %s.", plain.Count(e.planner, "second"))
	}
	return ""
}
