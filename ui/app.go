package ui

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/screen/menu"
	"github.com/snake/snake/ui/internal/term"
)

// An app is the screens' host, and the terminal that they are shown on.
type app struct {
	*screen.Host
	terminal      *term.Terminal
	isLight       bool        // its background
	background    color.NRGBA // if it has said
	rotatesThemes bool        // the screensaver names them, and not the user
	canvas        screen.Canvas
}

func newApp(r Request) *app {
	a := &app{isLight: term.SeemsLight(), canvas: board.NewCanvas(term.NewCanvas(), board.Display{})}
	a.rotatesThemes = r.Setup.Activity == play.Screensaver && !looks.IsNamed(r.Settings.Theme)
	a.Host = &screen.Host{Display: display{a}, Keys: key.DefaultBindings()}
	a.Opener = newOpener(a.Host, r.Setup)
	a.Profile = &play.Profile{Store: r.Store, Settings: r.Settings, Report: a.Complain, Record: r.Record}
	a.Shorten = strings.NewReplacer(r.Store.SettingsPath(), "settings.toml")
	a.OnChange = a.canvas.DropTargets // they belong to the screen that was drawn
	if r.Opening == Menu {
		a.Speed = r.Setup.Speed
	}
	a.checkSettings(r.Notices)
	return a
}

// checkSettings rebinds the keys, and tells of all that is wrong with the settings.
func (a *app) checkSettings(known []error) {
	for _, err := range known {
		a.Complain(err)
	}
	fault := func(name, cause string) {
		a.Complain(&levels.Error{File: a.Store.SettingsPath(), Line: a.Settings.Line(name), Cause: cause})
	}
	a.Keys.Rebind(a.Settings.Keys, fault)
	themes := looks.Themes()
	if !slices.Contains(themes, a.Settings.Theme) {
		names := strings.Join(themes, ", ")
		fault("theme", fmt.Sprintf("%q is not a theme; expected one of %s", a.Settings.Theme, names))
	}
	if more := len(a.Faults) - 1; more > 0 {
		a.Notice += fmt.Sprintf(" (and %d more, listed when you quit)", more)
	}
}

// open puts up the screen that was asked for, with the menu under it.
func (a *app) open(r Request) error {
	if r.Setup.Activity != play.Screensaver {
		a.Lay(menu.New(a.Host))
	}
	use := func(entry levels.Entry) error { return a.Start(r.setupFor(entry)) }
	if r.Opening == Editor {
		use = a.Edit
	}
	switch {
	case r.Opening == Menu:
		return nil
	case r.Opening == Lesson:
		a.Teach(r.Rows, r.Cols)
		return nil
	case len(r.Entries) == 0:
		return a.EditLatest()
	case len(r.Entries) == 1:
		return use(r.Entries[0])
	}
	a.Push(menu.NewCaseBrowser(a.Host, r.Entries, use))
	return nil
}

// A display is the app's terminal, as screens may use it.
type display struct{ app *app }

// Restyle picks the colours and glyphs that the terminal can show.
func (d display) Restyle() {
	a := d.app
	a.canvas = board.NewCanvas(a.canvas.Canvas, board.Display{
		Theme: a.Settings.Theme, Colours: a.colours(), ASCII: a.isASCII(),
		Light: a.isLight, Background: a.background, PaintsPage: looks.IsNamed(a.Settings.Theme),
	})
	a.chooseGraphics()
	a.Refresh() // as some rows hold glyphs
}

// colours lets a theme that the user has named win over NO_COLOR.
func (a *app) colours() int {
	isChosen := looks.IsNamed(a.Settings.Theme) && !a.rotatesThemes
	if a.terminal.ShunsColour() && !isChosen {
		return 0
	}
	return a.terminal.Colors()
}

func (a *app) isASCII() bool { return a.Settings.ASCII || !a.terminal.DrawsBlocks() }

func (a *app) chooseGraphics() {
	wanted := term.Protocol(a.Settings.Graphics)
	isPlain := a.isASCII() || a.colours() == 0
	if a.Settings.ASCII || isPlain && wanted == term.AnyProtocol {
		wanted = ""
	}
	a.canvas.UseGraphics(a.terminal.Graphics(wanted), a.terminal.SendImages)
}

func (d display) Look() screen.Canvas { return d.app.canvas }

func (d display) Ring() {
	if d.app.Settings.Bell {
		_ = d.app.terminal.Beep() // it is only a bell
	}
}

func (d display) Copy(text string) { d.app.terminal.SetClipboard([]byte(text)) }
