// Package screen is what all screens have in common: the stack that they are on,
// the [Host] that they share, and lists, prompts and help. The screens themselves
// are in the packages below it, which know nothing of each other.
package screen

import (
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/term"
)

// A Canvas is the next frame, in the current look.
type Canvas = board.Canvas

// A Screen is one layer of the stack. The one on top gets the keys.
// It may also be any of the interfaces that follow.
type Screen interface {
	Draw(c Canvas)
	// Keys returns the table that applies now.
	Keys() Keys
}

// A Popup lets the screen below show round it.
type Popup interface{ IsPopup() }

// A Backdrop has a place of its own for the small menus that are opened from it.
type Backdrop interface {
	// DrawAround draws all but that place, with a menu's hints, and returns it with so many rows if it can.
	DrawAround(c Canvas, rows int, keys Keys) term.Rect
}

// An Enterer is told each time that it comes to the top.
type Enterer interface{ Enter() }

// A Leaver has something to save or to end when it is closed.
type Leaver interface{ Leave() }

// A Ticker changes with time.
type Ticker interface {
	// Wake returns when to call Tick, or the zero time for never.
	Wake() time.Time
	Tick(now time.Time)
}

// An Interrupter must not go on while the player cannot attend to it.
type Interrupter interface{ Interrupt(cause Interruption) }

// An Interruption is why the player cannot.
type Interruption int

// The interruptions.
const (
	Distracted Interruption = iota // by another screen or window, or by a resize
	Suspended                      // by Ctrl-Z, from which even a pilot's game comes back paused
)

// A Pointer follows the mouse as it drags. It reports whether the event was for it.
type Pointer interface {
	Point(x, y int, buttons tcell.ButtonMask, isNew bool) bool
}

var _ = []Popup{&Prompt{}, &popupMenu{}}
