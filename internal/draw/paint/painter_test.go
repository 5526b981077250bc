package paint_test

import (
	"bytes"
	"image"
	"slices"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/draw/scene"
)

var garden = looks.PaletteOf("garden", 256, false)

// midGame returns the cycle pilot's game on 18x30 at a length.
func midGame(t testing.TB, length int) (*game.Game, *autopilot.Cycle) {
	g, err := game.New(game.Level{Rows: 18, Cols: 30}, 1)
	if err != nil {
		t.Fatal(err)
	}
	pilot, err := autopilot.NewCycle(&g.Board)
	if err != nil {
		t.Fatal(err)
	}
	for g.Length() < length {
		g.Run(pilot, 1)
	}
	return g, pilot
}

func step(g *game.Game, pilot game.Pilot) scene.Scene {
	tail := g.Segment(g.Length() - 1)
	g.Run(pilot, 1)
	picture := scene.Of(&g.Board)
	picture.Snakes[0].FormerTail = tail
	return picture
}

func pixels(picture scene.Scene, size int) []uint8 {
	return paint.NewPainter(garden, size).Paint(&picture).Pix
}

func TestXtermColours(t *testing.T) {
	colours := map[int]string{1: "#cd0000", 16: "#000000", 77: "#5fd75f", 231: "#ffffff", 233: "#121212"}
	for number, want := range colours {
		if got := paint.Hex(looks.RGB(number)); got != want {
			t.Errorf("colour %d is %s, want %s", number, got, want)
		}
	}
}

func TestEveryPaletteLeavesRoomForTransparency(t *testing.T) {
	for _, theme := range looks.Themes() {
		colours := paint.NewPainter(looks.PaletteOf(theme, 256, false), 20).Colours()
		if len(colours) > 255 {
			t.Errorf("%s has %d colours", theme, len(colours))
		}
	}
}

func TestEveryOverlayIsSeen(t *testing.T) {
	g, pilot := midGame(t, 12)
	free := game.Cell{Row: 1, Col: 1}
	for g.At(free) != game.Floor {
		free.Col++
	}
	changes := map[string]struct {
		leastSize int
		apply     func(*scene.Scene)
	}{
		"ghost":      {1, func(s *scene.Scene) { s.Ghost = scene.Start(free, game.Up) }},
		"bonus":      {1, func(s *scene.Scene) { s.Things = append(s.Things, scene.Thing{Kind: scene.Bonus, At: free}) }},
		"path":       {1, func(s *scene.Scene) { s.Path = []game.Cell{free} }},
		"marks":      {1, func(s *scene.Scene) { s.Marks = []game.Cell{free} }},
		"cursors":    {1, func(s *scene.Scene) { s.Cursors = []game.Cell{free} }},
		"chessboard": {1, func(s *scene.Scene) { s.Chessboard = true }},
		"crash":      {1, func(s *scene.Scene) { s.Snakes[0].HasCrashed = true }},
		"rival":      {1, func(s *scene.Scene) { s.Snakes = append(s.Snakes, scene.Start(free, game.Up)) }},
		"fade":       {1, func(s *scene.Scene) { s.Effect = scene.Fade }},
		"shine":      {1, func(s *scene.Scene) { s.Effect = scene.Shine }},
		"gulp":       {1, func(s *scene.Scene) { s.Effect = scene.Gulp }},
		"cycle":      {4, func(s *scene.Scene) { s.Cycle = pilot.Direction }},
		"swallow":    {4, func(s *scene.Scene) { s.Snakes[0].Swallows = []int{4} }},
		"gaze":       {8, func(s *scene.Scene) { s.Apples = slices.Values([]game.Cell{g.Segment(3)}) }},
	}
	for name, change := range changes {
		for _, size := range []int{change.leastSize, 20} {
			picture := scene.Of(&g.Board)
			picture.Apples = nil
			picture.Progress = 0.4
			before := pixels(picture, size)
			change.apply(&picture)
			if bytes.Equal(before, pixels(picture, size)) {
				t.Errorf("the %s is not drawn at size %d", name, size)
			}
		}
	}
}

func TestAMoveChangesOnlyTheEnds(t *testing.T) {
	const size = 10
	g, pilot := midGame(t, 100)
	before := pixels(step(g, pilot), size)
	after := pixels(step(g, pilot), size)
	for i := range before {
		at := game.Cell{Row: i/(30*size)/size + 1, Col: i%(30*size)/size + 1}
		segment, ok := g.SegmentAt(at)
		isFarFromHead := g.Distance(at, g.Head()) > 3
		if before[i] != after[i] && ok && isFarFromHead && segment < g.Length()-6 {
			t.Fatalf("segment %d changed", segment)
		}
	}
}

func TestAGlideStartsWhereTheLastOneEnded(t *testing.T) {
	const size = 20
	g, pilot := midGame(t, 9)
	var last []uint8
	for range 60 {
		picture := step(g, pilot)
		picture.Apples = nil
		picture.Lag = 1
		first := pixels(picture, size)
		ground := scene.Scene{Rows: picture.Rows, Cols: picture.Cols, Content: picture.Content}
		empty := pixels(ground, size)
		jumped := 0
		for i := range last {
			if (last[i] == empty[i]) != (first[i] == empty[i]) {
				jumped++
			}
		}
		if jumped > size*size/8 {
			t.Fatalf("%d pixels jump at second %d", jumped, g.Second())
		}
		picture.Lag = 0
		last = pixels(picture, size)
	}
}

func TestAPartIsAsInTheWhole(t *testing.T) {
	const size = 8
	g, pilot := midGame(t, 300)
	picture := step(g, pilot)
	picture.Cycle = pilot.Direction
	picture.Lag = 0.5
	whole := paint.NewPainter(garden, size).Paint(&picture)
	painter := paint.NewPainter(garden, size)
	for row := 0; row < 18; row += 6 {
		for col := 0; col < 30; col += 10 {
			frame := paint.Frame{First: game.Cell{Row: row + 1, Col: col + 1}, Page: image.Pt(10*size, 6*size), Width: 1}
			frame.Board.Max = frame.Page
			part := painter.PaintFrame(&picture, frame)
			for i, got := range part.Pix {
				at := image.Pt(col*size+i%part.Stride, row*size+i/part.Stride)
				if got != whole.ColorIndexAt(at.X, at.Y) {
					t.Fatalf("pixel %v differs", at)
				}
			}
		}
	}
}

func TestABumpOnTheBorderStaysOnThePage(t *testing.T) {
	const size, surround = 40, 10
	page := image.Rect(0, 0, 3*size+2*surround, 3*size+2*surround)
	frame := paint.Frame{First: game.Cell{Row: 1, Col: 1}, Board: page.Inset(surround), Page: page.Max, Width: 4}
	for d := range game.Direction(4) {
		g, _ := game.New(game.Level{Rows: 3, Cols: 3, Start: game.Cell{Row: 2, Col: 2}, Heading: d}, 1)
		g.Run(game.Follow(nil), 5)
		picture := scene.Of(&g.Board)
		painted := paint.NewPainter(garden, size).PaintFrame(&picture, frame)
		onSurround := 0
		for i, colour := range painted.Pix {
			at := image.Pt(i%painted.Stride, i/painted.Stride)
			switch {
			case colour == painted.Pix[0]:
			case !at.In(page.Inset(1)):
				t.Fatalf("going %v, the edge of the page cuts the crash at %v", d, at)
			case !at.In(frame.Board.Inset(-frame.Width)):
				onSurround++
			}
		}
		if onSurround == 0 {
			t.Errorf("going %v, the crash does not reach past the border", d)
		}
	}
}

func BenchmarkPaint(b *testing.B) {
	g, pilot := midGame(b, 270)
	picture := step(g, pilot)
	picture.Cycle = pilot.Direction
	picture.Lag = 0.4
	picture.Snakes[0].Swallows = []int{5, 20}
	painter := paint.NewPainter(garden, 20)
	for b.Loop() {
		painter.Paint(&picture)
	}
}
