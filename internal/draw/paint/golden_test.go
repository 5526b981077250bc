package paint_test

import (
	"bytes"
	"errors"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/draw/scene"
)

var update = flag.Bool("update", false, "write the golden images anew")

func cell(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }

// yard has a cell of every kind, and a snake that turns once. ~ is bare, and the corner is sealed off.
//
//	. . . . . . . # .
//	t o o o > . . . #
//	. . . . . . * . .
//	. # # . . . . . .
//	~ . . . . . . . .
func yard() game.Level {
	return game.Level{
		Rows: 5, Cols: 9, Start: cell(2, 5), Length: 5,
		Walls:  []game.Cell{cell(1, 8), cell(2, 9), cell(4, 2), cell(4, 3)},
		Bare:   []game.Cell{cell(5, 1)},
		Things: game.Lay(game.Apple, cell(3, 7)),
	}
}

// after returns the scene of a level after some moves, such as "RRD".
func after(t *testing.T, level game.Level, moves string) scene.Scene {
	g, err := game.New(level, 1)
	if err != nil {
		t.Fatal(err)
	}
	for _, letter := range moves {
		g.Step(game.Direction(strings.IndexRune("RDLU", letter)))
	}
	return scene.Of(&g.Board)
}

func withPortals(level game.Level) game.Level {
	level.Things = append(level.Things, game.Things{
		{Kind: game.Portal, At: cell(2, 6), To: cell(5, 4)},
		{At: cell(1, 2), To: cell(3, 2), Kind: game.OneWayPortal},
		{At: cell(1, 4), To: cell(4, 7), Kind: game.OneWayPortal},
		{At: cell(3, 4), To: cell(5, 9), Kind: game.OneWayPortal},
		{At: cell(4, 9), Kind: game.RandomPortal},
	}...)
	return level
}

// everyThing is a puzzle with all four of each. After RRRD the snake has passed two arrows, and pushed the box.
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

func duelScene(t *testing.T) scene.Scene {
	level := yard()
	level.RivalStart, level.RivalHeading = cell(5, 4), game.Left
	d, err := game.NewDuel(level, 1)
	if err != nil {
		t.Fatal(err)
	}
	d.Step([2]game.Direction{game.Down, game.Up})
	return scene.Of(d.Board(0))
}

func cycleScene(t *testing.T) scene.Scene {
	picture := after(t, game.Level{Rows: 5, Cols: 9, Things: game.Lay(game.Apple, cell(4, 6))}, "")
	cycle, err := autopilot.ConstructedCycle(5, 9)
	if err != nil {
		t.Fatal(err)
	}
	picture.Cycle = cycle
	picture.Path = []game.Cell{cell(2, 1), cell(3, 1)}
	return picture
}

// After a change that is meant, run this test with -update, and look at the images.
func TestThePainterPaintsWhatWasLookedAt(t *testing.T) {
	for _, theme := range looks.Themes()[1:] {
		picture := after(t, yard(), "D")
		picture.Things = append(picture.Things, scene.Thing{Kind: scene.Bonus, At: cell(5, 7)})
		checkImage(t, theme, theme, picture)
	}
	checkImage(t, "duel", "garden", duelScene(t))
	checkImage(t, "portals", "garden", after(t, withPortals(yard()), "RR"))
	checkImage(t, "things", "garden", after(t, everyThing(), "RRRD"))
	checkImage(t, "things-paper", "paper", after(t, everyThing(), "RRR"))
	checkImage(t, "cycle", "garden", cycleScene(t))
	checkImage(t, "crash", "garden", after(t, yard(), "DDLL"))
}

// checkImage paints a scene in full detail, with none, and as squares, one below the other.
func checkImage(t *testing.T, name, theme string, picture scene.Scene) {
	t.Helper()
	sheet := image.NewRGBA(image.Rect(0, 0, 32*picture.Cols, (32+6+3)*picture.Rows))
	top := 0
	for _, size := range []int{32, 6, 3} {
		painted := paint.NewPainter(looks.PaletteOf(theme, 256, false), size).Paint(&picture)
		draw.Draw(sheet, painted.Rect.Add(image.Pt(0, top)), painted, image.Point{}, draw.Src)
		top += painted.Rect.Dy()
	}
	path := filepath.Join("testdata", name+".png")
	if *update {
		var file bytes.Buffer
		if err := errors.Join(png.Encode(&file, sheet), os.WriteFile(path, file.Bytes(), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	data, _ := os.ReadFile(path)
	want, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(path, err)
	}
	// Another processor may round an edge's pixel the other way.
	const mostThatDiffer = 8
	if count := differences(sheet, want); count > mostThatDiffer {
		t.Errorf("%d pixels differ from %s; if that is meant, run the test with -update", count, path)
	}
}

func differences(got *image.RGBA, want image.Image) (count int) {
	for y := range got.Rect.Dy() {
		for x := range got.Rect.Dx() {
			if got.At(x, y) != color.RGBAModel.Convert(want.At(x, y)) {
				count++
			}
		}
	}
	return count
}
