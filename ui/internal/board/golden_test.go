package board

import (
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/golden"
	"github.com/snake/snake/ui/internal/term"
)

// A sheet is a scene at several scales, side by side.
type sheet struct {
	display Display
	view    View
	scene   scene.Scene
	scales  []int
}

func (s sheet) check(t *testing.T, name string) {
	t.Helper()
	var areas []term.Rect
	var width, height int
	for _, scale := range s.scales {
		s.view.isASCII = s.display.ASCII
		area := areaFor(s.view, &s.scene, scale)
		area.X = width
		areas = append(areas, area)
		width += area.W + 1
		height = max(height, area.H)
	}
	c, screen := newScreen(t, s.display, width, height)
	for i, area := range areas {
		s.view.Draw(c, &s.scene, area)
		if s.view.scale != s.scales[i] {
			t.Errorf("%s: the scale is %d where %d fits", name, s.view.scale, s.scales[i])
		}
	}
	c.Flush()
	golden.Check(t, "testdata/"+name+".frame", screen)
}

// oneOfEach is a scale for dots, one for squares and one for shapes.
var oneOfEach = []int{1, 2, 5}

var displays = map[string]Display{"256": rich, "16": sixteen, "colourless": colourless, "ascii": ascii}

func TestEveryScale(t *testing.T) {
	for name, scales := range map[string][]int{"1-5": {1, 2, 3, 4, 5}, "6-9": {6, 7, 8, 9}} {
		sheet{rich, View{}, play(t, yard(), "D"), scales}.check(t, "scales-"+name)
	}
}

func TestBothSnakesOnEveryDisplay(t *testing.T) {
	for name, display := range displays {
		scales := oneOfEach
		if display.ASCII {
			scales = []int{1, 2, 4, 6}
		}
		sheet{display, View{}, duel(t, yard()), scales}.check(t, "duel-"+name)
	}
}

func TestOverlaysAndEffects(t *testing.T) {
	ghost := play(t, yard(), "DDR").Snakes[0].Body
	for name, add := range map[string]func(*scene.Scene){
		"ghost": func(s *scene.Scene) { s.Ghost = ghost },
		"bonus": func(s *scene.Scene) { s.Things = append(s.Things, scene.Thing{Kind: scene.Bonus, At: cell(4, 6)}) },
		"path":  func(s *scene.Scene) { s.Path = []game.Cell{cell(2, 4), cell(3, 4), cell(3, 5)} },
		"cycle": func(s *scene.Scene) { s.Cycle, s.IsBuilding = ring, true },
		"marks": func(s *scene.Scene) { s.Marks = []game.Cell{cell(2, 2), cell(4, 5)} },
		"chess": func(s *scene.Scene) { s.Chessboard = true },
		"gulp":  func(s *scene.Scene) { s.Effect = scene.Gulp },
		"shine": func(s *scene.Scene) { s.Effect = scene.Shine },
		"fade":  func(s *scene.Scene) { s.Effect = scene.Fade },
	} {
		picture := play(t, yard(), "")
		picture.Progress = 0.25
		add(&picture)
		sheet{rich, View{}, picture, oneOfEach}.check(t, name)
	}
}

func TestPortals(t *testing.T) {
	level := yard()
	level.Things = append(level.Things, game.Things{
		{Kind: game.Portal, At: cell(2, 4), To: cell(4, 4)},
		{At: cell(1, 2), To: cell(3, 2), Kind: game.OneWayPortal},
		{At: cell(3, 7), Kind: game.RandomPortal},
	}...)
	picture := play(t, level, "R")
	for name, display := range displays {
		scales := []int{1, 2, 3, 5, 8}
		if display.ASCII {
			scales = []int{1, 2, 4, 6}
		}
		sheet{display, View{}, picture, scales}.check(t, "portals-"+name)
	}
}

// everyThing is a puzzle with all four of each. After RRR the snake has passed one arrow, and lies on the next.
func everyThing() game.Level {
	level := game.Level{Rows: 4, Cols: 6, Puzzle: true, Start: cell(1, 2), Length: 2, Things: game.Things{
		{Kind: game.Arrow, At: cell(1, 3)}, {Kind: game.Arrow, At: cell(1, 4)}, {Kind: game.Box, At: cell(2, 5)},
		{Kind: game.Portal, At: cell(1, 6), To: cell(4, 6)}, {Kind: game.Apple, At: cell(4, 5)},
	}}
	for which := range uint8(4) {
		for row, kind := range []game.Content{game.Key, game.Gate, game.Arrow} {
			level.Things = append(level.Things, game.Thing{Kind: kind, At: cell(2+row, 1+int(which)), Which: which})
		}
	}
	return level
}

func TestKeysGatesBoxesAndArrows(t *testing.T) {
	picture := play(t, everyThing(), "RRR")
	for name, display := range displays {
		scales := []int{1, 2, 3, 5, 6, 8}
		switch {
		case display.ASCII:
			scales = []int{1, 2, 4, 6}
		case display.Colours == 256: // which has more styles than a frame has letters
			scales = []int{1, 6}
		}
		sheet{display, View{}, picture, scales}.check(t, "things-"+name)
	}
	sheet{rich, View{WholeCells: true}, picture, []int{2, 4, 6}}.check(t, "things-editor")
}

func TestAPuzzlesLegendExplainsItsThingsAlone(t *testing.T) {
	picture := play(t, everyThing(), "RRRD")
	c, _ := newScreen(t, rich, 80, 24)
	var view View
	view.Draw(c, &picture, c.Window)
	got := ""
	for _, entry := range view.Legend(c, &picture) {
		got += entry.Swatch + " " + entry.Word + "; "
	}
	if got != "A portal; a╖ key; A╫ gate; ▣ box; → one way; " {
		t.Errorf("got %s", got)
	}
}

func TestCrashes(t *testing.T) {
	for name, moves := range map[string]string{"wall": "RRRR", "top": "UU", "side": "DLLL"} {
		sheet{rich, View{}, play(t, yard(), moves), oneOfEach}.check(t, "crash-"+name)
	}
}

func TestMotion(t *testing.T) {
	level := yard()
	level.Rules.Wrap = true
	for name, moves := range map[string]string{"slide": "D", "slide-growing": "DRR", "slide-wrapping": "UU"} {
		picture := play(t, level, moves)
		picture.Lag = 0.5
		sheet{colourless, View{}, picture, []int{6}}.check(t, name)
	}
	sheet{rich, View{Fast: true, Blurred: true}, play(t, yard(), "D"), []int{6}}.check(t, "blur")
}

func TestTheEditorsCellsAndCursors(t *testing.T) {
	picture := plan(t, cell(3, 5), cell(1, 6), cell(4, 4), cell(3, 5))
	for name, display := range displays {
		sheet{display, View{WholeCells: true}, picture, []int{2, 4, 6}}.check(t, "editor-"+name)
	}
}

func TestEachHalfOfASplitDuelFollowsItsOwnSnake(t *testing.T) {
	level := yard()
	level.Rows = 40
	level.Cols = 90
	picture := duel(t, level)
	c, screen := newScreen(t, rich, 120, 8)
	left, right := c.Window.Split(60)
	for seat, area := range []term.Rect{left, right} {
		view := View{Follows: seat}
		view.Draw(c, &picture, area)
		view.Label(c, &picture, seat, "name")
	}
	c.Flush()
	golden.Check(t, "testdata/scrolling.frame", screen)
}
