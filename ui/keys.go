package ui

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/snake/snake/game"
)

// An action is what a key does. Its name is the one in the settings file.
type action string

const (
	actUp      action = "up"
	actDown    action = "down"
	actLeft    action = "left"
	actRight   action = "right"
	actPause   action = "pause"
	actRestart action = "restart"
	actWheel   action = "wheel"
	actRewind  action = "rewind"
	actReplay  action = "replay"
	actFaster  action = "faster"
	actSlower  action = "slower"
	actOverlay action = "overlay"
	actStep    action = "step"
	actUnstep  action = "step_back"
	actStart   action = "start"
	actEnd     action = "end"
	actApple   action = "next_apple"
	actGoTo    action = "go_to"
	actChoose  action = "choose"
	actBack    action = "back"
	actHelp    action = "help"
	actQuit    action = "quit"
)

var directions = map[action]game.Direction{actUp: game.Up, actDown: game.Down, actLeft: game.Left, actRight: game.Right}

type binding struct {
	action action
	keys   []string
	help   string
}

// bindings are in the order of the help screen.
type bindings []binding

func usualBindings() bindings {
	return bindings{
		{actUp, []string{"up", "w", "k"}, "steer up"},
		{actDown, []string{"down", "s", "j"}, "steer down"},
		{actLeft, []string{"left", "a", "h"}, "steer left; in a replay, step back"},
		{actRight, []string{"right", "d", "l"}, "steer right; when watching, step"},
		{actPause, []string{"p", "space"}, "pause, or go on"},
		{actRestart, []string{"r"}, "start again"},
		{actWheel, []string{"tab"}, "hand over to the autopilot, or take the wheel"},
		{actRewind, []string{"u", "backspace"}, "rewind a few seconds, when paused or dead"},
		{actReplay, []string{"v"}, "replay the game that has just ended"},
		{actFaster, []string{"+", "="}, "watch faster"},
		{actSlower, []string{"-", "_"}, "watch slower"},
		{actOverlay, []string{"o"}, "show the pilot's cycle or path"},
		{actStep, []string{"."}, "watch one move"},
		{actUnstep, []string{","}, "replay: one move back"},
		{actStart, []string{"home", "0"}, "replay: to the start"},
		{actEnd, []string{"end", "$"}, "replay: to the end"},
		{actApple, []string{"n"}, "replay: to the next apple"},
		{actGoTo, []string{"g"}, "replay: to a given second"},
		{actChoose, []string{"enter"}, "choose"},
		{actBack, []string{"esc"}, "back to the menu, saving the game"},
		{actHelp, []string{"?"}, "this help"},
		{actQuit, []string{"q"}, "quit, saving the game (Ctrl-C always does)"},
	}
}

var keyNames = map[tcell.Key]string{
	tcell.KeyUp: "up", tcell.KeyDown: "down", tcell.KeyLeft: "left", tcell.KeyRight: "right",
	tcell.KeyEnter: "enter", tcell.KeyEscape: "esc", tcell.KeyTab: "tab",
	tcell.KeyBackspace: "backspace", tcell.KeyBackspace2: "backspace", tcell.KeyDelete: "delete",
	tcell.KeyHome: "home", tcell.KeyEnd: "end", tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn",
}

// rebind gives actions the keys from the settings, taking those from any other
// action. It passes over, and reports, what it cannot use.
func (all bindings) rebind(custom map[string][]string) (faults []error) {
	owner := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(custom)) {
		at := slices.IndexFunc(all, func(b binding) bool { return b.action == action(strings.ToLower(name)) })
		if at < 0 {
			faults = append(faults, fmt.Errorf("%q is not an action; the help screen lists them", name))
			continue
		}
		var keys []string
		for _, written := range custom[name] {
			switch key, ok := parseKey(written); {
			case !ok:
				faults = append(faults, fmt.Errorf("%q is not a key; expected one character, or a name such as up, space or enter", written))
			case owner[key] != "" && owner[key] != name:
				faults = append(faults, fmt.Errorf("%q is bound to both %s and %s", written, owner[key], name))
			default:
				owner[key], keys = name, append(keys, key)
			}
		}
		if len(keys) == 0 && len(custom[name]) > 0 {
			continue
		}
		for i := range all {
			had := len(all[i].keys)
			all[i].keys = slices.DeleteFunc(all[i].keys, func(key string) bool { return slices.Contains(keys, key) })
			if _, rebound := custom[string(all[i].action)]; had > 0 && len(all[i].keys) == 0 && !rebound {
				faults = append(faults, fmt.Errorf("%s has lost its last key to %s; give it another", all[i].action, name))
			}
		}
		all[at].keys = keys
	}
	return faults
}

func parseKey(written string) (string, bool) {
	if r, size := utf8.DecodeRuneInString(written); size > 0 && size == len(written) {
		return runeNames(r)[0], unicode.IsGraphic(r)
	}
	name := strings.ToLower(written)
	return name, name == "space" || slices.Contains(slices.Collect(maps.Values(keyNames)), name)
}

func (all bindings) action(key string) action {
	for _, b := range all {
		if slices.Contains(b.keys, key) {
			return b.action
		}
	}
	return ""
}

// label returns the first key of an action, or nothing if it has none.
func (all bindings) label(a action) string {
	for _, b := range all {
		if b.action == a && len(b.keys) > 0 {
			return b.keys[0]
		}
	}
	return ""
}

// pressed returns the names of the keys that made an event. There can be
// several: Esc and a letter in quick succession arrive as Alt+letter, and a
// Korean input method joins keys into syllables.
func pressed(event *tcell.EventKey) []string {
	if event.Key() != tcell.KeyRune {
		return []string{keyNames[event.Key()]}
	}
	if event.Modifiers()&tcell.ModAlt != 0 {
		return append([]string{"esc"}, runeNames(event.Rune())...)
	}
	return runeNames(event.Rune())
}

// The standard Korean layout: the keys of the leading consonants, vowels and
// final consonants, in Unicode's order.
var jamoKeys = map[rune][]string{
	0x1100: strings.Fields("r r s e e f a q q t t d w w c z x v g"),
	0x1161: strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l"),
	0x11a8: strings.Fields("r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"),
}

// runeNames sees through Caps Lock, full-width forms and the Korean layout.
func runeNames(r rune) (names []string) {
	if r == ' ' {
		return []string{"space"}
	}
	if !unicode.Is(unicode.Hangul, r) {
		return []string{strings.ToLower(norm.NFKC.String(string(r)))}
	}
	for _, jamo := range norm.NFKD.String(string(r)) {
		for first, keys := range jamoKeys {
			if i := int(jamo - first); i >= 0 && i < len(keys) {
				names = append(names, strings.Split(keys[i], "")...)
			}
		}
	}
	if names == nil {
		return []string{string(r)}
	}
	return names
}
