package round

import (
	"time"

	"github.com/snake/snake/internal/system/background"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/ui/internal/screen"
)

// A waitScreen shows the search for a level's longest cycle, or a puzzle's par.
type waitScreen struct {
	host     *screen.Host
	building *background.Task[built] // nil once its result has been taken
	isPuzzle bool
	lookAt   time.Time
}

func (w *waitScreen) Wake() time.Time { return w.lookAt }

func (w *waitScreen) Tick(now time.Time) {
	w.lookAt = now.Add(3 * timeline.FrameTime)
	if b, done := w.building.Wait(0); done {
		w.building = nil
		w.host.Pop()
		w.host.Complain(b.open(w.host))
	}
}

// Leave closes the screen that is no longer wanted, as that may have started a program.
func (w *waitScreen) Leave() {
	if w.building == nil {
		return
	}
	w.building.Cancel()
	go func() {
		b := w.building.Result()
		if leaver, ok := b.screen.(screen.Leaver); ok && b.err == nil {
			leaver.Leave()
		}
	}()
}

func (w *waitScreen) Keys() screen.Keys {
	return screen.Keys{Rows: []screen.Row{w.host.BackRow("back", "go back")}}
}

func (w *waitScreen) Draw(c screen.Canvas) {
	w.host.DrawHints(c, c.Stage(0, 0).Line(-1), w.Keys())
	if w.isPuzzle { // there is no telling how long that takes
		c.Centred(c.Window.Centre(c.Window.W, 1), "Finding the shortest win...", c.Dim)
		return
	}
	inside := c.Panel(c.Window.Centre(44, 3), "Finding the longest cycle")
	c.Bar(inside.Line(0), w.building.Percent(), 100)
}
