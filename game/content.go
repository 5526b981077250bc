package game

// Content is what a cell holds: ground, a snake, or a kind of [Thing].
type Content uint8

// What a cell can hold.
const (
	Wall  Content = iota // also every cell off the board
	Floor                // free, and within the snake's reach
	Apple
	Body   // any part of the snake, or of its rival
	Sealed // floor that walls cut off from the snake
	Bare   // free like Floor, but no apple falls there

	// Portal has a pad at each end. A head that enters either comes out beyond the other.
	// It passes over any more pads in its way, so portals side by side make a wide one.
	Portal
	// OneWayPortal has one pad. The head lands on its other end, which is floor like any other.
	OneWayPortal
	// RandomPortal has one pad, and no other end. The head lands on a free cell that the seed picks.
	RandomPortal

	// Key is entered like floor, and is gone. Every gate of its letter is open from the next move.
	Key
	// Gate is a wall until its key is taken.
	Gate
	// Box is pushed one cell on by a head, if that cell is plain floor. Otherwise it is a wall.
	Box
	// Arrow can be entered only by moving its way, and left any way. From other sides it is a wall.
	Arrow
)

// A kind is a row of the table of contents. Code asks for one of these facts, and never lists kinds.
type kind struct {
	word    string // drafts and scores store it, so it must never change
	isThing bool
	blocks  bool // it is a wall to a pilot that does not know its rule
	isFour  bool // there are four of the kind, which Thing.Which tells apart
	stays   bool // it is still there when a snake has passed over it
	isPad   bool // it takes a head elsewhere
	feeds   bool // the snake that enters it grows
	// admits, unless it is nil, says whether a thing that blocks lets in a head that comes by a direction.
	admits func(b *Board, t Thing, d Direction) bool
	// enter, unless it is nil, follows a head's coming onto the cell. The place is that of its square.
	enter func(g *Game, place int, d Direction)
}

var kinds [Arrow + 1]kind

// The table is filled in here, as some of its rules look into it.
func init() {
	kinds = [...]kind{
		Wall:         {word: "wall", blocks: true},
		Floor:        {word: "floor", enter: func(g *Game, place int, _ Direction) { g.takeFloor(place) }},
		Apple:        {word: "apple", isThing: true, feeds: true, enter: func(g *Game, place int, _ Direction) { g.takeApple(place) }},
		Body:         {word: "body"},
		Sealed:       {word: "sealed floor", blocks: true},
		Bare:         {word: "bare cell"},
		Portal:       {word: "portal", isThing: true, blocks: true, isPad: true},
		OneWayPortal: {word: "one-way portal", isThing: true, blocks: true, isPad: true},
		RandomPortal: {word: "random portal", isThing: true, blocks: true, isPad: true},
		Key:          {word: "key", isThing: true, blocks: true, isFour: true, admits: admitsAll, enter: (*Game).openGates},
		Gate:         {word: "gate", isThing: true, blocks: true, isFour: true},
		Box:          {word: "box", isThing: true, blocks: true, admits: (*Board).canPush, enter: (*Game).push},
		Arrow:        {word: "arrow", isThing: true, blocks: true, isFour: true, stays: true, admits: pointsOn},
	}
}

// Blocks reports whether such a cell is a wall, or a thing that is best taken for one.
// Some things let a head in by a rule of their own, which [Board.IsFatal] knows.
func (c Content) Blocks() bool { return kinds[c].blocks }

// IsFree reports whether a head can enter such a cell now, from any side and moving nothing.
func (c Content) IsFree() bool { return !c.Blocks() && c != Body }

// IsPad reports whether it is the cell of a portal, which takes a head elsewhere.
func (c Content) IsPad() bool { return kinds[c].isPad }

// IsOneOfFour reports whether things of this kind differ by [Thing.Which].
func (c Content) IsOneOfFour() bool { return kinds[c].isFour }

// givesWay holds for a thing that blocks, and yet may come to have a snake on its cell.
func (c Content) givesWay() bool { return c.IsThing() && c.Blocks() && !c.IsPad() }

// IsThing reports whether it is a kind of [Thing].
func (c Content) IsThing() bool { return int(c) < len(kinds) && kinds[c].isThing }

// String returns its name, such as "apple".
func (c Content) String() string { return kinds[c].word }

// Kinds returns every kind of [Thing].
func Kinds() (all []Content) {
	for c := range Content(len(kinds)) {
		if c.IsThing() {
			all = append(all, c)
		}
	}
	return all
}
