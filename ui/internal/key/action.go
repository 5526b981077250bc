// Package key says what the keys do.
package key

import (
	"slices"

	"github.com/snake/snake/game"
)

// An Action is what a key does. Its name is the one in the settings file.
type Action string

// The actions that a player can rebind. A screen may have more of its own.
const (
	Up         Action = "up"
	Down       Action = "down"
	Left       Action = "left"
	Right      Action = "right"
	Pause      Action = "pause"
	Restart    Action = "restart"
	Retry      Action = "retry"
	Wheel      Action = "wheel"
	Rewind     Action = "rewind"
	Replay     Action = "replay"
	Share      Action = "share"
	Faster     Action = "faster"
	Slower     Action = "slower"
	Overlay    Action = "overlay"
	NextPilot  Action = "next_pilot"
	LastSure   Action = "last_sure"
	Step       Action = "step"
	StepBack   Action = "step_back"
	Start      Action = "start"
	End        Action = "end"
	Apple      Action = "next_apple"
	GoTo       Action = "go_to"
	SaveScript Action = "save_script"
	PageUp     Action = "page_up"
	PageDown   Action = "page_down"
	Delete     Action = "delete"
	Choose     Action = "choose"
	Back       Action = "back"
	Help       Action = "help"
	Quit       Action = "quit"
)

// Ways are four actions that steer, by direction.
type Ways [4]Action

// The ways of the only or first snake, and of the second.
var (
	FirstWays  = Ways{game.Up: Up, game.Down: Down, game.Left: Left, game.Right: Right}
	SecondWays = Ways{game.Up: SecondUp, game.Down: SecondDown, game.Left: SecondLeft, game.Right: SecondRight}
)

// Has reports whether an action is one of them.
func (w Ways) Has(a Action) bool { return slices.Contains(w[:], a) }

// The actions that steer the second snake, when two people share the keyboard.
const (
	SecondUp    Action = "second_up"
	SecondDown  Action = "second_down"
	SecondLeft  Action = "second_left"
	SecondRight Action = "second_right"
)
