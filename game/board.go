package game

import "iter"

// A square is a cell's Content, with the cell's place in the list that holds
// cells of that kind: free, apples, body or things. That makes every update O(1).
type square int32

const contentBits = 6 // which leaves 25 for a place, and a board has 4 million cells

func makeSquare(c Content, place int) square { return square(place)<<contentBits | square(c) }
func (s square) content() Content            { return Content(s & (1<<contentBits - 1)) }
func (s square) place() int                  { return int(s >> contentBits) }

// A Board is a read-only view of a game: all that a player can see. It shares
// its memory with the game, so a copy of it is no snapshot: for one, use [Game.Clone].
type Board struct {
	rows, cols int
	rules      Rules
	goal       int
	isJudged   bool
	isPuzzle   bool
	mosaic     *Mosaic

	grid   []square // row by row, inside a ring of wall
	bare   []bool   // like grid, or nil if no cell is bare
	apples []int32  // indexes into grid
	body   queue
	rival  *Board

	head    Cell
	heading Direction
	second  int
	outcome Outcome

	things  Things           // all but the apples; one that has gone is no longer on the grid
	staying map[int32]square // the things that a snake only covers; their cells count as bare
}

// Size returns the number of rows and of columns.
func (b *Board) Size() (rows, cols int) { return b.rows, b.cols }

// Rules returns the rule options in force.
func (b *Board) Rules() Rules { return b.rules }

// Goal returns the length that wins, or 0 on a judged level.
func (b *Board) Goal() int { return b.goal }

// Second returns the number of moves made, counting a fatal one.
func (b *Board) Second() int { return b.second }

// Outcome returns how the game ended, or Playing.
func (b *Board) Outcome() Outcome { return b.outcome }

// Length returns the number of cells in the snake.
func (b *Board) Length() int { return b.body.length }

// Head returns the head's cell. A fatal move leaves the head where it was.
func (b *Board) Head() Cell { return b.head }

// Ahead returns the cell that going straight on reaches. After a crash, that is the fatal one.
func (b *Board) Ahead() Cell { return b.Neighbor(b.head, b.heading) }

// Heading returns the direction of the last move, or the level's at second 0.
func (b *Board) Heading() Direction { return b.heading }

// Segment returns the cell i places behind the head. It panics unless 0 <= i < Length().
func (b *Board) Segment(i int) Cell {
	if i < 0 || i >= b.body.length {
		panic("game: segment out of range")
	}
	return b.cell(b.body.at(i))
}

// SegmentAt returns how many places behind the head c is, if it is in the snake. A rival's cell is not.
func (b *Board) SegmentAt(c Cell) (int, bool) {
	if b.At(c) != Body {
		return 0, false
	}
	place := b.grid[b.index(c)].place()
	behind := b.body.behindHead(place)
	if b.rival != nil && (behind >= b.body.length || b.body.ring[place] != b.index(c)) {
		return 0, false
	}
	return behind, true
}

// Rival returns the board as the other snake of a duel sees it, or nil in a game for one.
func (b *Board) Rival() *Board { return b.rival }

// At returns what c holds.
func (b *Board) At(c Cell) Content {
	if !b.holds(c) {
		return Wall
	}
	return b.grid[b.index(c)].content()
}

func (b *Board) holds(c Cell) bool {
	return c.IsWithin(b.rows, b.cols)
}

// IsBare reports whether c is one of the level's bare cells, even under the snake.
func (b *Board) IsBare(c Cell) bool { return b.bare != nil && b.At(c) != Wall && b.bare[b.index(c)] }

// Apples yields the cells that hold an apple, in no particular order.
func (b *Board) Apples() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, at := range b.apples {
			if !yield(b.cell(at)) {
				return
			}
		}
	}
}

// Things returns those that are on the board now, even under a snake, but for the apples, of which there may be millions.
func (b *Board) Things() Things {
	return b.things.Where(func(t Thing) bool { return b.At(t.At) == t.Kind || kinds[t.Kind].stays })
}

// Under is At, but sees through a snake to a thing that will be there again when it has passed.
func (b *Board) Under(c Cell) Content {
	if b.At(c) == Body && b.staying[b.index(c)] != 0 {
		return b.staying[b.index(c)].content()
	}
	return b.At(c)
}

// IsJudged reports whether the game is by the judge's rules, with no new apples and no win.
func (b *Board) IsJudged() bool { return b.isJudged }

// IsPuzzle reports whether the game is won by eating the apples that are there, as no more will fall.
func (b *Board) IsPuzzle() bool { return b.isPuzzle }

// Neighbor returns the cell that a move from c in direction d reaches, across
// edges that wrap and through portals. It is a pad only if the portal is random,
// as nobody can see where that leads, or if the portal has no way out.
func (b *Board) Neighbor(c Cell, d Direction) Cell {
	next := b.Beside(c, d)
	if b.things != nil && b.At(next).IsPad() {
		return b.through(next, d)
	}
	return next
}

// Beside returns the cell next to c in direction d, even if that is a pad. Unlike
// [Cell.Next], it crosses the edges when they wrap.
func (b *Board) Beside(c Cell, d Direction) Cell {
	if b.rules.Wrap {
		return b.wrap(c.Next(d))
	}
	return c.Next(d)
}

// Distance returns the number of moves between two cells with nothing in the way, and by no portal.
func (b *Board) Distance(from, to Cell) int {
	rows, cols := max(from.Row-to.Row, to.Row-from.Row), max(from.Col-to.Col, to.Col-from.Col)
	if b.rules.Wrap {
		return min(rows, b.rows-rows) + min(cols, b.cols-cols)
	}
	return rows + cols
}

func (b *Board) wrap(c Cell) Cell {
	return Cell{(c.Row+b.rows-1)%b.rows + 1, (c.Col+b.cols-1)%b.cols + 1}
}

func (b *Board) index(c Cell) int32 { return int32(c.Row*(b.cols+2) + c.Col) }

func (b *Board) cell(at int32) Cell { return Cell{int(at) / (b.cols + 2), int(at) % (b.cols + 2)} }
