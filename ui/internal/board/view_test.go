package board

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// openFloor returns a scene with a head and a cursor in one cell.
func openFloor(rows, cols int, at game.Cell) *scene.Scene {
	return &scene.Scene{
		Rows: rows, Cols: cols,
		Content: func(game.Cell) game.Content { return game.Floor },
		Snakes:  []scene.Snake{scene.Start(at, game.Right)},
		Cursors: []game.Cell{at},
	}
}

func TestCellAtUndoesPosition(t *testing.T) {
	c, _ := newScreen(t, rich, 100, 40)
	random := rand.New(rand.NewPCG(1, 2))
	scales := map[int]bool{}
	for range 1000 {
		most := 1 << (1 + random.IntN(7))
		rows := 1 + random.IntN(most)
		cols := 1 + random.IntN(most)
		head := cell(1+random.IntN(rows), 1+random.IntN(cols))
		area := term.Rect{X: random.IntN(9), Y: random.IntN(9), W: 4 + random.IntN(80), H: 3 + random.IntN(28)}
		view := View{WholeCells: random.IntN(2) == 0}
		view.Draw(c, openFloor(rows, cols, head), area)
		scales[view.scale] = true
		if !view.shows(head) {
			t.Fatalf("%dx%d in %v: %v is out of view", rows, cols, area, head)
		}
		for at := range view.cells() {
			want := at
			if view.IsTiny() { // two cells share a character
				want.Row -= (at.Row - 1 - view.top) % 2
			}
			got, inView := view.CellAt(view.Position(at))
			if got != want || !inView {
				t.Fatalf("%dx%d in %v at scale %d: %v gives %v, %v", rows, cols, area, view.scale, at, got, inView)
			}
		}
	}
	if len(scales) != largestScale {
		t.Errorf("only these scales were tried: %v", scales)
	}
}

func TestTheEditorScrollsNoFurtherThanItMust(t *testing.T) {
	c, _ := newScreen(t, rich, 12, 7) // five cells each way
	view := View{WholeCells: true}
	for _, step := range []struct{ cursor, topLeft game.Cell }{
		{cell(5, 5), cell(1, 1)},
		{cell(6, 9), cell(2, 5)},
		{cell(2, 5), cell(2, 5)},
		{cell(1, 4), cell(1, 4)},
	} {
		view.Draw(c, openFloor(20, 20, step.cursor), c.Window)
		got, _ := view.CellAt(1, 1)
		if got != step.topLeft {
			t.Errorf("with the cursor at %v the view starts at %v, not %v", step.cursor, got, step.topLeft)
		}
	}
	got, inView := view.CellAt(0, 0)
	if got != cell(0, 3) || inView {
		t.Errorf("the frame's corner is %v, %v", got, inView)
	}
}

func TestNothingIsDrawnOutsideTheArea(t *testing.T) {
	c, _ := newScreen(t, colourless, 40, 20)
	picture := duel(t, yard())
	picture.Cursors = []game.Cell{cell(1, 1), cell(4, 7)}
	picture.Marks = picture.Cursors
	picture.Cycle = ring
	for size := range 30 * 12 {
		for _, view := range []View{{}, {WholeCells: true}, {Whole: true}} {
			area := term.Rect{X: 3, Y: 3, W: size % 30, H: size / 30}
			c.Begin()
			view.Draw(c, &picture, area)
			checkBlankAround(t, c, area)
		}
	}
}

func checkBlankAround(t *testing.T, c Canvas, area term.Rect) {
	t.Helper()
	for y := range c.Window.H {
		for x := range c.Window.W {
			glyph, _, _, _ := c.GetContent(x, y)
			if glyph != ' ' && !area.Holds(x, y) {
				t.Fatalf("%q is at %d,%d, outside %v", glyph, x, y, area)
			}
		}
	}
}

func TestAScrollingViewShowsWhatLiesAheadOfTheHead(t *testing.T) {
	const side, ahead = 100, 3
	c, _ := newScreen(t, rich, 18, 10) // sixteen cells each way
	var view View
	look := func(head, next game.Cell) {
		view.Draw(c, openFloor(side, side, head), c.Window)
		if !view.shows(next) {
			t.Fatalf("with the head at %v, %v is out of view", head, next)
		}
	}
	for i := 1; i+ahead <= side; i++ {
		look(cell(i, i), cell(i+ahead, i+ahead))
	}
	for i := side; i > ahead; i-- {
		look(cell(i, i), cell(i-ahead, i-ahead))
	}
}

func TestTheRangeIsWholeOrGivesWayToAPointer(t *testing.T) {
	const side, width = 200, 80
	whole := regexp.MustCompile(` rows \d+-\d+, columns \d+-\d+ of 200x200 `)
	for col := 1; col <= side; col++ {
		c, _ := newScreen(t, rich, width, 20)
		picture := openFloor(side, side, cell(side/2, side/2))
		picture.Apples = slices.Values([]game.Cell{cell(1, col)})
		var view View
		view.Draw(c, picture, c.Window)
		top := make([]rune, width)
		for x := range top {
			top[x], _, _, _ = c.GetContent(x, 0)
		}
		x, _ := view.Position(cell(1, col))
		isWhole, isGone := whole.MatchString(string(top)), !strings.ContainsAny(string(top), "0123456789")
		if isNearACorner := x < 10 || x >= width-10; top[x] != '▲' || !isWhole && (!isGone || isNearACorner) {
			t.Fatalf("with an apple in column %d, the frame is %q", col, string(top))
		}
	}
}
