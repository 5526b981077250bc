package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/ui"
)

func checkDrawable(rows, cols int) error {
	if rows > lesson.MaxDrawnSide || cols > lesson.MaxDrawnSide {
		return fmt.Errorf("%dx%d is too large to draw; the limit is %d a side", rows, cols, lesson.MaxDrawnSide)
	}
	return nil
}

func drawCycle(out io.Writer, sides size, ascii bool) error {
	if err := checkDrawable(sides.rows, sides.cols); err != nil {
		return err
	}
	picture, err := lesson.CycleScene(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	fmt.Fprint(out, lesson.Draw(picture, ascii))
	return nil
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
