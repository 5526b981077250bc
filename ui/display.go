package ui

import (
	"image/color"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// A display is the terminal, and how things look on it.
type display struct {
	host          *screen.Host
	terminal      *term.Terminal
	canvas        screen.Canvas
	isLight       bool        // its background
	background    color.NRGBA // if it has said
	rotatesThemes bool        // the screensaver names them, and not the user
}

func newDisplay(h *screen.Host, r Request) *display {
	return &display{
		host: h, canvas: board.NewCanvas(term.NewCanvas(), board.Display{}), isLight: term.SeemsLight(),
		rotatesThemes: r.Setup.Activity == play.Screensaver && !looks.IsNamed(r.Settings.Theme),
	}
}

// Restyle picks the colours and glyphs that the terminal can show.
func (d *display) Restyle() {
	d.canvas = board.NewCanvas(d.canvas.Canvas, board.Display{
		Theme: d.host.Settings.Theme, Snake: d.host.Settings.SnakeColour(), Colours: d.colours(), ASCII: d.isASCII(),
		Light: d.isLight, Background: d.background, PaintsPage: looks.IsNamed(d.host.Settings.Theme),
	})
	d.chooseGraphics()
	d.host.Refresh() // as some rows hold glyphs
}

// colours lets a theme or a colour that the user has named win over NO_COLOR.
func (d *display) colours() int {
	isChosen := looks.IsNamed(d.host.Settings.Theme) && !d.rotatesThemes || d.host.Settings.SnakeColour().A > 0
	if d.terminal.ShunsColour() && !isChosen {
		return 0
	}
	return d.terminal.Colors()
}

func (d *display) isASCII() bool { return d.host.Settings.ASCII || !d.terminal.DrawsBlocks() }

func (d *display) chooseGraphics() {
	wanted := term.Protocol(d.host.Settings.Graphics)
	isPlain := d.isASCII() || d.colours() == 0
	if d.host.Settings.ASCII || isPlain && wanted == term.AnyProtocol {
		wanted = ""
	}
	d.canvas.UseGraphics(d.terminal.Graphics(wanted), d.terminal.SendImages)
}

func (d *display) Look() screen.Canvas { return d.canvas }

func (d *display) Ring() {
	if d.host.Settings.Bell {
		_ = d.terminal.Beep() // it is only a bell
	}
}

func (d *display) Copy(text string) { d.terminal.SetClipboard([]byte(text)) }
