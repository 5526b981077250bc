package raster

import "image"

// A Maze is a picture that is drawn in cells.
type Maze struct {
	Floor Bitmap // a flag for each cell
	// IsStrict says that posts and rooms alternate, which no other drawing does by chance.
	IsStrict      bool
	HasLightWalls bool

	outline   float64 // the share of the outer ring that is wall, or one of two doors
	wholeness float64 // the share of the floor that is in its largest room
	bareness  float64 // the share of its pixels that are not ink
}

// A reading takes the high tones of some measure for walls.
type reading struct {
	tone    measure
	isLight bool
}

// Black and white come first, so that a coloured start or solution is floor.
var readings = []reading{{blackness, false}, {whiteness, true}, {darkness, false}, {brightness, true}}

// FindMaze returns an image's cells, if it is a maze or the plan of a level.
func FindMaze(img image.Image) (best Maze, found bool) {
	p := newPicture(img)
	for _, r := range readings {
		for _, maze := range r.mazesIn(p) {
			if !found || maze.isLikelierThan(best) {
				best, found = maze, true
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

// newMaze returns false if many cells are mixed, or for a shape that only happens to be square-cut.
func newMaze(floor Bitmap, mixed int) (Maze, bool) {
	side := min(floor.Width, floor.Height)
	if side < leastCells || 20*mixed > len(floor.on) {
		return Maze{}, false
	}
	const doors = 2
	gaps := floor.Count() - floor.countIn(floor.bounds().Inset(1)) - doors
	m := Maze{
		Floor:     floor,
		IsStrict:  alternates(floor),
		outline:   1 - float64(max(gaps, 0))/float64(2*(floor.Width+floor.Height)),
		wholeness: float64(floor.LargestRoom().Count()) / float64(max(1, floor.Count())),
	}
	isPlan := side > leastCells && m.outline > 0.8 && 5*floor.Count() >= len(floor.on)
	return m, m.wholeness >= 0.5 && (m.IsStrict || isPlan)
}

// mazesIn returns the ways to read a picture, with the more trusted first. It stops at one that is flawless.
func (r reading) mazesIn(p picture) (mazes []Maze) {
	paper, wall := p.split(r.tone)
	if wall-paper < minContrast {
		return nil
	}
	// A hairline that falls between two pixels is pale in both, so the lower threshold comes first.
	for _, threshold := range [...]int{(3*paper + wall) / 4, (paper + wall) / 2} {
		ink, hasLines := p.above(r.tone, threshold).straightened()
		if !hasLines {
			continue
		}
		for _, box := range mazeBoxes(ink) {
			for _, maze := range mazesFilling(ink.cropped(box)) {
				maze.HasLightWalls, maze.bareness = r.isLight, 1-ink.share(box)
				switch {
				case maze.isFlawless():
					return append(mazes, maze)
				case !r.isLight || box.In(ink.bounds().Inset(1)): // what is light up to the picture's edge is paper
					mazes = append(mazes, maze)
				}
			}
		}
	}
	return mazes
}

// mazesFilling reads the whole of a bitmap as square cells and, unless those alternate, as lines.
func mazesFilling(ink Bitmap) (mazes []Maze) {
	turned := ink.transposed()
	if maze, ok := newMaze(latticeCells(ink, turned)); ok && maze.IsStrict {
		return []Maze{maze}
	} else if ok {
		mazes = append(mazes, maze)
	}
	if maze, ok := newMaze(lineCells(ink, turned)); ok && maze.IsStrict {
		mazes = append(mazes, maze)
	}
	return mazes
}

// alternates reports whether nearly all of every other cell of every other row is wall, and those between are rooms.
func alternates(floor Bitmap) bool {
	var open, all [2][2]int
	// The last row and column do not count, as a picture that is clipped has lost their posts.
	for y := range floor.Height - 1 {
		for x, on := range floor.row(y)[:floor.Width-1] {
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
