package boardview

import (
	"strings"

	"github.com/rivo/tview"

	"github.com/snake/snake/ui/internal/term"

	"github.com/snake/snake/game"
)

// links is the set of directions in which a segment joins its neighbours.
type links uint8

const (
	toRight links = 1 << game.Right
	toDown  links = 1 << game.Down
	toLeft  links = 1 << game.Left
	toUp    links = 1 << game.Up
)

// glyphs are the characters of one drawing mode. A square cell is two of them.
type glyphs struct {
	segment             func(links) string
	heads, tails, route [4]string // by direction; a tail's is toward the body
	appleCell, wallCell string
	hatchedWall         string // without colour, a solid wall would pass for the snake
	floorCell, bareCell string
	fatalCell           string

	ghostCell, bonusCell, sealedCell string
	thread                           [16]rune   // a thin line, by its links
	rivalSegments                    [16]string // by links
	rivalHeads                       [4]string

	// For two pixels, by mark and by which have it: none, top, bottom, both.
	halves     [marks][4]rune
	smallHeads [4]rune
	solid      bool // halves can be coloured separately

	frame, thinFrame, openFrame frameGlyphs
	widgets                     term.Styles // without the colours
}

type frameGlyphs struct{ top, bottom, left, right string } // top and bottom are: corner, edge, corner

func halves(body, rival, apple, wall string) (all [marks][4]rune) {
	for m, text := range [marks]string{
		noMark: "    ", dotMark: " ...", bareMark: " `,;", ghostMark: " '.:", pathMark: " '.:", bonusMark: " $$$", eyeMark: " ooo",
		bodyMark: body, headMark: body, rivalMark: rival, appleMark: apple, wallMark: wall,
	} {
		all[m] = [4]rune([]rune(text))
	}
	return all
}

// A block snake leaves a thin line free along the top and the right of each
// cell, except where it goes on. So it never merges with a lane beside it.
var blockGlyphs = glyphs{
	segment: func(l links) string {
		return [...]string{0: "▇▇", toRight: "▇▇", toUp: "█▉", toUp | toRight: "██"}[l&(toRight|toUp)]
	},
	heads:     [4]string{game.Right: " ▶", game.Down: "▼▼", game.Left: "◀ ", game.Up: "▲▲"},
	tails:     [4]string{game.Right: "▃▅", game.Down: "▗▖", game.Left: "▅▃", game.Up: "▝▘"},
	route:     [4]string{game.Right: "→ ", game.Down: "↓ ", game.Left: "← ", game.Up: "↑ "},
	appleCell: "●", wallCell: "██", hatchedWall: "▒▒", floorCell: "· ", bareCell: "░░", fatalCell: "><",

	ghostCell: "▒ ", bonusCell: "◆", sealedCell: "╱╱",
	thread:        [16]rune([]rune(" ─│╭──╮┬│╰│├╯┴┤┼")),
	rivalSegments: [16]string(strings.Split("  ,╺═,╥ ,╔═,═ ,══,╗ ,,╨ ,╚═,║ ,,╝ ,,,", ",")),
	rivalHeads:    [4]string{game.Right: " »", game.Down: "vv", game.Left: "« ", game.Up: "^^"},

	halves:     halves(" ▀▄█", " ▘▖▌", " °o8", " ▒▒▒"),
	smallHeads: [4]rune{'▶', '▼', '◀', '▲'}, solid: true,

	frame:     frameGlyphs{"▄▄▄", "▀▀▀", "█", "█"},
	thinFrame: frameGlyphs{"╔═╗", "╚═╝", "║", "║"},
	openFrame: frameGlyphs{"┌╌┐", "└╌┘", "╎", "╎"},
	widgets: term.Styles{
		BarFull: "━", BarEmpty: "─", Pointer: "▶", ChartBars: " ▁▂▃▄▅▆▇█", MoreAbove: "▲", MoreBelow: "▼", Star: "★", NoStar: "☆",
		Borders: map[rune]rune{
			tview.BoxDrawingsLightDownAndRight: '╭', tview.BoxDrawingsLightDownAndLeft: '╮',
			tview.BoxDrawingsLightUpAndRight: '╰', tview.BoxDrawingsLightUpAndLeft: '╯',
		},
	},
}

var asciiGlyphs = glyphs{
	segment: func(l links) string {
		switch {
		case l == toLeft|toRight:
			return "=="
		case l == toUp|toDown:
			return "H "
		case l&toRight != 0:
			return "O="
		}
		return "O "
	},
	heads:     [4]string{game.Right: ":>", game.Down: "\\/", game.Left: "<:", game.Up: "/\\"},
	tails:     [4]string{game.Right: "--", game.Down: "i ", game.Left: "- ", game.Up: "! "},
	route:     [4]string{game.Right: "> ", game.Down: "v ", game.Left: "< ", game.Up: "^ "},
	appleCell: "()", wallCell: "##", hatchedWall: "##", floorCell: ". ", bareCell: ",,", fatalCell: "XX",

	ghostCell: "::", bonusCell: "$$", sealedCell: "//",
	thread:        [16]rune([]rune(" -|+--++|+|+++++")),
	rivalSegments: [16]string(strings.Split("  ,~%,x ,%%,~ ,%%,% ,,x ,%%,% ,,% ,,,", ",")),
	rivalHeads:    [4]string{game.Right: "8}", game.Down: "WW", game.Left: "{8", game.Up: "MM"},

	halves:     halves(` "o8`, " ^x%", " *@@", " ~_#"),
	smallHeads: [4]rune{'>', 'v', '<', '^'},

	frame:     frameGlyphs{"+-+", "+-+", "|", "|"},
	thinFrame: frameGlyphs{"+-+", "+-+", "|", "|"},
	openFrame: frameGlyphs{"...", ":.:", ":", ":"},
	widgets: term.Styles{
		BarFull: "#", BarEmpty: "-", Pointer: ">", ChartBars: " .#", MoreAbove: "^", MoreBelow: "v", Star: "*", NoStar: ".",
		Borders: map[rune]rune{
			tview.BoxDrawingsLightHorizontal: '-', tview.BoxDrawingsLightVertical: '|',
			tview.BoxDrawingsLightDownAndRight: '+', tview.BoxDrawingsLightDownAndLeft: '+',
			tview.BoxDrawingsLightUpAndRight: '+', tview.BoxDrawingsLightUpAndLeft: '+',
			tview.SemigraphicsHorizontalEllipsis: '.',
		},
	},
}
