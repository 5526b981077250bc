package cli

import (
	"fmt"
	"io"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/levels"
)

// surveyCycle returns a level with its edges as asked, and its longest cycle.
func surveyCycle(entry levels.Entry, wrap optional[bool]) (game.Level, *autopilot.Course, error) {
	level := entry.Level
	level.Rules.Wrap = wrap.or(level.Rules.Wrap)
	progress, erase := newSurveyProgress()
	course, err := autopilot.Survey(level, progress)
	erase()
	if err != nil {
		return level, nil, inFile(entry, err)
	}
	if course.Measures().Length == 0 {
		return level, nil, &levels.Error{File: entry.File, Cause: "no cycle exists on this level"}
	}
	return level, course, nil
}

func drawLevelCycle(out io.Writer, name string, flags *levelFlags, wrap optional[bool], ascii bool) error {
	entry, err := findOnly([]string{name}, flags)
	if err != nil {
		return err
	}
	if err := checkDrawable(entry.Level.Rows, entry.Level.Cols); err != nil {
		return err
	}
	level, course, err := surveyCycle(entry, wrap)
	if err != nil {
		return err
	}
	fmt.Fprint(out, lesson.Draw(lesson.LevelScene(level, course), ascii))
	return nil
}

func printLevelCycle(out io.Writer, name string, flags *levelFlags, wrap optional[bool]) error {
	entry, err := findOnly([]string{name}, flags)
	if err != nil {
		return err
	}
	level, course, err := surveyCycle(entry, wrap)
	if err != nil {
		return err
	}
	grid := make([][]byte, level.Rows)
	for row := range grid {
		for col := range level.Cols {
			letter := byte('.')
			if d, ok := course.Direction(game.Cell{Row: row + 1, Col: col + 1}); ok {
				letter = "RDLU"[d]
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
	return nil
}
