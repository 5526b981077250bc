package cli

import (
	"fmt"
	"io"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/levels"
)

// showGrid explains, exports, draws or prints a longest cycle of an open grid.
func (f *cycleFlags) showGrid(out io.Writer, sides size) error {
	switch {
	case f.explain && f.export.on():
		return exportLesson(&f.export, sides)
	case f.explain:
		return explainCycle(out, sides, f.ascii)
	case f.seed.value != nil:
		return f.showRandom(out, sides)
	case f.export.on():
		return exportCycle(&f.export, sides)
	case f.draw:
		return drawCycle(out, sides, f.ascii)
	}
	return autopilot.WriteCycle(out, sides.rows, sides.cols)
}

// showRandom takes the grid for a level, as only a survey's cycle can be shuffled.
func (f *cycleFlags) showRandom(out io.Writer, sides size) error {
	if err := sides.check(game.MaxSide, "for --seed"); err != nil {
		return err
	}
	if _, err := autopilot.ConstructedCycle(sides.rows, sides.cols); err != nil {
		return err
	}
	return f.showLevel(out, levels.Entry{Level: game.Level{Rows: sides.rows, Cols: sides.cols}})
}

func exportCycle(image *exportFlags, sides size) error {
	if err := sides.check(game.MaxSide, "for a picture"); err != nil {
		return err
	}
	picture, err := lesson.CycleScene(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	cells := sides.rows * sides.cols
	return image.writeStill(export.Still{Scene: picture, Title: sides.String(), Note: cycleNote(cells - cells%2)})
}

func cycleNote(length int) string { return "a cycle of " + readable.Count(length, "cell") }

func drawCycle(out io.Writer, sides size, ascii bool) error {
	if err := sides.check(lesson.MaxDrawnSide, "to draw"); err != nil {
		return err
	}
	picture, err := lesson.CycleScene(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	fmt.Fprint(out, lesson.Draw(picture, ascii))
	return nil
}
