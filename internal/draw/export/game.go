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
	length := readable.Number(b.Length())
	if g.Seats() == 2 {
		length += " to " + readable.Number(b.Rival().Length())
	}
	s.Note = fmt.Sprintf("length %s, %s", length, readable.Count(b.Second(), "move"))
	if s.IsNumbered {
		s.Note = fmt.Sprintf("length %s, second %s", length, readable.Number(b.Second()))
	}
	return s
}
