package export

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
)

// A Game is a tape to be pictured: a recording, a script or a duel.
type Game struct {
	*timeline.Playhead
	Title string
	// Cycle, unless it is nil, returns the one to draw under a position, which may be nil too.
	Cycle func(*game.Board) scene.Cycle
}

// Still returns the position at the playhead.
func (g Game) Still() Still {
	b := g.Board()
	s := Still{Scene: scene.At(g.Playhead), Title: g.Title, IsNumbered: b.IsJudged()}
	if g.Cycle != nil {
		s.Scene.Cycle = g.Cycle(b)
	}
	length := readable.Number(s.Scene.Snakes[0].Length())
	if g.Seats() == 2 {
		length += " to " + readable.Number(b.Rival().Length())
	}
	s.Note = fmt.Sprintf("length %s, %s", length, readable.Count(b.Second(), "move"))
	if g.Skipped() > 0 && !g.IsAtEnd() {
		s.Note = fmt.Sprintf("length %s, skipping laps", length) // the snake in sight trails the count of moves
	}
	if s.IsNumbered {
		s.Note = fmt.Sprintf("length %s, second %s", length, readable.Number(b.Second()))
	}
	return s
}

// Film returns the whole game. It tells progress what share is done.
func (g Game) Film(t Timing, progress func(share float64)) Film {
	return t.film([]*timeline.Playhead{g.Playhead}, func(m moment) Picture { return g.frame(m) }, progress)
}

// frame is Still with what moves: the slide, a gulp, and the ending's shine or daze.
func (g Game) frame(m moment) Still {
	const gulpMoves = 3
	still := g.Still()
	s := &still.Scene
	if m.isEnding {
		s.Progress = m.progress
		if g.Board().Outcome() == game.Won {
			s.Effect = scene.Shine
		}
		return still
	}
	s.Lag = m.lag
	for _, since := range g.Swallows(0) {
		if age := float64(since) - m.lag; age >= 0 && age < gulpMoves {
			s.Effect, s.Progress = scene.Gulp, age/gulpMoves
		}
	}
	return still
}
