package survey

import (
	"errors"
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

const (
	startLength = 3
	usualApples = 3
	runUp       = 2 // free cells ahead of a start that is chosen here
)

type start struct {
	at      game.Cell
	heading game.Direction
}

// Arena makes a level ready for duels. One with a rival's start keeps its own
// starts, and any other gets two that mirror each other, as far as its walls allow.
func Arena(entry levels.Entry, asDrawn bool, progress Progress) (game.Level, error) {
	if entry.Level.Puzzle {
		return game.Level{}, errors.New("a puzzle is for one snake, so it cannot be a duel")
	}
	// With a goal of its own, only a level's dead ends are bare.
	entry.Level.Goal = 2
	entry.Level.Length = 0
	entry.Level.Rules.RisingWalls = false
	surveyed, err := Prepare(entry, asDrawn, progress)
	if err != nil {
		return game.Level{}, err
	}
	level := surveyed.Played
	level.Goal, level.Rules.Dealt = 0, true
	if level.Rules.Apples == 0 {
		level.Rules.Apples = usualApples
	}
	g, err := game.New(level, 0)
	if err != nil {
		return level, err
	}
	first, second, ok := ownStarts(&g.Board, level)
	if !ok {
		first, second, ok = chooseStarts(&g.Board)
		if !ok {
			return level, errors.New("there is no room for two snakes")
		}
	}
	level.Length = startLength
	level.Start = first.at
	level.Heading = first.heading
	level.RivalStart = second.at
	level.RivalHeading = second.heading
	return level, nil
}

// cells returns those of the snake, and some more ahead of it.
func (s start) cells(ahead int) (cells []game.Cell) {
	step := game.Cell{}.Next(s.heading)
	for i := 1 - startLength; i <= ahead; i++ {
		cells = append(cells, game.Cell{Row: s.at.Row + i*step.Row, Col: s.at.Col + i*step.Col})
	}
	return cells
}

func (s start) fits(b *game.Board, ahead int) bool {
	isBlocked := func(c game.Cell) bool { return b.At(c).Blocks() }
	return !slices.ContainsFunc(s.cells(ahead), isBlocked)
}

func (s start) isClearOf(other start, ahead int) bool {
	taken := other.cells(ahead)
	return !slices.ContainsFunc(s.cells(ahead), func(c game.Cell) bool { return slices.Contains(taken, c) })
}

// ownStarts moves a start forward if there is no room behind it for the body.
func ownStarts(b *game.Board, level game.Level) (first, second start, ok bool) {
	starts := [2]start{{b.Head(), level.Heading}, {level.RivalStart, level.RivalHeading}}
	for i := range starts {
		for s, moved := &starts[i], 0; moved < startLength-1 && !s.fits(b, 0); moved++ {
			s.at = s.at.Next(s.heading)
		}
	}
	first, second = starts[0], starts[1]
	hasRival := level.RivalStart != game.Cell{}
	return first, second, hasRival && first.fits(b, 0) && second.fits(b, 0) && first.isClearOf(second, 0)
}

func chooseStarts(b *game.Board) (first, second start, ok bool) {
	rows, cols := b.Size()
	opposite := func(s start) start {
		return start{game.Cell{Row: rows + 1 - s.at.Row, Col: cols + 1 - s.at.Col}, s.heading.Opposite()}
	}
	ideal := start{at: game.Cell{Row: rows/4 + 1, Col: startLength + 1}}
	for ahead := runUp; ahead >= 0; ahead-- {
		isGood := func(s start) bool { return s.fits(b, ahead) && !b.IsBare(s.at) }
		suitsBoth := func(s start) bool { return isGood(s) && isGood(opposite(s)) && s.isClearOf(opposite(s), ahead) }
		first, ok = nearest(b, ideal, suitsBoth)
		if ok {
			return first, opposite(first), true
		}
		first, ok = nearest(b, ideal, isGood)
		suitsSecond := func(s start) bool { return isGood(s) && s.isClearOf(first, ahead) }
		if second, found := nearest(b, opposite(ideal), suitsSecond); ok && found {
			return first, second, true
		}
	}
	return first, second, false
}

// nearest returns the good start that is most like another.
func nearest(b *game.Board, to start, isGood func(start) bool) (start, bool) {
	rows, cols := b.Size()
	for distance := range rows + cols + startLength {
		for turns := range game.Direction(4) {
			for down := -distance; down <= distance; down++ {
				across := distance - max(down, -down)
				for _, right := range [...]int{across, -across} {
					s := start{game.Cell{Row: to.at.Row + down, Col: to.at.Col + right}, (to.heading + turns) % 4}
					if b.At(s.at) != game.Wall && isGood(s) {
						return s, true
					}
				}
			}
		}
	}
	return start{}, false
}
