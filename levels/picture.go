package levels

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels/internal/raster"
)

func (s source) picture(o Options, kind string, data []byte) (entry Entry, err error) {
	img, hasMoreFrames, err := s.decodePicture(kind, data)
	if err != nil {
		return entry, err
	}
	maze, isMaze := raster.FindMaze(img)
	// What is only likely to be a maze can still be painted.
	if isMaze && (maze.IsStrict || o.Rows == 0 && o.Cols == 0) {
		entry, err = o.mazeEntry(s, maze)
	} else {
		entry, err = o.Mosaic(s.name, img)
	}
	entry.Assumed += when(hasMoreFrames, "; an animated GIF gives its first frame")
	return entry, err
}

func (o Options) mazeEntry(s source, maze raster.Maze) (Entry, error) {
	rows, cols := maze.Floor.Height, maze.Floor.Width
	if max(rows, cols) > game.MaxSide {
		return Entry{}, s.errorf(0, "the maze is %dx%d cells, above the limit of %d a side", rows, cols, game.MaxSide)
	}
	wall := "dark"
	if maze.HasLightWalls != o.Invert {
		wall = "light"
	}
	assumed := fmt.Sprintf("a maze of %dx%d cells, with %s as wall; --invert swaps wall and floor", rows, cols, wall)
	if !maze.IsStrict {
		assumed += "; --size paints it as a mosaic"
	}
	entry, err := s.pictureEntry(levelOf(maze.Floor, !o.Invert), assumed)
	if o.Rows != 0 && (o.Rows != rows || o.Cols != cols) {
		entry.warn(s.errorf(0, "--size is passed over, as a maze keeps its own cells"))
	}
	return entry, err
}

func (s source) pictureEntry(level game.Level, assumed string) (Entry, error) {
	level.Name = s.title()
	chooseStart(&level)
	if _, err := game.New(level, 0); err != nil {
		return Entry{}, s.errorf(0, "the picture leaves the snake no room to move; try --invert, or a larger --size")
	}
	return Entry{File: s.name, Line: 1, Format: formatPicture, Level: level, Assumed: assumed}, nil
}

// levelOf has a wall at each cell whose flag is not the floor's.
func levelOf(cells raster.Bitmap, floor bool) game.Level {
	level := game.Level{Rows: cells.Height, Cols: cells.Width}
	for at := range game.Cells(level.Rows, level.Cols) {
		if cells.At(at.Col-1, at.Row-1) != floor {
			level.Walls = append(level.Walls, at)
		}
	}
	return level
}
