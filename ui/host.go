package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/screen/menu"
)

// newHost returns what the screens share, and the display that it draws on.
func newHost(r Request) (*screen.Host, *display) {
	h := &screen.Host{Bindings: key.DefaultBindings()}
	d := newDisplay(h, r)
	h.Display = d
	h.Opener = newOpener(h, r.Setup)
	h.Profile = &play.Profile{Store: r.Store, Settings: r.Settings, Report: h.Complain, Record: r.Record}
	h.Shorten = strings.NewReplacer(r.Store.SettingsPath(), "settings.toml")
	h.OnChange = d.canvas.DropTargets // they belong to the screen that was drawn
	if r.Opening == Menu {
		h.Speed = r.Setup.Speed
	}
	checkSettings(h, r.Notices)
	return h, d
}

// checkSettings rebinds the keys, and tells of all that is wrong with the settings.
func checkSettings(h *screen.Host, known []error) {
	for _, err := range known {
		h.Complain(err)
	}
	fault := func(name, cause string) {
		h.Complain(&levels.Error{File: h.Store.SettingsPath(), Line: h.Settings.Line(name), Cause: cause})
	}
	h.Bindings.Rebind(h.Settings.Keys, fault)
	themes := looks.Themes()
	if !slices.Contains(themes, h.Settings.Theme) {
		names := strings.Join(themes, ", ")
		fault("theme", fmt.Sprintf("%q is not a theme; expected one of %s", h.Settings.Theme, names))
	}
	if more := len(h.Faults) - 1; more > 0 {
		h.Notice += fmt.Sprintf(" (and %d more, listed when you quit)", more)
	}
}

// open puts up the screen that was asked for, with the menu under it.
func open(h *screen.Host, r Request) error {
	if r.Setup.Activity != play.Screensaver {
		h.Lay(menu.New(h))
	}
	use := func(entry levels.Entry) error { return h.Start(r.setupFor(entry)) }
	if r.Opening == Editor {
		use = h.Edit
	}
	switch {
	case r.Opening == Menu:
		return nil
	case r.Opening == Lesson:
		h.Teach(r.Rows, r.Cols)
		return nil
	case len(r.Entries) == 0:
		return h.EditLatest()
	case len(r.Entries) == 1:
		return use(r.Entries[0])
	}
	h.Push(menu.NewCaseBrowser(h, r.Entries, use))
	return nil
}
