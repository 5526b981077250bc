package board

import (
	"strings"

	"github.com/rivo/tview"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
	"github.com/snake/snake/ui/internal/term"
)

const (
	toRight picture.Sides = 1 << game.Right
	toDown  picture.Sides = 1 << game.Down
	toLeft  picture.Sides = 1 << game.Left
	toUp    picture.Sides = 1 << game.Up
)

// glyphs are the characters of one drawing mode. A square cell is two of them.
type glyphs struct {
	segment             func(picture.Sides) string
	heads, tails, route [4]string // by direction; a tail's is toward the body
	appleCell, wallCell string
	hatchedWall         string // without colour, a solid wall would pass for the snake
	floorCell, bareCell string
	fatalCell           string

	ghostCell, bonusCell, sealedCell string
	thread                           [16]rune   // a thin line, by the sides that it joins
	rivalSegments                    [16]string // by the sides that they join
	rivalHeads                       [4]string

	// For two pixels, by mark and by which have it: none, top, bottom, both.
	halves     [marks][4]rune
	smallHeads [4]rune
	solid      bool // halves can be coloured separately

	frame, thinFrame, openFrame frameGlyphs
	widgets                     term.Styles // without the colours
}

type frameGlyphs struct {
	top, bottom string // corner, edge, corner
	side        rune
}

func halves(body, rival, apple, wall string) (all [marks][4]rune) {
	for m, text := range [marks]string{
		noMark: "    ", dotMark: " ...", bareMark: " `,;",
		ghostMark: " '.:", pathMark: " '.:", bonusMark: " $$$", eyeMark: " ooo",
		bodyMark: body, headMark: body, rivalMark: rival, appleMark: apple, wallMark: wall,
	} {
		all[m] = [4]rune([]rune(text))
	}
	return all
}

// A block snake leaves a thin line free along the top and the right of each
// cell, except where it goes on. So it never merges with a lane beside it.
var blockGlyphs = glyphs{
	segment: func(joins picture.Sides) string {
		return [...]string{0: "▇▇", toRight: "▇▇", toUp: "█▉", toUp | toRight: "██"}[joins&(toRight|toUp)]
	},
	heads: [4]string{game.Right: " ▶", game.Down: "▼▼", game.Left: "◀ ", game.Up: "▲▲"},
	tails: [4]string{game.Right: "▃▅", game.Down: "▗▖", game.Left: "▅▃", game.Up: "▝▘"},
	route: [4]string{game.Right: "→ ", game.Down: "↓ ", game.Left: "← ", game.Up: "↑ "},

	appleCell: "●", wallCell: "██", hatchedWall: "▒▒",
	floorCell: "· ", bareCell: "░░", fatalCell: "><",

	ghostCell: "▒ ", bonusCell: "◆ ", sealedCell: "╱╱",
	thread:        [16]rune([]rune(" ─│╭──╮┬│╰│├╯┴┤┼")),
	rivalSegments: [16]string(strings.Split("  ,╺═,╥ ,╔═,═ ,══,╗ ,,╨ ,╚═,║ ,,╝ ,,,", ",")),
	rivalHeads:    [4]string{game.Right: " »", game.Down: "vv", game.Left: "« ", game.Up: "^^"},

	halves:     halves(" ▀▄█", " ▘▖▌", " °o8", " ▒▒▒"),
	smallHeads: [4]rune{'▶', '▼', '◀', '▲'},
	solid:      true,

	frame:     frameGlyphs{"▄▄▄", "▀▀▀", '█'},
	thinFrame: frameGlyphs{"╔═╗", "╚═╝", '║'},
	openFrame: frameGlyphs{"┌╌┐", "└╌┘", '╎'},
	widgets: term.Styles{
		BarFull: "━", BarEmpty: "─", Pointer: "▶", ChartBars: " ▁▂▃▄▅▆▇█",
		MoreAbove: "▲", MoreBelow: "▼", Star: "★", NoStar: "☆",
		Borders: map[rune]rune{
			tview.BoxDrawingsLightDownAndRight: '╭', tview.BoxDrawingsLightDownAndLeft: '╮',
			tview.BoxDrawingsLightUpAndRight: '╰', tview.BoxDrawingsLightUpAndLeft: '╯',
		},
	},
}

var asciiGlyphs = glyphs{
	segment: func(joins picture.Sides) string {
		switch {
		case joins == toLeft|toRight:
			return "=="
		case joins == toUp|toDown:
			return "H "
		case joins&toRight != 0:
			return "O="
		}
		return "O "
	},
	heads: [4]string{game.Right: ":>", game.Down: "\\/", game.Left: "<:", game.Up: "/\\"},
	tails: [4]string{game.Right: "--", game.Down: "i ", game.Left: "- ", game.Up: "! "},
	route: [4]string{game.Right: "> ", game.Down: "v ", game.Left: "< ", game.Up: "^ "},

	appleCell: "()", wallCell: "##", hatchedWall: "##",
	floorCell: ". ", bareCell: ",,", fatalCell: "XX",

	ghostCell: "::", bonusCell: "$$", sealedCell: "//",
	thread:        [16]rune([]rune(" -|+--++|+|+++++")),
	rivalSegments: [16]string(strings.Split("  ,~%,x ,%%,~ ,%%,% ,,x ,%%,% ,,% ,,,", ",")),
	rivalHeads:    [4]string{game.Right: "8}", game.Down: "WW", game.Left: "{8", game.Up: "MM"},

	halves:     halves(` "o8`, " ^x%", " *@@", " ~_#"),
	smallHeads: [4]rune{'>', 'v', '<', '^'},

	frame:     frameGlyphs{"+-+", "+-+", '|'},
	thinFrame: frameGlyphs{"+-+", "+-+", '|'},
	openFrame: frameGlyphs{"...", ":.:", ':'},
	widgets: term.Styles{
		BarFull: "#", BarEmpty: "-", Pointer: ">", ChartBars: " .#",
		MoreAbove: "^", MoreBelow: "v", Star: "*", NoStar: ".",
		Borders: map[rune]rune{
			tview.BoxDrawingsLightHorizontal: '-', tview.BoxDrawingsLightVertical: '|',
			tview.BoxDrawingsLightDownAndRight: '+', tview.BoxDrawingsLightDownAndLeft: '+',
			tview.BoxDrawingsLightUpAndRight: '+', tview.BoxDrawingsLightUpAndLeft: '+',
			tview.SemigraphicsHorizontalEllipsis: '.',
		},
	},
}
