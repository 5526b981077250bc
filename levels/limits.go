package levels

import "github.com/snake/snake/game"

// The limits on one file.
const (
	maxFileSize = 64 << 20
	maxCases    = 150_000
	// maxCells is for all the boards that are read at once. A code of a few bytes,
	// or a grid with one long row, can stand for millions of cells.
	maxCells = 100_000_000
)

func (s source) tooManyCases(line int) error {
	return s.errorf(line, "the file passes the limit of %d cases here; split it", maxCases)
}

// An extent is the size of a case's board, as it is known before that is laid out.
type extent struct{ line, rows, cols int }

// checkCells refuses boards that are too large together. One that is too large alone has an error of its own.
func (s source) checkCells(boards []extent) error {
	cells := 0
	for _, board := range boards {
		cells += min(board.rows, game.MaxSide) * min(board.cols, game.MaxSide)
		if cells > maxCells {
			const cause = "the file's %d cases pass the limit of %d million cells here; choose one with --case, or split it"
			return s.errorf(board.line, cause, len(boards), maxCells/1_000_000)
		}
	}
	return nil
}
