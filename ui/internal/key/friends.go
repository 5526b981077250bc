package key

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// ForOne returns the bindings with none for a second person.
func (all Bindings) ForOne() Bindings {
	return all.Without(SecondWays[:]...)
}

// ForTwo returns the bindings for two people. The second's keys do nothing else. If
// that leaves the first with none for some way, the usual ones are used for it.
func (all Bindings) ForTwo() Bindings {
	second := all.Only(SecondWays[:]...)
	isTaken := func(key string) bool { return second.Action(key) != "" }
	usual := DefaultBindings()
	first := all.ForOne()
	for i, b := range first {
		first[i].Keys = slices.DeleteFunc(slices.Clone(b.Keys), isTaken)
		if FirstWays.Has(b.Action) && len(first[i].Keys) == 0 {
			first[i].Keys = slices.DeleteFunc(usual[usual.index(b.Action)].Keys, isTaken)
		}
	}
	return append(first, second...)
}

// SeatNames call two people by the keys that they steer with, such as "WASD" and "Arrows".
func (all Bindings) SeatNames() [2]string {
	return [2]string{
		all.nameOf("First", Up, Left, Down, Right),
		all.nameOf("Second", SecondUp, SecondLeft, SecondDown, SecondRight),
	}
}

func (all Bindings) nameOf(otherwise string, steering ...Action) string {
	keys := ""
	for _, a := range steering {
		keys += all.Label(a)
	}
	switch {
	case keys == "upleftdownright":
		return "Arrows"
	case utf8.RuneCountInString(keys) == len(steering):
		return strings.ToUpper(keys)
	}
	return otherwise
}
