package key

import (
	"fmt"
	"maps"
	"slices"

	"github.com/snake/snake/ui/internal/term"
)

// Rebind gives actions the keys from the settings, taking those from any other
// action. It passes over, and reports by the action's name, what it cannot use.
func (all Bindings) Rebind(custom map[string][]string, fault func(name, cause string)) {
	// A second person's keys count only in a duel for two, so they are taken from no other action.
	owners := map[bool]map[string]string{false: {}, true: {}}
	for _, name := range slices.Sorted(maps.Keys(custom)) {
		at := all.index(Action(name))
		if at < 0 {
			fault(name, fmt.Sprintf("%q is not a setting or an action; docs/playing.md lists them", name))
			continue
		}
		isSecond := SecondWays.Has(Action(name))
		keys := parseKeys(name, custom[name], owners[isSecond], fault)
		if len(keys) == 0 && len(custom[name]) > 0 {
			continue
		}
		for _, loser := range all.take(keys, isSecond) {
			if _, isRebound := custom[string(loser)]; !isRebound {
				fault(name, fmt.Sprintf("%s has lost its last key to %s; give it another", loser, name))
			}
		}
		all[at].Keys = keys
	}
}

// A faultFunc is told what is wrong with an action's keys.
type faultFunc func(name, cause string)

// parseKeys returns those of an action that are keys, and that no other action owns.
func parseKeys(name string, written []string, owners map[string]string, fault faultFunc) (keys []string) {
	for _, text := range written {
		key, isKey := term.ParseKey(text)
		switch {
		case !isKey:
			const notAKey = "%q is not a key; expected one character, or a name such as up, space or enter"
			fault(name, fmt.Sprintf(notAKey, text))
		case owners[key] != "" && owners[key] != name:
			fault(name, fmt.Sprintf("%q is bound to both %s and %s", text, owners[key], name))
		default:
			owners[key] = name
			keys = append(keys, key)
		}
	}
	return keys
}

// take unbinds keys, and returns the actions that have thereby lost their last.
func (all Bindings) take(keys []string, fromSecond bool) (losers []Action) {
	for i, b := range all {
		if SecondWays.Has(b.Action) != fromSecond {
			continue
		}
		all[i].Keys = slices.DeleteFunc(b.Keys, func(key string) bool { return slices.Contains(keys, key) })
		if len(b.Keys) > 0 && len(all[i].Keys) == 0 {
			losers = append(losers, b.Action)
		}
	}
	return losers
}
