package levels_test

import (
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"io"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"golang.org/x/image/vector"

	"github.com/snake/snake/levels"
)

// A pen draws a maze as strokes with smooth edges, as SVG and canvas do. Its lengths are in pixels.
type pen struct {
	width, spacing, margin float64
	unevenness             float64 // a room may differ from the spacing by this share
	degrees                float64
	endsMidPost            bool
	isLightOnDark          bool
	quality                int // of a JPEG, or 0 for a PNG
}

func randomPen(random *rand.Rand) pen {
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	p := pen{spacing: between(12, 30), margin: between(2, 25)}
	p.width = between(1, p.spacing/3)
	p.unevenness = 0.2 * float64(random.IntN(2))
	p.degrees = between(-2.5, 2.5) * float64(random.IntN(2))
	p.endsMidPost = random.IntN(2) == 0
	p.isLightOnDark = random.IntN(2) == 0
	p.quality = random.IntN(2) * (50 + random.IntN(45))
	return p
}

// lines returns where each line of walls lies, from 0.
func (p pen) lines(random *rand.Rand, cells int) []float64 {
	lines := []float64{0}
	for i := range cells / 2 {
		lines = append(lines, lines[i]+p.spacing*(1+p.unevenness*(2*random.Float64()-1)))
	}
	return lines
}

func (p pen) draw(random *rand.Rand, maze []string) *image.RGBA {
	xs, ys := p.lines(random, len(maze[0])), p.lines(random, len(maze))
	width, height := xs[len(xs)-1], ys[len(ys)-1]
	sin, cos := math.Sincos(p.degrees * math.Pi / 180)
	border := 2*p.margin + p.width + math.Abs(sin)*max(width, height)
	img := image.NewRGBA(image.Rect(0, 0, int(width+border), int(height+border)))
	turn := func(x, y float64) (float32, float32) {
		x, y = x-width/2, y-height/2
		return float32(x*cos - y*sin + (width+border)/2), float32(x*sin + y*cos + (height+border)/2)
	}
	strokes := vector.NewRasterizer(img.Rect.Dx(), img.Rect.Dy())
	for y, row := range maze {
		for x, mark := range row {
			if mark != '#' || x%2 == y%2 {
				continue
			}
			left, right := p.reach(xs, x)
			top, bottom := p.reach(ys, y)
			strokes.MoveTo(turn(left, top))
			strokes.LineTo(turn(right, top))
			strokes.LineTo(turn(right, bottom))
			strokes.LineTo(turn(left, bottom))
			strokes.ClosePath()
		}
	}
	var ink, paper color.Color = color.Gray{20}, color.Gray{245}
	if p.isLightOnDark {
		ink, paper = paper, ink
	}
	paint(img, img.Rect, paper)
	strokes.Draw(img, img.Rect, image.NewUniform(ink), image.Point{})
	return img
}

// reach returns where the stroke of a cell begins and ends, along one axis.
func (p pen) reach(lines []float64, cell int) (from, to float64) {
	from, to = lines[cell/2], lines[(cell+1)/2]
	if cell%2 == 1 && p.endsMidPost {
		return from, to
	}
	return from - p.width/2, to + p.width/2
}

func (p pen) save(t testing.TB, img image.Image) []byte {
	if p.quality == 0 {
		return asPNG(t, img)
	}
	encode := func(w io.Writer, img image.Image) error {
		return jpeg.Encode(w, img, &jpeg.Options{Quality: p.quality})
	}
	return encodePicture(t, encode, img)
}

func wantMaze(t *testing.T, style string, file []byte, maze []string) levels.Entry {
	t.Helper()
	entry := readPicture(t, levels.Options{}, file)
	if want := strings.Join(maze, "\n"); pictureMap(entry) != want {
		t.Errorf("%s: %s\n%s\nreads as\n%s", style, entry.Assumed, want, pictureMap(entry))
	}
	return entry
}

func TestMazesOfAnyPenReadBack(t *testing.T) {
	for seed := range uint64(80) {
		random := rand.New(rand.NewPCG(seed, 1))
		maze := carvedMaze(random, 5+random.IntN(9), 5+random.IntN(9))
		p := randomPen(random)
		entry := wantMaze(t, fmt.Sprintf("seed %d, %+v", seed, p), p.save(t, p.draw(random, maze)), maze)
		if strings.Contains(entry.Assumed, "light as wall") != p.isLightOnDark {
			t.Errorf("seed %d: %s", seed, entry.Assumed)
		}
	}
}

func TestWhatSurroundsAMazeIsLeftOut(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 12, 4)
	style := mazeStyle{2, 12, 40, color.Black, color.White}
	page := style.draw(maze).Rect
	for name, boxes := range map[string][]image.Rectangle{
		"toolbars": {image.Rect(0, 0, page.Dx(), 20), image.Rect(0, 0, 15, page.Dy())},
		"frame": {
			image.Rect(26, 26, page.Dx()-26, 28), image.Rect(26, page.Dy()-28, page.Dx()-26, page.Dy()-26),
			image.Rect(26, 26, 28, page.Dy()-26), image.Rect(page.Dx()-28, 26, page.Dx()-26, page.Dy()-26),
		},
	} {
		img := style.draw(maze)
		for _, box := range boxes {
			paint(img, box, color.Black)
		}
		entry := wantMaze(t, name, asPNG(t, img), maze)
		if !strings.HasSuffix(entry.Assumed, "with dark as wall; --invert swaps wall and floor") {
			t.Errorf("%s: %s", name, entry.Assumed)
		}
	}
}

func TestAMarginIsNoWall(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 6, 6)
	// With no doors, its walls would be good corridors.
	maze[0] = strings.Repeat("#", 13)
	maze[12] = maze[0]
	wantMaze(t, "dark", asPNG(t, mazeStyle{8, 5, 5, color.Black, color.White}.draw(maze)), maze)
	wantMaze(t, "light", asPNG(t, mazeStyle{8, 5, 5, color.White, color.Black}.draw(maze)), maze)
}

func TestInvertMakesLightWallsFloor(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 6, 6)
	file := asPNG(t, mazeStyle{2, 9, 5, color.White, color.Black}.draw(maze))
	entry := readPicture(t, levels.Options{Invert: true}, file)
	want := strings.NewReplacer("#", ".", ".", "#").Replace(strings.Join(maze, "\n"))
	if pictureMap(entry) != want || !strings.Contains(entry.Assumed, "dark as wall") {
		t.Errorf("%s\n%s", entry.Assumed, pictureMap(entry))
	}
}

func TestALineWithNoWallsIsFound(t *testing.T) {
	maze := []string{
		"#.#########",
		"#.....#...#",
		"###.###.#.#",
		"#.......#.#",
		"#.#######.#",
		"#.#...#...#",
		"#.###.#.###",
		"#.....#...#",
		"#########.#",
	}
	// The two rooms beside that line are narrower than the rest.
	xs := []int{0, 2, 22, 24, 39, 41, 56, 58, 78, 80, 100, 102}
	style := mazeStyle{wall: 2, corridor: 20}
	img := canvas(102, 90, color.White)
	for y, row := range maze {
		for x, mark := range row {
			if mark == '#' {
				cell := style.cell(x, y)
				paint(img, image.Rect(xs[x], cell.Min.Y, xs[x+1], cell.Max.Y), color.Black)
			}
		}
	}
	wantMaze(t, "uneven", asPNG(t, img), maze)
}

func TestAClippedMazeKeepsItsLastRooms(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 8, 8)
	img := mazeStyle{2, 12, 0, color.Black, color.White}.draw(maze)
	clipped := img.SubImage(image.Rect(0, 0, img.Rect.Dx()-2, img.Rect.Dy()))
	got := strings.Fields(pictureMap(readPicture(t, levels.Options{}, asPNG(t, clipped))))
	for y, row := range maze {
		if len(got) != len(maze) || got[y][:16] != row[:16] {
			t.Fatalf("it reads as\n%s", strings.Join(got, "\n"))
		}
	}
}

func TestPixelArtIsNoPlan(t *testing.T) {
	sprite := strings.Fields(`
		.....#...... .....##..... ...######... ..########.. .##########. .##########.
		.##########. .##########. .##########. ..########.. ..########.. ...##..##...`)
	entry := readPicture(t, levels.Options{}, asPNG(t, mazeStyle{8, 8, 0, color.Black, color.White}.draw(sprite)))
	if entry.Level.Mosaic == nil {
		t.Error(entry.Assumed)
	}
}

func TestPaleHairlinesAreWalls(t *testing.T) {
	// At this spacing some lines lie on a pixel, and others fall between two.
	p := pen{width: 1, spacing: 14.25, margin: 5}
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 0))
		maze := carvedMaze(random, 8, 8)
		wantMaze(t, fmt.Sprint("seed ", seed), p.save(t, p.draw(random, maze)), maze)
	}
}

func TestBlocksInAPlanAreNoLines(t *testing.T) {
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		cells := canvas(20, 16, color.Black)
		paint(cells, cells.Rect.Inset(1), color.White)
		for range 12 {
			block := image.Rect(0, 0, 1+random.IntN(3), 1+random.IntN(3))
			paint(cells, block.Add(image.Pt(random.IntN(20), random.IntN(16))), color.Black)
		}
		plan := make([]string, 16)
		for y := range plan {
			for x := range 20 {
				plan[y] += map[uint8]string{0: "#", 255: "."}[cells.NRGBAAt(x, y).R]
			}
		}
		wantMaze(t, fmt.Sprint("seed ", seed), asPNG(t, mazeStyle{6, 6, 7, color.Black, color.White}.draw(plan)), plan)
	}
}

func TestTwoCorridorsAreNoMaze(t *testing.T) {
	letter := strings.Fields("#.# #.# #.# #.# ### #.# #.# #.# #.#")
	entry := readPicture(t, levels.Options{}, asPNG(t, mazeStyle{9, 9, 9, color.Black, color.White}.draw(letter)))
	if entry.Level.Mosaic == nil {
		t.Error(entry.Assumed)
	}
}

func TestArrowsAtTheDoorsAreLeftOut(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 8, 8)
	style := mazeStyle{2, 20, 40, color.Black, color.White}
	img := style.draw(maze)
	top, bottom := style.cell(1, 0).Min, style.cell(15, 16).Min
	paint(img, image.Rect(9, -25, 11, 2).Add(top), color.Black)
	paint(img, image.Rect(9, 0, 11, 27).Add(bottom), color.Black)
	wantMaze(t, "arrows", asPNG(t, img), maze)
}

func TestAMazeNeedsNoOuterWall(t *testing.T) {
	var inner []string
	for _, row := range carvedMaze(rand.New(rand.NewPCG(1, 0)), 10, 10)[1:20] {
		inner = append(inner, row[1:20])
	}
	wantMaze(t, "no outer wall", asPNG(t, mazeStyle{6, 6, 0, color.Black, color.White}.draw(inner)), inner)
}
