package scene

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
)

// At returns the scene at a playhead. Screens and exports both start from it.
func At(p *timeline.Playhead) Scene {
	s := Of(p.Board())
	for seat := range s.Snakes {
		s.Snakes[seat].FormerTail = p.FormerTail(seat)
		s.Snakes[seat].Swallows = p.Swallows(seat)
	}
	s.glide(p)
	if tally := p.Tally(); tally != nil {
		if at, ok := tally.BonusAt(); ok {
			s.Things = append(s.Things, Thing{Kind: Bonus, At: at})
		}
	}
	return s
}

// Of returns the scene of a board, with its rival if it has one.
func Of(b *game.Board) Scene {
	rows, cols := b.Size()
	s := Scene{Rows: rows, Cols: cols, Wrap: b.Rules().Wrap, Things: ThingsOf(b.Things()), Apples: b.Apples(), Leads: b.Neighbor}
	s.Mosaic = b.Mosaic()
	s.Content = func(at game.Cell) game.Content { return ContentOf(b, at) }
	s.Snakes = []Snake{snakeOf(b)}
	if rival := b.Rival(); rival != nil {
		s.Snakes = append(s.Snakes, snakeOf(rival))
	}
	return s
}

// ContentOf returns what a cell is shown to hold. The engine counts as bare the cell where a
// thing started, which is worth showing only once the thing has gone, and only where apples fall.
func ContentOf(b *game.Board, at game.Cell) game.Content {
	switch content := b.At(at); {
	case !b.IsBare(at), content.IsThing():
		return content
	case b.IsPuzzle(), b.Under(at).IsThing():
		return game.Floor
	}
	return game.Bare
}

// OfLevel returns the scene of a level's start, without the apples that a seed would add.
func OfLevel(level game.Level) (Scene, error) {
	level.Judged, level.Puzzle = true, false
	g, err := game.New(level, 0)
	if err != nil {
		return Scene{}, err
	}
	return Of(&g.Board), nil
}

func snakeOf(b *game.Board) Snake {
	snake := Snake{Body: b, Heading: b.Heading(), Moves: b.Second()}
	if b.Outcome().Dead() {
		snake.HasCrashed = true
		snake.Crash = b.Ahead()
		snake.Moves--
	}
	return snake
}
