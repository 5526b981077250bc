package ui

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// A screen is one layer of the stack. The one on top gets the keys.
type screen interface {
	draw(c canvas)
	press(a action)
}

// A popup is a screen that lets the one below show round it.
type popup interface {
	screen
	isPopup()
}

// A visited screen wants to know when it comes to the top.
type visited interface{ enter() }

// A leaver has something to save when it is closed.
type leaver interface{ leave() }

// A keyed screen has keys of its own, in place of the usual ones.
type keyed interface{ keys() bindings }

// A canvas is the next frame, in the current look.
type canvas = boardview.Canvas

// An app is the stack of screens and what they share.
type app struct {
	*play.Profile
	usual    play.Setup // what the flags ask of every round
	bindings bindings

	terminal *term.Terminal
	light    bool // its background
	canvas   canvas
	stack    []screen
	notice   string   // shown until the next key
	faults   []error  // to repeat once the terminal is restored
	printed  []string // to print then
}

func newApp(r Request) *app {
	a := &app{bindings: usualBindings(), light: term.SeemsLight()}
	a.Profile = &play.Profile{Store: r.Store, Settings: r.Settings, Report: a.report, Record: r.Record}
	if r.Setup.Day == "" {
		a.usual = play.Setup{Seed: r.Setup.Seed, AsDrawn: r.Setup.AsDrawn}
	}
	if r.Screen == Menu {
		a.usual.Speed = r.Setup.Speed
	}
	a.canvas = boardview.Dress(term.NewCanvas(), boardview.Display{})
	for _, err := range r.Notices {
		a.report(err)
	}
	fault := func(name, cause string) {
		a.report(&levels.Error{File: a.Store.SettingsPath(), Line: a.Settings.Line(name), Cause: cause})
	}
	a.bindings.rebind(a.Settings.Keys, fault)
	if !slices.Contains(Themes(), a.Settings.Theme) {
		fault("theme", fmt.Sprintf("%q is not a theme; expected one of %s", a.Settings.Theme, strings.Join(Themes(), ", ")))
	}
	if more := len(a.faults) - 1; more > 0 {
		a.notice += fmt.Sprintf(" (and %d more, listed when you quit)", more)
	}
	return a
}

// open puts up the screen that was asked for, with the menu under it.
func (a *app) open(r Request) error {
	if r.Screen == Menu {
		a.stack = append(a.stack, newMenu(a))
		return nil
	}
	if r.Screen != Screensaver {
		a.stack = append(a.stack, newMenu(a))
	}
	start := func(entry levels.Entry) error {
		r.Setup.Entry = entry
		return a.launch(r.Screen, r.Setup)
	}
	if r.Screen == Editor {
		if start = a.edit; len(r.Entries) == 0 {
			return a.editLatest()
		}
	}
	if len(r.Entries) > 1 {
		a.push(newCaseBrowser(a, r.Entries, start))
		return nil
	}
	return start(r.Entries[0])
}

// dress picks the colours and glyphs that the terminal can show.
func (a *app) dress() {
	a.canvas = boardview.Dress(a.canvas.Canvas, boardview.Display{
		Theme: a.Settings.Theme, Colours: a.terminal.Colors(), Light: a.light, ASCII: a.Settings.ASCII || !a.terminal.DrawsBlocks(),
	})
	// Some rows hold glyphs.
	if v, ok := a.top().(visited); ok {
		v.enter()
	}
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) keysInForce() bindings {
	if k, ok := a.top().(keyed); ok {
		return k.keys()
	}
	return a.bindings
}

func (a *app) isInGame() bool {
	if len(a.stack) == 0 {
		return false
	}
	switch a.top().(type) {
	case *gameScreen, *duelScreen, friendScreen:
		return true
	}
	return false
}

func (a *app) push(s screen) {
	a.interrupt()
	a.canvas.DropTargets()
	a.stack = append(a.stack, s)
	if v, ok := s.(visited); ok {
		v.enter()
	}
}

// pop closes the top screen. Closing the last one ends the program.
func (a *app) pop() {
	a.drop()
	if len(a.stack) > 0 {
		if v, ok := a.top().(visited); ok {
			v.enter()
		}
	}
}

func (a *app) drop() {
	top := a.top()
	a.canvas.DropTargets()
	a.stack = slices.Delete(a.stack, len(a.stack)-1, len(a.stack))
	if l, ok := top.(leaver); ok {
		l.leave()
	}
}

func (a *app) quit() {
	for len(a.stack) > 0 {
		a.drop()
	}
}

// report tells the user of a fault in loading or saving, now and again on leaving.
func (a *app) report(err error) {
	if err == nil {
		return
	}
	a.notice = strings.Replace(err.Error(), a.Store.SettingsPath(), "settings.toml", 1)
	if !slices.ContainsFunc(a.faults, func(known error) bool { return known.Error() == err.Error() }) {
		a.faults = append(a.faults, err)
	}
}

// warn shows what a level's reader has remarked on, until the next key.
func (a *app) warn(warnings []*levels.Error) {
	const mostShown = 3
	for i, warning := range warnings {
		if i == mostShown {
			a.notice += fmt.Sprintf(` And %d more: "snake levels check" lists them.`, len(warnings)-i)
			break
		}
		brief := levels.Error{File: filepath.Base(warning.File), Line: warning.Line, Cause: warning.Cause}
		a.notice = strings.TrimSpace(a.notice + " " + brief.Error() + ".")
	}
}

// refuse tells the user why what they chose cannot be done.
func (a *app) refuse(err error) {
	if err != nil {
		a.notice = err.Error()
	}
}

func (a *app) press(act action) {
	if len(a.stack) == 0 {
		return
	}
	_, inHelp := a.top().(*help)
	switch {
	case act == actQuit:
		a.quit()
	case a.tooSmall():
	case act == actHelp && !inHelp:
		a.push(newHelp(a))
	default:
		a.top().press(act)
	}
}

func (a *app) tooSmall() bool {
	w, h := a.terminal.Size()
	return w < minWidth || h < minHeight
}
