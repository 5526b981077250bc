// Package style is how the app's text, bars and borders look, in a theme and on one terminal.
package style

import (
	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/ui/internal/term"
)

// Inks are a theme's colours, as a terminal can show them.
type Inks struct {
	Palette      looks.Palette
	IsColourless bool
	IsOnLight    bool
}

// Colour returns the terminal's colour for a number in the palette.
func (k *Inks) Colour(number int) tcell.Color {
	if number == looks.TextColour || k.IsColourless {
		return tcell.ColorDefault
	}
	if number >= looks.AllColours {
		return tcell.NewHexColor(int32(number - looks.AllColours))
	}
	return tcell.PaletteColor(number)
}

// Ink returns the style of text in such a colour.
func (k *Inks) Ink(number int) tcell.Style { return tcell.StyleDefault.Foreground(k.Colour(number)) }

// StrongInk is bold, unless that would make it too pale: terminals brighten the first eight colours.
func (k *Inks) StrongInk(number int) tcell.Style {
	return k.Ink(number).Bold(!k.IsOnLight || k.IsColourless || number >= 8)
}

// Styles returns those of all text and widgets.
func (k *Inks) Styles(isASCII bool) term.Styles {
	styles := blockWidgets
	if isASCII {
		styles = asciiWidgets
	}
	styles.Strong = styles.Normal.Bold(true)
	styles.Accent = k.StrongInk(k.Palette.Accent)
	styles.Dim = k.Ink(k.Palette.Dim)
	styles.Faint = k.Ink(k.Palette.Floor)
	styles.Border = k.Ink(k.Palette.Wall)
	styles.Good = k.StrongInk(k.Palette.Bonus)
	styles.Bad = k.StrongInk(k.Palette.Apple)
	styles.Selected = styles.Accent.Reverse(true)
	styles.Alarm = styles.Bad.Reverse(true)
	return styles
}

var blockWidgets = term.Styles{
	BarFull: "━", BarEmpty: "─", Pointer: "▶", ChartBars: " ▁▂▃▄▅▆▇█",
	MoreAbove: "▲", MoreBelow: "▼", Star: "★", NoStar: "☆",
	Borders: map[rune]rune{
		tview.BoxDrawingsLightDownAndRight: '╭', tview.BoxDrawingsLightDownAndLeft: '╮',
		tview.BoxDrawingsLightUpAndRight: '╰', tview.BoxDrawingsLightUpAndLeft: '╯',
	},
}

var asciiWidgets = term.Styles{
	IsASCII: true, BarFull: "#", BarEmpty: "-", Pointer: ">", ChartBars: " .#",
	MoreAbove: "^", MoreBelow: "v", Star: "*", NoStar: ".",
	Borders: map[rune]rune{
		tview.BoxDrawingsLightHorizontal: '-', tview.BoxDrawingsLightVertical: '|',
		tview.BoxDrawingsLightDownAndRight: '+', tview.BoxDrawingsLightDownAndLeft: '+',
		tview.BoxDrawingsLightUpAndRight: '+', tview.BoxDrawingsLightUpAndLeft: '+',
		tview.SemigraphicsHorizontalEllipsis: '.',
	},
}
