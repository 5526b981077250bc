package levels_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/levels"
)

// carvedMaze returns the rows of a maze of so many rooms, with a door at the top and one at the bottom.
func carvedMaze(random *rand.Rand, rows, cols int) []string {
	grid := make([][]byte, 2*rows+1)
	for y := range grid {
		grid[y] = bytes.Repeat([]byte("#"), 2*cols+1)
	}
	var carve func(at image.Point)
	carve = func(at image.Point) {
		grid[at.Y][at.X] = '.'
		for _, i := range random.Perm(4) {
			step := []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}[i]
			next := at.Add(step.Mul(2))
			if next.In(image.Rect(0, 0, 2*cols, 2*rows)) && grid[next.Y][next.X] == '#' {
				grid[at.Y+step.Y][at.X+step.X] = '.'
				carve(next)
			}
		}
	}
	carve(image.Pt(1, 1))
	grid[0][1] = '.'
	grid[2*rows][2*cols-1] = '.'
	return strings.Split(string(bytes.Join(grid, []byte("\n"))), "\n")
}

// A mazeStyle has its widths in pixels.
type mazeStyle struct {
	wall, corridor float64
	margin         int
	ink, paper     color.Color
}

func (s mazeStyle) cell(x, y int) image.Rectangle {
	edge := func(i int) int { return s.margin + int(float64((i+1)/2)*s.wall+float64(i/2)*s.corridor+0.5) }
	return image.Rect(edge(x), edge(y), edge(x+1), edge(y+1))
}

func (s mazeStyle) draw(maze []string) *image.NRGBA {
	last := s.cell(len(maze[0])-1, len(maze)-1)
	img := canvas(last.Max.X+s.margin, last.Max.Y+s.margin, s.paper)
	for y, row := range maze {
		for x, mark := range row {
			if mark == '#' {
				paint(img, s.cell(x, y), s.ink)
			}
		}
	}
	return img
}

func canvas(width, height int, ground color.Color) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	paint(img, img.Rect, ground)
	return img
}

func paint(img draw.Image, box image.Rectangle, c color.Color) {
	draw.Draw(img, box, image.NewUniform(c), image.Point{}, draw.Src)
}

func TestAnyMazePictureReadsBack(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		maze := carvedMaze(random, 4+random.IntN(9), 4+random.IntN(9))
		style := mazeStyle{wall: 1 + float64(random.IntN(6)), ink: color.Black, paper: color.White}
		style.wall += random.Float64() * float64(random.IntN(2))
		style.corridor = style.wall + 12*random.Float64()*float64(random.IntN(2))
		style.margin = random.IntN(2) * random.IntN(30)
		got := pictureMap(readPicture(t, levels.Options{}, asPNG(t, style.draw(maze))))
		if got != strings.Join(maze, "\n") {
			t.Errorf("seed %d, %+v:\n%s\nreads as\n%s", seed, style, strings.Join(maze, "\n"), got)
		}
	}
}

func TestMazePicturesInOtherStyles(t *testing.T) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 9, 12)
	thin := mazeStyle{2, 13.4, 20, color.Black, color.White}
	solved := thin.draw(maze)
	paint(solved, thin.cell(1, 0).Union(thin.cell(1, 1)).Inset(2), color.RGBA{0, 128, 0, 255})
	paint(solved, thin.cell(23, 17), color.RGBA{255, 0, 0, 255})
	paint(solved, image.Rect(40, 3, 70, 12), color.Black) // a caption
	var lossy bytes.Buffer
	if err := jpeg.Encode(&lossy, solved, &jpeg.Options{Quality: 30}); err != nil {
		t.Fatal(err)
	}
	blue := mazeStyle{5, 5, 9, color.RGBA{0, 0, 255, 255}, color.White}
	cutOut := mazeStyle{3, 8, 4, color.Black, color.Transparent}
	negative := mazeStyle{3, 8, 14, color.White, color.Black}
	for name, file := range map[string][]byte{
		"marked":   asPNG(t, solved),
		"lossy":    lossy.Bytes(),
		"blue":     asPNG(t, blue.draw(maze)),
		"cut out":  asPNG(t, cutOut.draw(maze)),
		"negative": asPNG(t, negative.draw(maze)),
	} {
		got := pictureMap(readPicture(t, levels.Options{}, file))
		if got != strings.Join(maze, "\n") {
			t.Errorf("%s reads as\n%s", name, got)
		}
	}
}

func TestAClippedMazeKeepsItsOuterRooms(t *testing.T) {
	style := mazeStyle{wall: 2, corridor: 18, ink: color.Black, paper: color.White}
	for rooms := 6; rooms < 30; rooms++ {
		maze, last := carvedMaze(rand.New(rand.NewPCG(1, 0)), rooms, rooms), 2*rooms
		img := style.draw(maze)
		// The picture ends just short of the right and the bottom wall.
		clipped := img.SubImage(image.Rectangle{Max: style.cell(last, last).Min})
		got := strings.Split(pictureMap(readPicture(t, levels.Options{}, asPNG(t, clipped))), "\n")
		isSame := func(a, b string) bool { return len(a) == len(b) && a[:last] == b[:last] }
		if len(got) != len(maze) || !slices.EqualFunc(got[:last], maze[:last], isSame) {
			t.Errorf("%s\nreads as\n%s", strings.Join(maze, "\n"), strings.Join(got, "\n"))
		}
	}
}

func TestPictureOfAPlanKeepsItsRooms(t *testing.T) {
	plan := []string{
		"############",
		"#..........#",
		"#..###.....#",
		"#..........#",
		"#..........#",
		"#......##..#",
		"#......##..#",
		"#..........#",
		"############",
	}
	file := asPNG(t, mazeStyle{9, 9, 5, color.Black, color.White}.draw(plan))
	got := pictureMap(readPicture(t, levels.Options{}, file))
	if got != strings.Join(plan, "\n") {
		t.Errorf("it reads as\n%s", got)
	}
}

func BenchmarkMazePicture(b *testing.B) {
	maze := carvedMaze(rand.New(rand.NewPCG(1, 0)), 250, 250)
	file := asPNG(b, mazeStyle{2, 14, 10, color.Black, color.White}.draw(maze))
	for b.Loop() {
		readPicture(b, levels.Options{}, file)
	}
}

func TestASizeThatAMazeIgnoresIsWarnedOf(t *testing.T) {
	style := mazeStyle{wall: 10, corridor: 10, ink: color.Black, paper: color.White}
	file := asPNG(t, style.draw(carvedMaze(rand.New(rand.NewPCG(1, 2)), 10, 15)))
	got := readPicture(t, levels.Options{Rows: 9, Cols: 9}, file)
	if got.Level.Rows != 21 || !warns(got, "--size is passed over") {
		t.Errorf("got %d rows, %v", got.Level.Rows, got.Warnings)
	}
}
