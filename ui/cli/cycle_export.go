package cli

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/lesson"
)

func exportCycle(image *exportFlags, sides size) error {
	if sides.rows > game.MaxSide || sides.cols > game.MaxSide {
		const tooLarge = "%dx%d is too large for a picture; the limit is %d a side"
		return fmt.Errorf(tooLarge, sides.rows, sides.cols, game.MaxSide)
	}
	picture, err := lesson.CycleScene(sides.rows, sides.cols)
	if err != nil {
		return err
	}
	cells := sides.rows * sides.cols
	title := fmt.Sprintf("%dx%d", sides.rows, sides.cols)
	return image.writeStill(export.Still{Scene: picture, Title: title, Note: cycleNote(cells - cells%2)})
}

func cycleNote(length int) string { return "a cycle of " + readable.Count(length, "cell") }
