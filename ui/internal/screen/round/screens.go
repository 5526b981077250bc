package round

import "github.com/snake/snake/ui/internal/screen"

// These are found by type assertions, so a method that is renamed would otherwise be lost in silence.
var (
	_ = []screen.Ticker{&Play{}, &Puzzle{}, &Duel{}, &Viewer{}, &screensaver{}, &waitScreen{}}
	_ = []screen.Leaver{&Play{}, &Puzzle{}, &Duel{}, &Viewer{}, &screensaver{}, &waitScreen{}}
	_ = []screen.Interrupter{&Play{}, &Duel{}, &Viewer{}}
	_ = []screen.Pointer{&Viewer{}}
	_ = []awaiter{&Viewer{}, &screensaver{}}
)
