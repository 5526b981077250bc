package raster

import (
	"image"
	"iter"
	"math"
	"slices"
)

// A Maze is a picture that is drawn in cells.
type Maze struct {
	Floor Bitmap // a flag for each cell
	// IsStrict says that posts and rooms alternate, which no other drawing does by chance.
	IsStrict      bool
	HasLightWalls bool

	outline   float64 // the share of the outer ring that is wall, or one of two doors
	wholeness float64 // the share of the floor that is in its largest room
	bareness  float64 // the share of its pixels that are not ink
	hasMargin bool    // it does not fill the picture
}

// Maze returns the picture's cells, if it is a maze or the plan of a level.
func (p Picture) Maze() (best Maze, found bool) {
	// Black and white come first, so that a coloured start or solution is floor.
	readings := []struct {
		tone    measure
		isLight bool
	}{{blackness, false}, {whiteness, true}, {darkness, false}, {brightness, true}}
	for _, reading := range readings {
		for maze := range mazesIn(p.tones(reading.tone)) {
			maze.HasLightWalls = reading.isLight
			// What is light up to the picture's edge is paper, unless it makes a flawless maze.
			if maze.HasLightWalls && !maze.hasMargin && !maze.isFlawless() {
				continue
			}
			if !found || maze.isLikelierThan(best) {
				best, found = maze, true
			}
			if maze.isFlawless() {
				break
			}
		}
		// Thick walls may be the corridors of a reading that is yet to come.
		if best.isFlawless() && best.bareness > 0.6 {
			break
		}
	}
	return best, found
}

// isLikelierThan compares readings of one picture. A maze's walls, taken for corridors, are a maze too, but a worse one.
func (m Maze) isLikelierThan(other Maze) bool {
	switch {
	case m.IsStrict != other.IsStrict:
		return m.IsStrict
	case m.isFlawless() && other.isFlawless():
		// The larger has taken a margin for a wall.
		return m.Floor.Width < other.Floor.Width && m.Floor.Height < other.Floor.Height
	}
	// Walls are more often thin than thick.
	return m.outline+m.wholeness+m.bareness/2 > other.outline+other.wholeness+other.bareness/2
}

func (m Maze) isFlawless() bool { return m.IsStrict && m.outline > 0.95 && m.wholeness > 0.95 }

func newMaze(floor Bitmap) Maze {
	rooms, _ := floor.parts(sides)
	doors := 2 / float64(2*(floor.Width+floor.Height))
	return Maze{
		Floor:     floor,
		IsStrict:  alternates(floor),
		outline:   min(1, 1-floor.rimShare()+doors),
		wholeness: float64(largest(rooms).size) / float64(max(1, floor.Count())),
	}
}

// mazesIn yields the ways to read high tones as the walls of a maze, with the more trusted first.
func mazesIn(t *tones) iter.Seq[Maze] {
	return func(yield func(Maze) bool) {
		paper, wall := t.split()
		if wall-paper < minContrast {
			return
		}
		// A hairline that falls between two pixels is pale in both, so the lower threshold comes first.
		for _, threshold := range [...]int{(3*paper + wall) / 4, (paper + wall) / 2} {
			ink, hasLines := t.above(threshold).straightened()
			if !hasLines {
				continue
			}
			for _, box := range mazeBoxes(ink) {
				for _, maze := range mazesFilling(ink.cropped(box)) {
					maze.bareness = 1 - ink.share(box)
					maze.hasMargin = box.In(ink.bounds().Inset(1))
					if !yield(maze) {
						return
					}
				}
			}
		}
	}
}

// mazesFilling reads the whole of a bitmap as square cells, and as lines.
func mazesFilling(ink Bitmap) (mazes []Maze) {
	add := func(floor Bitmap, mixed int, isSquare bool) {
		maze := newMaze(floor)
		if 20*mixed <= len(floor.on) && maze.isCredible() && (maze.IsStrict || isSquare) {
			mazes = append(mazes, maze)
		}
	}
	turned := ink.transposed()
	across, down := newAxis(ink), newAxis(turned)
	try := func(xs, ys []float64) {
		// Anything fits cells of a few pixels, but only a maze has edges all over.
		pitch := (xs[len(xs)-2] - xs[1]) / float64(len(xs)-3)
		edgesPerCell := (across.total() + down.total()) / pitch / float64((len(xs)-1)*(len(ys)-1))
		if pitch >= 4 || edgesPerCell >= 0.4 {
			floor, mixed := sample(ink, xs, ys)
			add(floor, mixed, areSquare(xs, ys, pitch))
		}
	}
	addSquares := func(f focus) {
		xs, ys := across.borders(f), down.borders(f)
		if xs == nil || ys == nil || max(len(xs), len(ys)) > maxCells {
			return
		}
		// At a pixel to the cell, two rows that are alike would pass for one that was rounded up.
		if f.strays == 0 && 4*len(xs) > 3*ink.Width && (len(xs) <= ink.Width || len(ys) <= ink.Height) {
			try(across.pixelBorders(), down.pixelBorders())
		}
		try(xs, ys)
	}
	// From the most exact way to the loosest, which could lose a faint cut.
	addSquares(focuses[0])
	if !slices.ContainsFunc(mazes, isStrict) {
		if floor, mixed, found := lineCells(ink, turned); found {
			add(floor, mixed, false)
		}
	}
	for _, f := range focuses[1:] {
		if !slices.ContainsFunc(mazes, isStrict) {
			addSquares(f)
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
	floor = NewBitmap(len(xs)-1, len(ys)-1)
	for y := range floor.Height {
		top, bottom := core(ys[y], ys[y+1])
		for x := range floor.Width {
			left, right := core(xs[x], xs[x+1])
			share := ink.share(image.Rect(left, top, right, bottom))
			floor.Set(x, y, share < 0.5)
			if share > 0.25 && share < 0.75 {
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
	side := min(m.Floor.Width, m.Floor.Height)
	if m.IsStrict {
		return side >= 7 && m.wholeness >= 0.5
	}
	return side >= 8 && m.wholeness >= 0.5 && m.outline > 0.8
}
