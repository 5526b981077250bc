package play

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
)

// fromMidBoard gives a person's classic or arcade game on an open board with room its start:
// in the middle, at length 3, with the first apple straight ahead. Any other setup is left as it is.
func (s Setup) fromMidBoard() Setup {
	const appleAhead = 5
	level := s.Entry.Level
	isOpenBoard := s.Entry.Format == "" && s.Saved == nil && !level.Puzzle && level.IsOpen() && level.Start == game.Cell{}
	if s.Activity != Play || !isOpenBoard || s.mode().dealt || !store.HasRoomMidBoard(level.Rows, level.Cols) {
		return s
	}
	level.Length = 3
	level.Start = game.Cell{Row: (level.Rows + 1) / 2, Col: (level.Cols + 1) / 2}
	// The apple stays off the edge, where eating it would be a narrow escape.
	apple := game.Cell{Row: level.Start.Row, Col: min(level.Start.Col+appleAhead, level.Cols-1)}
	level.Things = game.Lay(game.Apple, apple)
	s.Entry.Level = level
	return s
}
