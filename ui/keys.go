package ui

import (
	"fmt"
	"maps"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/term"
)

// An action is what a key does. Its name is the one in the settings file.
type action string

const (
	actUp       action = "up"
	actDown     action = "down"
	actLeft     action = "left"
	actRight    action = "right"
	actPause    action = "pause"
	actRestart  action = "restart"
	actRetry    action = "retry"
	actWheel    action = "wheel"
	actRewind   action = "rewind"
	actReplay   action = "replay"
	actFaster   action = "faster"
	actSlower   action = "slower"
	actOverlay  action = "overlay"
	actStep     action = "step"
	actUnstep   action = "step_back"
	actStart    action = "start"
	actEnd      action = "end"
	actApple    action = "next_apple"
	actGoTo     action = "go_to"
	actPageUp   action = "page_up"
	actPageDown action = "page_down"
	actDelete   action = "delete"
	actChoose   action = "choose"
	actBack     action = "back"
	actHelp     action = "help"
	actQuit     action = "quit"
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
		{actRetry, []string{"t"}, "try the same apples again"},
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
		{actPageUp, []string{"pgup"}, "in a list: a page up"},
		{actPageDown, []string{"pgdn"}, "in a list: a page down"},
		{actDelete, []string{"x", "delete"}, "delete the selected saved game"},
		{actChoose, []string{"enter"}, "choose"},
		{actBack, []string{"esc"}, "back to the menu, saving the game"},
		{actHelp, []string{"?"}, "this help"},
		{actQuit, []string{"q"}, "quit, saving the game (Ctrl-C always does)"},
	}
}

// rebind gives actions the keys from the settings, taking those from any other
// action. It passes over, and reports by the action's name, what it cannot use.
func (all bindings) rebind(custom map[string][]string, fault func(name, cause string)) {
	owner := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(custom)) {
		at := slices.IndexFunc(all, func(b binding) bool { return b.action == action(name) })
		if at < 0 {
			fault(name, fmt.Sprintf("%q is not a setting or an action; the Settings and help screens list them", name))
			continue
		}
		var keys []string
		for _, written := range custom[name] {
			switch key, ok := term.ParseKey(written); {
			case !ok:
				fault(name, fmt.Sprintf("%q is not a key; expected one character, or a name such as up, space or enter", written))
			case owner[key] != "" && owner[key] != name:
				fault(name, fmt.Sprintf("%q is bound to both %s and %s", written, owner[key], name))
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
				fault(name, fmt.Sprintf("%s has lost its last key to %s; give it another", all[i].action, name))
			}
		}
		all[at].keys = keys
	}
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
