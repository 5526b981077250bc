package round

import (
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/watch/pilots"
)

// An overlayChoice is which of a pilot's plans are drawn. The key for it goes through them in this order.
type overlayChoice int

const (
	showsCycle overlayChoice = iota
	showsBoth
	showsPath
	showsNothing
)

func (o overlayChoice) next() overlayChoice { return (o + 1) % (showsNothing + 1) }

func (o overlayChoice) hasCycle() bool { return o == showsCycle || o == showsBoth }
func (o overlayChoice) hasPath() bool  { return o == showsPath || o == showsBoth }

func (o overlayChoice) String() string {
	return [...]string{"the cycle", "the cycle and the path", "the path", "nothing"}[o]
}

// overlayFor returns what tells most about a pilot.
func overlayFor(pilot pilots.Name) overlayChoice {
	switch pilot {
	case pilots.Default, pilots.Cycle:
		return showsCycle
	case pilots.Program:
		return showsPath
	}
	return showsBoth
}

// addOverlay leaves out the path of a snake that is too fast for it to be seen.
func (p *pane) addOverlay(picture *scene.Scene, choice overlayChoice, pilot pilots.Name) {
	if choice.hasCycle() {
		picture.Cycle = p.overlay.Cycle(pilot)
	}
	if choice.hasPath() && !p.isBlur() {
		picture.Path = p.overlay.Path()
	}
}
