// Package scene says what there is to see of a board, as a [Scene], which painters then draw.
package scene

import (
	"iter"
	"slices"

	"github.com/snake/snake/game"
)

// A Scene is a board at one moment. A painter draws what it says, and guesses nothing.
// It looks into its game and copies nothing, so it holds only until the next move.
type Scene struct {
	Rows, Cols int
	Wrap       bool
	// Content is what a cell holds. The cell of a snake may be given as what lies under it.
	Content func(game.Cell) game.Content
	// Things are all that is not ground or snake. A plain one may be left to Content, as there can be millions.
	Things []Thing
	// Apples, unless it is nil, lists those of Content, so that the ones out of sight can be pointed to.
	Apples iter.Seq[game.Cell]
	Snakes []Snake // by seat
	// Mosaic, unless it is nil, is the picture that the first snake paints. A painter needs the palette for it.
	Mosaic *game.Mosaic
	// Leads, if a body may pass through a portal, is where a move ends.
	Leads func(game.Cell, game.Direction) game.Cell

	// The overlays. A zero one adds nothing.
	Ghost Body
	Cycle Cycle
	Path  []game.Cell // the cells that the first snake will enter next
	Marks []game.Cell // cells to be pointed out
	// IsBuilding says that the cycle is not finished, so that what it misses is not yet left out.
	IsBuilding bool
	// Chessboard shows plainly which cells are dark and which light. (1,1) is dark.
	Chessboard bool
	Cursors    []game.Cell // the editor's, and then its images in the mirror

	// Lag is how much of the last move is still to be shown, from 0 to 1.
	Lag      float64
	Effect   Effect
	Progress float64 // of the effect, from 0 to 1
	Daze     float64 // how many more times the stars have gone round a head that has crashed
}

// HasCrash reports whether any snake has crashed.
func (s *Scene) HasCrash() bool {
	return slices.ContainsFunc(s.Snakes, func(snake Snake) bool { return snake.HasCrashed })
}

// SomeApples yields at most so many, as there can be millions.
func (s *Scene) SomeApples(most int) iter.Seq[game.Cell] {
	return func(yield func(game.Cell) bool) {
		if s.Apples == nil {
			return
		}
		count := 0
		for at := range s.Apples {
			count++
			if count > most || !yield(at) {
				return
			}
		}
	}
}

// A Body is the cells of a snake, from its head back. A [game.Board] is one.
type Body interface {
	Length() int
	Segment(behindHead int) game.Cell
	SegmentAt(game.Cell) (behindHead int, ok bool)
}

// A Snake is a body, and how it has just moved.
type Snake struct {
	Body
	Heading game.Direction
	Moves   int       // that it has survived; its pattern is laid by that count
	Crash   game.Cell // what it has run into, if HasCrashed
	// FormerTail is where its tail was before the last move, or zero if that is not known.
	// Without it the snake does not slide.
	FormerTail game.Cell
	HasCrashed bool
	Swallows   []int // the segments that bulge with a meal
}

// Head returns the cell of the head.
func (s Snake) Head() game.Cell { return s.Segment(0) }

// Tail returns the cell of the last segment.
func (s Snake) Tail() game.Cell { return s.Segment(s.Length() - 1) }

// Start returns a snake that is only a head, to show where one starts.
func Start(at game.Cell, heading game.Direction) Snake {
	return Snake{Body: oneCell(at), Heading: heading}
}

type oneCell game.Cell

func (c oneCell) Length() int                        { return 1 }
func (c oneCell) Segment(int) game.Cell              { return game.Cell(c) }
func (c oneCell) SegmentAt(at game.Cell) (int, bool) { return 0, at == game.Cell(c) }

// A Cycle returns the way on from each cell that it passes through.
type Cycle func(game.Cell) (game.Direction, bool)

// An Effect is a brief change to the first snake's looks. None hides a cell.
type Effect int

// The effects.
const (
	NoEffect Effect = iota
	Gulp            // the head flashes, and sparks fly
	Shine           // a bright wave runs down the body
	Fade            // the body turns grey from the head on, and stays so
)
