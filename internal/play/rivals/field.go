package rivals

import (
	"slices"

	"github.com/snake/snake/game"
)

// A cell is an index into a field. Cell 0 stands for every wall.
type cell = int32

// The two sides.
const (
	me  = 0
	foe = 1
)

const never = 1 << 30

// A snake's segments are numbered as they are laid, so a move changes one cell and two counts.
type snake struct {
	head    cell
	heading game.Direction
	laid    int32 // the number of its head
	tail    int32 // and of its tail
}

func (s snake) length() int { return int(s.laid-s.tail) + 1 }

// A mark is the last segment that was laid on a cell.
type mark struct {
	number int32 // 0 for none
	side   uint8
	apple  bool
}

// A field is a duel in a form that is quick to play ahead on, and to take back.
type field struct {
	cols   int
	span   int // the rows and the columns together
	next   [][4]cell
	things game.Things // as they were when next was made
	hops   []hop
	marks  []mark
	marked []cell
	apples []cell
	snakes [2]snake
	second int
	// chase is 1 if a head may take a tail's cell, and otherwise 0.
	chase int32

	flood
	favourite [2][mostTurns + 1]game.Direction // by side and depth
	effort    int                              // cells looked at for this move
}

func newField(b *game.Board) *field {
	rows, cols := b.Size()
	f := &field{cols: cols, span: rows + cols, next: make([][4]cell, rows*cols+1), marks: make([]mark, rows*cols+1)}
	f.reached = make([]visit, len(f.marks))
	for at := 1; at < len(f.next); at++ {
		for d := range game.Direction(4) {
			to := b.Neighbor(f.place(cell(at)), d)
			// Nothing can be planned beyond a random portal, so it counts as a wall, like any thing that blocks.
			if !b.Under(to).Blocks() {
				f.next[at][d] = f.cell(to)
			}
		}
	}
	f.things = b.Things()
	f.hops = hopsOf(b)
	f.marks[0].number = never
	if b.Rules().TailChase {
		f.chase = 1
	}
	return f
}

func (f *field) cell(c game.Cell) cell { return cell((c.Row-1)*f.cols + c.Col) }

func (f *field) place(at cell) game.Cell {
	return game.Cell{Row: int(at-1)/f.cols + 1, Col: int(at-1)%f.cols + 1}
}

func (f *field) load(b *game.Board) {
	for _, at := range f.marked {
		f.marks[at] = mark{}
	}
	f.marked = f.marked[:0]
	f.apples = f.apples[:0]
	f.second = b.Second()
	f.effort = 0
	for side, b := range [...]*game.Board{b, b.Rival()} {
		f.snakes[side] = snake{head: f.cell(b.Head()), heading: b.Heading(), laid: int32(b.Length()), tail: 1}
		for i := range b.Length() {
			at := f.cell(b.Segment(i))
			f.marks[at], f.marked = mark{number: int32(b.Length() - i), side: uint8(side)}, append(f.marked, at)
		}
	}
	for apple := range b.Apples() {
		f.marks[f.cell(apple)].apple, f.apples = true, append(f.apples, f.cell(apple))
	}
	f.marked = append(f.marked, f.apples...)
}

// isFree reports whether a cell can be entered on some move from now, counting from 1, if nobody eats meanwhile.
func (f *field) isFree(at cell, move int32) bool {
	m := f.marks[at]
	return m.number < f.snakes[m.side].tail+move-1+f.chase
}

// ways returns the moves of a side that are not fatal in themselves, straight on first.
func (f *field) ways(side int) (ways [3]game.Direction, count int) {
	s := f.snakes[side]
	for _, d := range [...]game.Direction{s.heading, s.heading.TurnLeft(), s.heading.TurnRight()} {
		if f.isFree(f.next[s.head][d], 1) {
			ways[count] = d
			count++
		}
	}
	return ways, count
}

// An undo takes a move back.
type undo struct {
	side  int
	snake snake
	mark  mark
}

func (f *field) move(side int, d game.Direction) undo {
	s := &f.snakes[side]
	to := f.next[s.head][d]
	u := undo{side, *s, f.marks[to]}
	s.head = to
	s.heading = d
	s.laid++
	if !u.mark.apple {
		s.tail++
	}
	f.marks[to] = mark{number: s.laid, side: uint8(side)}
	return u
}

func (f *field) takeBack(u undo) {
	f.marks[f.snakes[u.side].head], f.snakes[u.side] = u.mark, u.snake
}

// crowFlight returns how far the nearest apple is from a cell, with nothing in the way, or 0 if there is none.
func (f *field) crowFlight(from cell) int {
	nearest, a := never, f.place(from)
	for _, apple := range f.apples[:min(len(f.apples), 50)] {
		b := f.place(apple)
		if f.marks[apple].apple || apple == from {
			nearest = min(nearest, apart(a, b), f.byPortal(a, b))
		}
	}
	if nearest == never {
		return 0
	}
	return nearest
}

// best returns my way with the highest score, or straight on if every way is fatal.
func (f *field) best(score func(game.Direction) int) game.Direction {
	ways, count := f.ways(me)
	if count == 0 {
		return f.snakes[me].heading
	}
	var scores [3]int
	for i, d := range ways[:count] {
		scores[i] = score(d)
	}
	return ways[slices.Index(scores[:count], slices.Max(scores[:count]))]
}
