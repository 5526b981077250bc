package raster

import (
	"image"
	"math"
	"slices"
)

// A Maze is a picture that is drawn in cells.
type Maze struct {
	Light Bitmap // a flag for each cell
	// IsStrict says that posts and rooms alternate, which no other drawing does by chance.
	IsStrict      bool
	HasLightWalls bool // to judge by its outline

	outline   float64 // the share of the outer ring that is wall
	wholeness float64 // the share of the floor that is in its largest room
}

// Maze returns the picture's cells, if it is a maze or the plan of a level.
func (p Picture) Maze() (Maze, bool) {
	// Black and white come first, so that a coloured start or solution is floor.
	readings := []struct {
		tone    measure
		isLight bool
	}{{blackness, false}, {whiteness, true}, {darkness, false}, {brightness, true}}
	var best *Maze
	for _, reading := range readings {
		for _, maze := range mazesIn(p.tones(reading.tone)) {
			maze.HasLightWalls = reading.isLight
			if reading.isLight {
				maze.Light.invert()
			}
			if best == nil || maze.isLikelierThan(*best) {
				best = &maze
			}
		}
		if reading.isLight && best != nil && best.IsStrict && best.isOutlined() && !best.HasLightWalls {
			break
		}
	}
	if best == nil {
		return Maze{}, false
	}
	return *best, true
}

func (m Maze) isLikelierThan(other Maze) bool {
	switch {
	case m.IsStrict != other.IsStrict:
		return m.IsStrict
	case !m.isOutlined():
		return false
	case m.outline+m.wholeness != other.outline+other.wholeness:
		// A maze's walls, taken for corridors, are a maze too, but a worse one.
		return m.outline+m.wholeness > other.outline+other.wholeness
	}
	// The larger has taken a margin for a wall.
	return m.IsStrict && m.Light.Width < other.Light.Width && m.Light.Height < other.Light.Height
}

func (m Maze) isOutlined() bool { return m.outline > 0.75 }

// newMaze takes a bitmap of the floor.
func newMaze(floor Bitmap) Maze {
	rooms, _ := floor.parts(sides)
	return Maze{
		Light:     floor,
		IsStrict:  alternates(floor),
		outline:   1 - floor.rimShare(),
		wholeness: float64(largest(rooms).size) / float64(max(1, floor.count())),
	}
}

// mazesIn returns the ways to read high tones as the walls of a maze.
func mazesIn(t *tones) (mazes []Maze) {
	paper, wall := t.split()
	if wall-paper < minContrast {
		return nil
	}
	// A hairline that falls between two pixels is pale in both, so it has a threshold of its own.
	for _, threshold := range [...]int{(paper + wall) / 2, (3*paper + wall) / 4} {
		ink := t.above(threshold)
		// The second box leaves out a caption, or arrows beside the doors.
		for _, box := range slices.Compact([]image.Rectangle{ink.box(0), ink.box(0.5)}) {
			mazes = append(mazes, mazesInBox(ink, box)...)
		}
		if slices.ContainsFunc(mazes, isStrict) {
			break
		}
	}
	return mazes
}

func mazesInBox(ink Bitmap, box image.Rectangle) (mazes []Maze) {
	if box.Empty() {
		return nil
	}
	across, down := axes(ink, box)
	try := func(xs, ys []float64) {
		// Anything fits cells of a few pixels, but only a maze has edges all over.
		pitch := (xs[len(xs)-2] - xs[1]) / float64(len(xs)-3)
		edgesPerCell := (across.total() + down.total()) / pitch / float64((len(xs)-1)*(len(ys)-1))
		if pitch < 4 && edgesPerCell < 0.4 {
			return
		}
		floor, mixed := sample(ink, xs, ys)
		maze := newMaze(floor)
		if 20*mixed <= len(floor.on) && maze.isCredible() && (maze.IsStrict || areSquare(xs, ys, pitch)) {
			mazes = append(mazes, maze)
		}
	}
	for _, f := range focuses {
		xs, ys := across.borders(f), down.borders(f)
		if xs == nil || ys == nil || max(len(xs), len(ys)) > maxCells {
			continue
		}
		// At a pixel to the cell, two rows that are alike would pass for one that was rounded up.
		if f.strays == 0 && 4*len(xs) > 3*box.Dx() && (len(xs) <= box.Dx() || len(ys) <= box.Dy()) {
			try(across.pixelBorders(), down.pixelBorders())
		}
		try(xs, ys)
		// A looser focus could only lose a faint cut.
		if slices.ContainsFunc(mazes, isStrict) {
			break
		}
	}
	return mazes
}

func isStrict(m Maze) bool { return m.IsStrict }

// areSquare reports whether all cells, the outermost too, are about as wide and as high as the pitch.
// Those of block letters on a wide ground are not.
func areSquare(xs, ys []float64, pitch float64) bool {
	for _, borders := range [...][]float64{xs, ys} {
		for i := 1; i < len(borders); i++ {
			if math.Abs(borders[i]-borders[i-1]-pitch) > 1+pitch/5 {
				return false
			}
		}
	}
	return true
}

// sample returns the cells that have little ink, and counts those that are neither bare nor full.
func sample(ink Bitmap, xs, ys []float64) (floor Bitmap, mixed int) {
	floor = newBitmap(len(xs)-1, len(ys)-1)
	for y := range floor.Height {
		top, bottom := core(ys[y], ys[y+1])
		for x := range floor.Width {
			left, right := core(xs[x], xs[x+1])
			cell := image.Rect(left, top, right, bottom)
			inked := ink.countIn(cell)
			floor.set(x, y, 2*inked < area(cell))
			if 4*inked > area(cell) && 4*inked < 3*area(cell) {
				mixed++
			}
		}
	}
	return floor, mixed
}

// core returns the pixels that lie wholly in a cell: at least one.
func core(from, to float64) (first, end int) {
	first = min(int(math.Ceil(from)), int((from+to)/2))
	return first, max(first+1, int(to))
}

// alternates reports whether nearly all of every other cell of every other row is wall, and those between are rooms.
func alternates(floor Bitmap) bool {
	var open, all [2][2]int
	for y := range floor.Height {
		for x, on := range floor.row(y) {
			all[y%2][x%2]++
			if on {
				open[y%2][x%2]++
			}
		}
	}
	for y := range 2 {
		for x := range 2 {
			if 10*open[y][x] <= all[y][x] && 10*open[1-y][1-x] >= 9*all[1-y][1-x] {
				return true
			}
		}
	}
	return false
}

// isCredible tells a maze from a shape that happens to be square-cut.
func (m Maze) isCredible() bool {
	floor := m.Light
	side := min(floor.Width, floor.Height)
	switch {
	case side < 7 && countHoles(floor) > 0: // a frame, or a letter
		return false
	case m.IsStrict && !m.isOutlined() && side < 7:
		return false
	case !m.IsStrict && (!m.isOutlined() || side < 8):
		return false
	}
	return m.wholeness >= 0.5
}
