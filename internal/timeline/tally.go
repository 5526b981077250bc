package timeline

import "github.com/snake/snake/game"

// A Tally works something out from a game's moves, by watching each of them.
// It is part of a position, so a seek finds it as it was.
type Tally interface {
	// Watch sees the board after every move.
	Watch(b *game.Board)
	// Clone returns an independent copy.
	Clone() Tally
	// BonusAt returns where a bonus lies, if one does.
	BonusAt() (game.Cell, bool)
}

// A Scoring starts a game's tally, from its board at second 0.
type Scoring func(b *game.Board, seed uint64) Tally
