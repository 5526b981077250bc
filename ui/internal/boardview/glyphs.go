package boardview

import (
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

	// In half-height cells, by which halves are set: none, top, bottom, both.
	halves, appleHalves, wallHalves [4]rune
	smallHeads                      [4]rune
	solid                           bool // halves can be coloured separately

	frame, thinFrame, openFrame frameGlyphs
	thumbAcross, thumb          string
	widgets                     term.Styles // without the colours
}

type frameGlyphs struct{ top, bottom, left, right string } // top and bottom are: corner, edge, corner

// A block snake keeps to the lower left three quarters of each cell, and fills
// the rest only where it goes on. So it never merges with a lane beside it.
var blockGlyphs = glyphs{
	segment: func(l links) string {
		return [...]string{0: "▆▖", toRight: "▆▆", toUp: "█▌", toUp | toRight: "██"}[l&(toRight|toUp)]
	},
	heads:     [4]string{game.Right: " ▶", game.Down: "▼▼", game.Left: "◀ ", game.Up: "▲▲"},
	tails:     [4]string{game.Right: "▃▆", game.Down: "▄ ", game.Left: "▃ ", game.Up: "▀▘"},
	route:     [4]string{game.Right: "→ ", game.Down: "↓ ", game.Left: "← ", game.Up: "↑ "},
	appleCell: "●", wallCell: "██", hatchedWall: "▒▒", floorCell: "· ", bareCell: "░░", fatalCell: "><",

	halves: [4]rune{' ', '▀', '▄', '█'}, appleHalves: [4]rune{' ', '°', 'o', '8'}, wallHalves: [4]rune{' ', '"', '_', '▒'},
	smallHeads: [4]rune{'▶', '▼', '◀', '▲'}, solid: true,

	frame:       frameGlyphs{"▄▄▄", "▀▀▀", "█", "█"},
	thinFrame:   frameGlyphs{"╔═╗", "╚═╝", "║", "║"},
	openFrame:   frameGlyphs{"┌╌┐", "└╌┘", "╎", "╎"},
	thumbAcross: "▀", thumb: "█",
	widgets: term.Styles{
		BarFull: "━", BarEmpty: "─", Pointer: "▶", Tick: "✓", MoreAbove: "▲", MoreBelow: "▼", Star: "★", NoStar: "☆",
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

	halves: [4]rune{' ', '"', 'o', '8'}, appleHalves: [4]rune{' ', '*', '@', '@'}, wallHalves: [4]rune{' ', '~', '_', '#'},
	smallHeads: [4]rune{'>', 'v', '<', '^'},

	frame:       frameGlyphs{"+-+", "+-+", "|", "|"},
	thinFrame:   frameGlyphs{"+-+", "+-+", "|", "|"},
	openFrame:   frameGlyphs{"...", ":.:", ":", ":"},
	thumbAcross: "#", thumb: "#",
	widgets: term.Styles{
		BarFull: "#", BarEmpty: "-", Pointer: ">", Tick: "*", MoreAbove: "^", MoreBelow: "v", Star: "*", NoStar: ".",
		Borders: map[rune]rune{
			tview.BoxDrawingsLightHorizontal: '-', tview.BoxDrawingsLightVertical: '|',
			tview.BoxDrawingsLightDownAndRight: '+', tview.BoxDrawingsLightDownAndLeft: '+',
			tview.BoxDrawingsLightUpAndRight: '+', tview.BoxDrawingsLightUpAndLeft: '+',
			tview.SemigraphicsHorizontalEllipsis: '.',
		},
	},
}
