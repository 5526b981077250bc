package play

import (
	"slices"

	"github.com/snake/snake/internal/store"
)

// A Mode is a row of the table of ways to play, from which flags, completion and menus follow.
type Mode struct {
	Name         store.Mode
	Title, About string

	speed int                         // at the start; 0 leaves it to the level or the settings
	pace  func(start, length int) int // the speed later on; nil keeps it
}

// Modes is the table. The first is the usual one.
var Modes = []Mode{
	{Name: store.Classic, Title: "Classic", About: "Eat, grow, and fill the board."},
	{Name: store.Arcade, Title: "Arcade", About: "Faster as you grow.", speed: 6, pace: arcadePace},
}

// ModeNamed returns a mode. Any name that is not in the table, such as the campaign's, is the usual one.
func ModeNamed(name store.Mode) Mode {
	return Modes[max(slices.IndexFunc(Modes, func(m Mode) bool { return m.Name == name }), 0)]
}

// arcadePace adds a move a second for every three apples, up to what a hand can still steer.
func arcadePace(start, length int) int { return max(min(start+(length-1)/3, 30), start) }

// speedAt returns the speed for a person.
func (m Mode) speedAt(start, length int) int {
	if m.pace == nil {
		return start
	}
	return m.pace(start, length)
}
