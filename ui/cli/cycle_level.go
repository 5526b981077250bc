package cli

import (
	"fmt"
	"io"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/levels"
)

// showLevel exports, draws or prints the longest cycle that a survey finds.
func (f *cycleFlags) showLevel(out io.Writer, entry levels.Entry) error {
	level := &entry.Level
	level.Rules.Wrap = f.wrap.or(level.Rules.Wrap)
	if err := f.export.check(entry); err != nil {
		return err
	}
	sides := size{level.Rows, level.Cols}
	if err := sides.check(lesson.MaxDrawnSide, "to draw"); err != nil && f.draw {
		return err
	}
	course, err := surveyCourse(entry)
	switch {
	case err != nil:
		return err
	case course.Measures().Length == 0:
		return &levels.Error{File: entry.File, Cause: "no cycle exists on this level; with --widen, even a maze without loops has one"}
	case f.seed.value != nil:
		course = course.Shuffled(*f.seed.value)
	}
	switch {
	case f.export.on():
		still := export.Still{Scene: lesson.LevelScene(*level, course), Title: f.export.titleOf(entry)}
		still.Note = cycleNote(course.Measures().Length)
		return f.export.writeStill(still, entry)
	case f.draw:
		fmt.Fprint(out, lesson.Draw(lesson.LevelScene(*level, course), f.ascii))
	default:
		printCourse(out, *level, course)
	}
	return nil
}

func surveyCourse(entry levels.Entry) (*autopilot.Course, error) {
	progress, erase := newSurveyProgress()
	defer erase()
	course, err := autopilot.Survey(entry.Level, progress)
	return course, lookup.InFile(entry, err)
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
