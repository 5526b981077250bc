package levels

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels/internal/raster"
)

// The board to which a picture is scaled, unless the options give one.
const (
	pictureRows = 18
	pictureCols = 30
)

func (o Options) readPicture(s source, kind string, r io.Reader) ([]Entry, error) {
	if o.Case > 1 {
		return nil, s.errorf(0, "there is no case %d; a picture has 1 case", o.Case)
	}
	decoded, err := s.decodePicture(kind, r)
	if err != nil {
		return nil, err
	}
	entry, err := o.pictureEntry(s, raster.New(decoded.image))
	if err != nil {
		return nil, err
	}
	if decoded.hasMoreFrames {
		entry.Assumed += "; an animated GIF gives its first frame"
	}
	entry.File = s.name
	entry.Line = 1
	entry.Format = formatPicture
	entry.Level.Name = s.title()
	chooseStart(&entry.Level)
	if _, err := game.New(entry.Level, 0); err != nil {
		return nil, s.errorf(0, "the picture leaves the snake no room to move; try --invert, or a larger --size")
	}
	return []Entry{entry}, nil
}

func (o Options) pictureEntry(s source, picture raster.Picture) (Entry, error) {
	maze, isMaze := picture.Maze()
	// What is only likely to be a maze can still be scaled.
	if isMaze && (maze.IsStrict || o.Rows == 0 && o.Cols == 0) {
		return o.mazeEntry(s, maze)
	}
	shape, isDrawn := picture.Shape()
	if !isDrawn {
		return Entry{}, s.errorf(0, "the picture is blank; it needs a shape or a maze that stands out from its ground")
	}
	return o.shapeEntry(s, shape)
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
		assumed += "; --size scales it as a shape"
	}
	entry := Entry{Level: levelOf(maze.Floor, !o.Invert), Assumed: assumed}
	if o.Rows != 0 && (o.Rows != rows || o.Cols != cols) {
		entry.warn(s.errorf(0, "--size is passed over, as a maze keeps its own cells"))
	}
	return entry, nil
}

func (o Options) shapeEntry(s source, shape raster.Shape) (Entry, error) {
	rows, cols := cmp.Or(o.Rows, pictureRows), cmp.Or(o.Cols, pictureCols)
	if min(rows, cols) < 1 || max(rows, cols) > game.MaxSide {
		return Entry{}, s.errorf(0, "the board is %dx%d; each side must be from 1 to %d", rows, cols, game.MaxSide)
	}
	board := shape.Fit(cols, rows, o.Invert)
	said := []string{floorOf(shape.Ground, o.Invert) + " is floor", fmt.Sprintf("scaled to %dx%d", rows, cols)}
	if board.Parts > 1 {
		said = append(said, readable.Count(board.Parts, "part")+" joined")
	}
	if shape.Specks > 0 {
		said = append(said, readable.Count(shape.Specks, "speck")+" dropped")
	}
	assumed := strings.Join(said, ", ") + "; --invert and --size change that"
	return Entry{Level: levelOf(board.Floor, true), Assumed: assumed}, nil
}

// floorOf says what in a picture became the floor.
func floorOf(ground raster.Ground, invert bool) string {
	grounds := map[raster.Ground]string{
		raster.LightGround:       "light ground",
		raster.DarkGround:        "dark ground",
		raster.TransparentGround: "transparent ground",
	}
	switch {
	case ground == raster.NoGround && invert:
		return "what is dark"
	case ground == raster.NoGround:
		return "what is light"
	case invert:
		return "the " + grounds[ground]
	}
	return "the shape on a " + grounds[ground]
}

// levelOf has a wall at each cell whose flag is not the floor's.
func levelOf(cells raster.Bitmap, floor bool) game.Level {
	level := game.Level{Rows: cells.Height, Cols: cells.Width}
	for y := range cells.Height {
		for x := range cells.Width {
			if cells.At(x, y) != floor {
				level.Walls = append(level.Walls, game.Cell{Row: y + 1, Col: x + 1})
			}
		}
	}
	return level
}
