// Package launch is what the command line asks of the screens. It is apart
// from package ui so that none of it is a promise to other programs.
package launch

import (
	"math"

	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A Screen is where the program opens.
type Screen int

// The screens.
const (
	Menu Screen = iota
	Play
	Watch
	Race
	Screensaver
	Replay
)

// FlatOut is the speed that means as fast as possible.
const FlatOut = math.MaxInt32

// A Request is one run of the screens.
type Request struct {
	Screen Screen
	// Entries is the level, or cases to choose from. The menu has none. A
	// screensaver fits the window if its level has no size.
	Entries []levels.Entry
	Mode    store.Mode // for Play
	Pilot   pilots.Name
	Seed    *uint64 // nil draws one for each game
	Speed   int     // 0 leaves it to the level or the screen
	AsDrawn bool    // no level gets a goal or bare cells from its longest cycle
	Record  string  // a file for the recording, if not empty

	Store    *store.Store
	Settings store.Settings // with the flags applied
	Notices  []error        // to show at the start
	// Warn is given, once the terminal is restored, whatever could not be loaded or saved.
	Warn func(error)
}
