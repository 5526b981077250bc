package key

import (
	"slices"
	"strings"
)

// A Binding gives an action its keys.
type Binding struct {
	Action Action
	Keys   []string
	Help   string
}

// Bind returns a binding for keys that are parted by spaces.
func Bind(a Action, keys, help string) Binding { return Binding{a, strings.Fields(keys), help} }

// Bindings are in the order of the help screen.
type Bindings []Binding

// DefaultBindings returns those of a player who has changed none.
func DefaultBindings() Bindings {
	return Bindings{
		Bind(Up, "up w k", "steer up"),
		Bind(Down, "down s j", "steer down"),
		Bind(Left, "left a h", "steer left; in a replay, step back"),
		Bind(Right, "right d l", "steer right; when watching, step"),
		Bind(Pause, "p space", "pause, or go on"),
		Bind(Restart, "r", "start again"),
		Bind(Retry, "t", "try the same apples again"),
		Bind(Wheel, "tab", "hand over to the autopilot, or take the wheel"),
		Bind(Rewind, "u backspace", "rewind a few seconds, when paused or dead"),
		Bind(Replay, "v", "replay the game that has just ended"),
		Bind(Faster, "+ =", "watch faster"),
		Bind(Slower, "- _", "watch slower"),
		Bind(Overlay, "o", "show the cycle, the path, both or neither"),
		Bind(NextPilot, "c ]", "watch another pilot play the same game"),
		Bind(Step, ".", "watch one move"),
		Bind(StepBack, ",", "replay: one move back"),
		Bind(Start, "home 0", "replay: to the start"),
		Bind(End, "end $", "replay: to the end"),
		Bind(Apple, "n", "replay: to the next apple"),
		Bind(GoTo, "g", "replay: to a given second"),
		Bind(PageUp, "pgup", "in a list: a page up"),
		Bind(PageDown, "pgdn", "in a list: a page down"),
		Bind(Delete, "x delete", "delete the selected saved game"),
		Bind(Choose, "enter", "choose"),
		Bind(Back, "esc", "back to the menu, saving the game"),
		Bind(Help, "?", "this help"),
		Bind(Quit, "q", "quit, saving the game (Ctrl-C always does)"),
	}
}

// Action returns what a key does, or nothing.
func (all Bindings) Action(key string) Action {
	for _, b := range all {
		if slices.Contains(b.Keys, key) {
			return b.Action
		}
	}
	return ""
}

// Label returns the first key of an action, or nothing if it has none.
func (all Bindings) Label(a Action) string {
	i := all.index(a)
	if i < 0 || len(all[i].Keys) == 0 {
		return ""
	}
	return all[i].Keys[0]
}

// Only returns the bindings of some actions.
func (all Bindings) Only(actions ...Action) Bindings {
	return slices.DeleteFunc(slices.Clone(all), func(b Binding) bool { return !slices.Contains(actions, b.Action) })
}

// Without returns the bindings of all other actions.
func (all Bindings) Without(actions ...Action) Bindings {
	return slices.DeleteFunc(slices.Clone(all), func(b Binding) bool { return slices.Contains(actions, b.Action) })
}

func (all Bindings) index(a Action) int {
	return slices.IndexFunc(all, func(b Binding) bool { return b.Action == a })
}
