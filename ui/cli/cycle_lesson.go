package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/ui"
)

// exportLesson writes the film of the lesson, or one step: that of --at, or else the last.
func exportLesson(image *exportFlags, sides size) error {
	image.isStill = false
	if err := image.check(); err != nil {
		return err
	}
	steps, err := lesson.Steps(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	step := image.at.or(len(steps))
	switch {
	case step > len(steps):
		return fmt.Errorf("there is no step %d: the lesson for %v has %d", step, sides, len(steps))
	case image.format.IsFilm():
		return image.writeFilm(func(t export.Timing, _ func(float64)) export.Film { return lesson.Film(steps, t.Duration) })
	}
	return image.write(image.format.Still(lesson.Slide(steps, step-1, 1), image.style()))
}

// explainCycle opens the lesson on a terminal that can draw, and otherwise prints it.
func explainCycle(out io.Writer, sides size, ascii bool) error {
	steps, err := lesson.Steps(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	if !canDraw(os.Stdout) {
		lesson.Print(out, steps, ascii)
		return nil
	}
	flags := screenFlags{ascii: ascii}
	request, err := flags.request(ui.Lesson, play.Play)
	if err != nil {
		return err
	}
	request.Rows, request.Cols = sides.rows, sides.cols
	return ui.Run(request)
}
