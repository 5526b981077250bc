package key

import (
	"slices"
	"strings"
)

// A Binding gives an action its keys.
type Binding struct {
	Action Action
	Keys   []string
}

// Bind returns a binding for keys that are parted by spaces.
func Bind(a Action, keys string) Binding { return Binding{a, strings.Fields(keys)} }

// Bindings are in the order in which a line of help names them.
type Bindings []Binding

// DefaultBindings returns those of a player who has changed none. Each screen explains them in words of its own.
func DefaultBindings() Bindings {
	return Bindings{
		Bind(Up, "up w k"),
		Bind(Down, "down s j"),
		Bind(Left, "left a h"),
		Bind(Right, "right d l"),
		Bind(Pause, "p space"),
		Bind(Restart, "r"),
		Bind(Retry, "t"),
		Bind(Wheel, "tab"),
		Bind(Rewind, "u backspace"),
		Bind(Replay, "v"),
		Bind(Share, "y"),
		Bind(Faster, "+ ="),
		Bind(Slower, "- _"),
		Bind(Overlay, "o"),
		Bind(NextPilot, "c ]"),
		Bind(LastSure, "b ["),
		Bind(StepBack, ","),
		Bind(Step, "."),
		Bind(Start, "home 0"),
		Bind(End, "end $"),
		Bind(Apple, "n"),
		Bind(GoTo, "g"),
		Bind(SaveScript, "f ctrl-s"),
		Bind(PageUp, "pgup"),
		Bind(PageDown, "pgdn"),
		Bind(Delete, "x delete"),
		Bind(Choose, "enter"),
		Bind(Back, "esc"),
		Bind(Help, "?"),
		Bind(Quit, "q"),
		Bind(SecondUp, "up"),
		Bind(SecondDown, "down"),
		Bind(SecondLeft, "left"),
		Bind(SecondRight, "right"),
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
