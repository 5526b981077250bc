package ui

import (
	"fmt"
	"os"
	"slices"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/internal/store"
)

// A screen is one layer of the stack. The one on top gets the keys.
type screen interface {
	draw(c *canvas)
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

// An app is the stack of screens and what they share.
type app struct {
	request  launch.Request
	store    *store.Store
	settings store.Settings
	bindings bindings

	stack  []screen
	canvas canvas
	notice string // shown until the next key

	faults    []error // to repeat once the terminal is restored
	recordErr error
}

func newApp(request launch.Request) *app {
	useTerminalColours()
	a := &app{request: request, store: request.Store, settings: request.Settings, bindings: usualBindings()}
	a.canvas.look = newLook(a.settings.Theme, 0, true)
	for _, err := range request.Notices {
		a.report(err)
	}
	faults := a.bindings.rebind(a.settings.Keys)
	if themeIndex(a.settings.Theme) < 0 {
		faults = append(faults, fmt.Errorf("%q is not a theme; the Settings screen lists them", a.settings.Theme))
	}
	for _, err := range faults {
		a.report(fmt.Errorf("%s: %w", a.store.SettingsPath(), err))
	}
	return a
}

// open puts up the screen that was asked for, with the menu under it.
func (a *app) open() error {
	r := a.request
	if r.Screen == launch.Menu {
		a.push(newMenu(a))
		return nil
	}
	if r.Screen != launch.Screensaver {
		a.stack = append(a.stack, newMenu(a))
	}
	asked := setup{screen: r.Screen, mode: r.Mode, pilot: r.Pilot, speed: r.Speed}
	if len(r.Entries) > 1 {
		a.push(newCaseBrowser(a, r.Entries, &asked))
		return nil
	}
	if len(r.Entries) == 1 {
		asked.entry = r.Entries[0]
	}
	return a.launch(asked)
}

// dress picks the colours and glyphs that the terminal can show.
func (a *app) dress() {
	c := &a.canvas
	blocksAreWide := uniseg.StringWidth("█") > 1
	// The Linux console's font has few of the blocks.
	ascii := a.settings.ASCII || c.CharacterSet() != "UTF-8" || blocksAreWide || os.Getenv("TERM") == "linux"
	c.look = newLook(a.settings.Theme, c.Colors(), ascii)
}

func (a *app) top() screen { return a.stack[len(a.stack)-1] }

func (a *app) push(s screen) {
	a.interrupt()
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
	a.notice = err.Error()
	if !slices.ContainsFunc(a.faults, func(known error) bool { return known.Error() == a.notice }) {
		a.faults = append(a.faults, err)
	}
}

// refuse tells the user why what they chose cannot be done.
func (a *app) refuse(err error) {
	if err != nil {
		a.notice = err.Error()
	}
}

func (a *app) seed() uint64 {
	if a.request.Seed != nil {
		return *a.request.Seed
	}
	return session.NewSeed()
}

func (a *app) scores() store.Scores {
	scores, err := a.store.Scores()
	a.report(err)
	return scores
}
