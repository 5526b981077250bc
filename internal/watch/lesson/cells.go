package lesson

import (
	"iter"

	"github.com/snake/snake/game"
)

// cells yields those of a board, row by row.
func cells(rows, cols int) iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		for i := range rows * cols {
			if !yield(game.Cell{Row: i/cols + 1, Col: i%cols + 1}) {
				return
			}
		}
	}
}

func isDark(at game.Cell) bool { return (at.Row+at.Col)%2 == 0 }
