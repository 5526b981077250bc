package round

import "github.com/snake/snake/ui/internal/screen"

// The loop finds these by type assertions, so a method that is renamed would otherwise be lost in silence.
var (
	_ = []screen.Ticker{&Play{}, &scriptPlay{}, &Duel{}, &Watch{}, &Replay{}, duelReplay{}, &race{}, &screensaver{}, &waitScreen{}}
	_ = []screen.Leaver{&Play{}, &scriptPlay{}, &Duel{}, &Watch{}, &Replay{}, duelReplay{}, &race{}, &screensaver{}, &waitScreen{}}
	_ = []screen.Pauser{&Play{}, &scriptPlay{}, &Duel{}, &Watch{}, &Replay{}, duelReplay{}, &race{}}
	_ = []screen.Explainer{&Play{}, &scriptPlay{}, &Duel{}, &Watch{}, &Replay{}, duelReplay{}, &race{}}
	_ = []screen.Pointer{&Watch{}, &Replay{}, duelReplay{}, &race{}}
	_ = []screen.Interrupter{&Play{}, &scriptPlay{}, &Duel{}}
	_ = []screen.Steerer{&Play{}, &scriptPlay{}, &Duel{}}

	_ screen.Binder = &Duel{}
	_ screen.Typist = &screensaver{}
)
