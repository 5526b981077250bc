package edit

import (
	"fmt"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func (e *Editor) showCode() error {
	entry := e.sheet.Finished()
	if _, err := game.New(entry.Level, 0); err != nil {
		return fmt.Errorf("a friend could not open this: %w", err)
	}
	e.host.Share(levels.Code(entry), `A friend opens this with snake play "CODE".`, levels.CodeWarning(entry))
	return nil
}
