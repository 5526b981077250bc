package board

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

const (
	toRight scene.Sides = 1 << game.Right
	toDown  scene.Sides = 1 << game.Down
	toLeft  scene.Sides = 1 << game.Left
	toUp    scene.Sides = 1 << game.Up
)

// glyphs are the characters of one drawing mode. A square cell is two of them.
type glyphs struct {
	first, rival        bodyGlyphs
	cycleLine, pathLine lineGlyphs

	wallCell              string
	hatchedWall           string // without colour, a solid wall would pass for the snake
	floorCell, bareCell   string
	fatalCell, chessCell  string
	ghostCell, sealedCell string

	crosses     looks.Figures
	markCorners string // clockwise from the top left

	// For two pixels, by mark and by which have it: none, top, bottom, both.
	halves     [marks][4]rune
	smallHeads [4]rune
	solid      bool // halves can be coloured separately

	frame, thinFrame, openFrame frameGlyphs
}

// bodyGlyphs are one snake, where a cell is whole characters. Only ASCII has segments and tails.
type bodyGlyphs struct {
	swatch       string
	segment      func(scene.Sides) string
	heads, tails [4]string // by direction; a tail's is toward the body
}

// lineGlyphs are a line that has a direction.
type lineGlyphs struct {
	joins  looks.Lines
	arrows [4]rune
}

type frameGlyphs struct {
	top, bottom string // corner, edge, corner
	side        rune
}

func halves(body, back, rival, wall, shade string) (all [marks][4]rune) {
	for m, text := range [marks]string{
		noMark: "    ", dotMark: " ...", ringMark: " ooo", smallChessMark: " '.:", shadeMark: shade,
		bareMark: " `,;", holeMark: "    ",
		ghostMark: " '.:", pathMark: " +++", leftOutMark: " xxx",
		bodyMark: body, returnMark: back, headMark: body, rivalMark: rival,
		shapeMark: body, crashMark: body, wallMark: wall,
	} {
		copy(all[m][:], []rune(text)) // things have their own
	}
	return all
}

// lettered returns segments of one letter for going across, one for going upright and one for bends.
func lettered(across, upright, bend string) func(scene.Sides) string {
	return func(joins scene.Sides) string {
		switch {
		case joins == toLeft|toRight:
			return across + across
		case joins == toUp|toDown:
			return upright + " "
		case joins&toRight != 0:
			return bend + across
		}
		return bend + " "
	}
}

var blockGlyphs = glyphs{
	first: bodyGlyphs{
		swatch: "━━",
		heads:  [4]string{game.Right: " ▶", game.Down: "▼▼", game.Left: "◀ ", game.Up: "▲▲"},
	},
	rival: bodyGlyphs{
		swatch: "╍╍",
		heads:  [4]string{game.Right: " »", game.Down: "vv", game.Left: "« ", game.Up: "^^"},
	},
	cycleLine: lineGlyphs{looks.ThinLines, [4]rune{'▸', '▾', '◂', '▴'}},
	pathLine:  lineGlyphs{looks.HeavyLines, [4]rune{'►', '▼', '◄', '▲'}},

	wallCell: "██", hatchedWall: "▒▒",
	floorCell: "· ", bareCell: "░░", fatalCell: "><", chessCell: "░░",
	ghostCell: "▒ ", sealedCell: "╱╱",

	crosses:     looks.Figures{{"╳"}, {"╳"}, {"╲╱", "╱╲"}},
	markCorners: "┏┓┛┗",

	halves:     halves(" ▀▄█", " ▀▄▌", " ⠛⣤⣿", " ⠑⢄⢕", " ░░░"),
	smallHeads: [4]rune{'▶', '▼', '◀', '▲'},
	solid:      true,

	frame:     frameGlyphs{"▄▄▄", "▀▀▀", '█'},
	thinFrame: frameGlyphs{"╔═╗", "╚═╝", '║'},
	openFrame: frameGlyphs{"┌╌┐", "└╌┘", '╎'}}

var asciiGlyphs = glyphs{
	first: bodyGlyphs{
		swatch:  "==",
		segment: lettered("=", "H", "O"),
		heads:   [4]string{game.Right: ":>", game.Down: `\/`, game.Left: "<:", game.Up: `/\`},
		tails:   [4]string{game.Right: "~=", game.Down: "i ", game.Left: "~ ", game.Up: "! "},
	},
	rival: bodyGlyphs{
		swatch:  "%%",
		segment: lettered("%", "%", "%"),
		heads:   [4]string{game.Right: "8}", game.Down: "WW", game.Left: "{8", game.Up: "MM"},
		tails:   [4]string{game.Right: "~%", game.Down: "i ", game.Left: "~ ", game.Up: "! "},
	},
	cycleLine: lineGlyphs{looks.Lines([]rune(" -|.--.+|'|+'+++")), [4]rune{'>', 'v', '<', '^'}},
	pathLine:  lineGlyphs{looks.Lines([]rune(" ***************")), [4]rune{'>', 'v', '<', '^'}},

	wallCell: "##", hatchedWall: "##",
	floorCell: ". ", bareCell: ",,", fatalCell: "XX", chessCell: "::",
	ghostCell: "::", sealedCell: "//",

	crosses:     looks.Figures{{"X"}, {"X"}, {`\/`, `/\`}},
	markCorners: `/\/\`,

	halves:     halves(` "o8`, ` "oH`, " ^x%", " ~_#", " :::"),
	smallHeads: [4]rune{'>', 'v', '<', '^'},

	frame:     frameGlyphs{"+-+", "+-+", '|'},
	thinFrame: frameGlyphs{"+-+", "+-+", '|'},
	openFrame: frameGlyphs{"...", ":.:", ':'}}
