package cli

import (
	"fmt"
	"io"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/levels"
)

// courseFlags choose a cycle that is found by a survey, and not constructed.
type courseFlags struct {
	wrap optional[bool]
	seed optional[uint64]
}

// survey returns a level with its edges as asked, and its longest cycle.
func (f courseFlags) survey(entry levels.Entry) (game.Level, *autopilot.Course, error) {
	level := entry.Level
	level.Rules.Wrap = f.wrap.or(level.Rules.Wrap)
	progress, erase := newSurveyProgress()
	course, err := autopilot.Survey(level, progress)
	erase()
	switch {
	case err != nil:
		return level, nil, inFile(entry, err)
	case course.Measures().Length == 0:
		return level, nil, &levels.Error{File: entry.File, Cause: "no cycle exists on this level"}
	case f.seed.value != nil:
		course = course.Shuffled(*f.seed.value)
	}
	return level, course, nil
}

func (f courseFlags) showOpen(out io.Writer, sides size, image *exportFlags, draw, ascii bool) error {
	if max(sides.rows, sides.cols) > game.MaxSide {
		return fmt.Errorf("%dx%d is too large for --seed; the limit is %d a side", sides.rows, sides.cols, game.MaxSide)
	}
	if _, err := autopilot.ConstructedCycle(sides.rows, sides.cols); err != nil {
		return err
	}
	return f.show(out, levels.Entry{Level: game.Level{Rows: sides.rows, Cols: sides.cols}}, image, draw, ascii)
}

// show exports, draws or prints the cycle of a level.
func (f courseFlags) show(out io.Writer, entry levels.Entry, image *exportFlags, draw, ascii bool) error {
	if err := image.check(entry); err != nil {
		return err
	}
	if err := checkDrawable(entry.Level.Rows, entry.Level.Cols); err != nil && draw {
		return err
	}
	level, course, err := f.survey(entry)
	switch {
	case err != nil:
		return err
	case image.on():
		note := cycleNote(course.Measures().Length)
		return image.writeStill(export.Still{Scene: lesson.LevelScene(level, course), Title: image.titleOf(entry), Note: note}, entry)
	case draw:
		fmt.Fprint(out, lesson.Draw(lesson.LevelScene(level, course), ascii))
	default:
		printCourse(out, level, course)
	}
	return nil
}

func printCourse(out io.Writer, level game.Level, course *autopilot.Course) {
	grid := make([][]byte, level.Rows)
	for row := range grid {
		for col := range level.Cols {
			letter := byte('.')
			if d, ok := course.Direction(game.Cell{Row: row + 1, Col: col + 1}); ok {
				letter = game.DirectionLetters[d]
			}
			grid[row] = append(grid[row], letter)
		}
	}
	for _, wall := range append(level.Things.Obstacles(), level.Walls...) {
		grid[wall.Row-1][wall.Col-1] = '#'
	}
	fmt.Fprintln(out, course.Measures().Length)
	for _, line := range grid {
		fmt.Fprintf(out, "%s\n", line)
	}
}
