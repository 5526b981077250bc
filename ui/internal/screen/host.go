package screen

import (
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/key"
)

// A Host is what the screens share.
type Host struct {
	Stack
	Notices
	Opener
	Display
	*play.Profile

	Bindings key.Bindings // the player's
	// Speed is the one that the flags ask of games from the menu, or 0.
	Speed int
}

// An Opener opens the screens of other packages.
type Opener interface {
	// Start opens a round.
	Start(play.Setup) error
	// Edit opens a level in the editor, and EditLatest the drawing that was last left.
	Edit(levels.Entry) error
	EditLatest() error
	// PickLevel lets the player choose one.
	PickLevel(use func(levels.Entry) error)
	// Teach opens the lesson on the longest cycle of a board.
	Teach(rows, cols int)
}

// A Display is the terminal, apart from what is drawn on it.
type Display interface {
	// Restyle follows a change to the settings.
	Restyle()
	// Look returns a canvas for its glyphs and styles, and not to draw on.
	Look() Canvas
	Ring()
	Copy(text string)
}

// Opens returns a choice's action that opens a screen.
func (h *Host) Opens(open func(*Host) Screen) func() error {
	return func() error {
		h.Push(open(h))
		return nil
	}
}

// Starts returns a choice's action that opens a round.
func (h *Host) Starts(s play.Setup) func() error { return func() error { return h.Start(s) } }
