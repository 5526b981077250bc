package board

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// text returns the characters of a part of the frame.
func text(c Canvas, r term.Rect) string {
	var all strings.Builder
	for y := range r.H {
		for x := range r.W {
			glyph, _, _, _ := c.GetContent(r.X+x, r.Y+y)
			all.WriteRune(glyph)
		}
		all.WriteByte('\n')
	}
	return all.String()
}

// A drawer draws a scene at one scale with no colour, and returns its characters.
type drawer func(scene.Scene) string

func atEveryScale(t *testing.T, check func(v *View, draw drawer)) {
	t.Helper()
	for _, display := range []Display{colourless, {ASCII: true}} {
		c, _ := newScreen(t, display, 130, 60)
		for scale := dotScale; scale <= largestScale; scale++ {
			view := View{isASCII: display.ASCII, scale: scale}
			if scale > dotScale && !view.allows(scale) {
				continue
			}
			check(&view, func(s scene.Scene) string {
				c.Begin()
				return text(c, view.Draw(c, &s, areaFor(view, &s, scale)))
			})
		}
	}
}

// oddBoard has a cycle through all of its 5x5 cells but the top right.
func oddBoard() scene.Scene {
	ways := []string{"DLDL.", "DUDUL", "DUDRU", "DULUL", "RRRRU"}
	picture := *openFloor(5, 5, cell(1, 1))
	picture.Snakes = nil
	picture.Cursors = nil
	picture.Cycle = func(at game.Cell) (game.Direction, bool) {
		if at.Row < 1 || at.Row > 5 || at.Col < 1 || at.Col > 5 {
			return 0, false
		}
		letter := rune(ways[at.Row-1][at.Col-1])
		return direction(letter), letter != '.'
	}
	return picture
}

func TestTheTwoSnakesDifferInTheirBodies(t *testing.T) {
	level := game.Level{Rows: 3, Cols: 9, Start: cell(2, 7), Length: 6, Judged: true}
	atEveryScale(t, func(v *View, draw drawer) {
		picture := play(t, level, "")
		first := strings.Split(draw(picture), "\n")
		picture.Snakes = []scene.Snake{scene.Start(cell(1, 9), game.Up), picture.Snakes[0]}
		second := strings.Split(draw(picture), "\n")
		from, y := v.Position(cell(2, 4))
		to, _ := v.Position(cell(2, 6))
		if slices.Equal([]rune(first[y])[from:to], []rune(second[y])[from:to]) {
			t.Errorf("at scale %d both snakes are\n%s", v.scale, first[y])
		}
	})
}

func TestTheCycleShowsItsDirection(t *testing.T) {
	atEveryScale(t, func(v *View, draw drawer) {
		picture := oddBoard()
		forward := picture.Cycle
		there := draw(picture)
		picture.Cycle = func(at game.Cell) (game.Direction, bool) {
			for d := range game.Direction(4) {
				way, ok := forward(at.Next(d))
				if ok && way == d.Opposite() {
					return d, true
				}
			}
			return 0, false
		}
		if draw(picture) == there {
			t.Errorf("at scale %d it is the same both ways round:\n%s", v.scale, there)
		}
	})
}

func TestOverlaysNeedNoColour(t *testing.T) {
	atEveryScale(t, func(v *View, draw drawer) {
		picture := oddBoard()
		picture.Snakes = []scene.Snake{scene.Start(cell(1, 1), game.Down)}
		plain := draw(picture)
		if !strings.ContainsAny(plain, `xX╳╲\`) {
			t.Errorf("at scale %d no cell is left out:\n%s", v.scale, plain)
		}
		picture.Path = []game.Cell{cell(2, 1), cell(3, 1), cell(4, 1)}
		if draw(picture) == plain {
			t.Errorf("at scale %d the path is lost in the cycle", v.scale)
		}
		picture = *openFloor(5, 5, cell(1, 1))
		plain = draw(picture)
		picture.Chessboard = true
		if draw(picture) == plain {
			t.Errorf("at scale %d there is no chessboard", v.scale)
		}
	})
}

func TestTheLegendNamesOnlyWhatIsThere(t *testing.T) {
	unfinished := oddBoard()
	unfinished.IsBuilding = true
	withPath := play(t, yard(), "")
	withPath.Path = []game.Cell{cell(2, 4)}
	c, _ := newScreen(t, rich, 30, 8)
	for want, picture := range map[string]scene.Scene{
		"":                       *openFloor(5, 5, cell(1, 1)),
		"─▸─ cycle   ╳ left out": oddBoard(),
		"─▸─ cycle":              unfinished,
		"━►━ path   o bare":      withPath,
	} {
		var view View
		c.Begin()
		view.Draw(c, &picture, areaFor(view, &picture, glyphScale))
		DrawLegendLine(c, c.Window.Line(-1), view.Legend(c, &picture))
		got := strings.TrimSpace(text(c, c.Window.Line(-1)))
		if got != want {
			t.Errorf("the legend is %q, not %q", got, want)
		}
	}
}

func TestALegendKeepsToItsPlace(t *testing.T) {
	entries := []Entry{{Swatch: "->-", Word: "cycle"}, {Swatch: "X", Word: "left out"}, {Swatch: ",,", Word: "bare"}}
	c, _ := newScreen(t, ascii, 13, 4)
	DrawLegendLine(c, c.Window.Line(0), entries)
	DrawLegendColumn(c, c.Window.Rows(1, 1), entries)
	want := "  ->- cycle  \n->- cycle    \nX   left out \n             \n"
	got := text(c, c.Window)
	if got != want {
		t.Errorf("the legends are\n%s", got)
	}
}

func TestAHugeBoardIsShownWholeFromSamples(t *testing.T) {
	level := game.Level{Rows: 2000, Cols: 1999, Start: cell(2000, 1990), Length: 1500, Judged: true}
	level.Things = game.Lay(game.Apple, cell(777, 333))
	picture := play(t, level, "")
	content := picture.Content
	looks := 0
	picture.Content = func(at game.Cell) game.Content {
		looks++
		return content(at)
	}
	c, _ := newScreen(t, colourless, 80, 24)
	view := View{Whole: true}
	got := text(c, view.Draw(c, &picture, c.Window))
	if !strings.Contains(got, "▄▄▄▄▄▄▄▄▶") || !strings.ContainsAny(got, "°o") {
		t.Errorf("the snake or the apple is lost:\n%s", got)
	}
	if looks > 4*80*24 {
		t.Errorf("%d cells were looked at", looks)
	}
}
