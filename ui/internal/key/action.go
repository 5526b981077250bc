// Package key says what the keys do.
package key

import "github.com/snake/snake/game"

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

// Directions are the ways in which four of the actions steer.
var Directions = map[Action]game.Direction{Up: game.Up, Down: game.Down, Left: game.Left, Right: game.Right}

// The actions that steer the second snake, when two people share the keyboard.
const (
	SecondUp    Action = "second_up"
	SecondDown  Action = "second_down"
	SecondLeft  Action = "second_left"
	SecondRight Action = "second_right"
)

// SecondDirections are the ways in which those steer.
var SecondDirections = map[Action]game.Direction{
	SecondUp: game.Up, SecondDown: game.Down, SecondLeft: game.Left, SecondRight: game.Right,
}

func (a Action) isSecond() bool {
	_, ok := SecondDirections[a]
	return ok
}
