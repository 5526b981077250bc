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
	// It passes over any more pads in its way, so portals side by side make one wide gate.
	Portal
	// OneWayPortal has one pad. The head lands on its other end, which is floor like any other.
	OneWayPortal
	// RandomPortal has one pad, and no other end. The head lands on a free cell that the seed picks.
	RandomPortal
)

// A kind is a row of the table of contents. Code asks for one of these facts, and never lists kinds.
type kind struct {
	word    string // drafts and scores store it, so it must never change
	isThing bool
	blocks  bool // no snake can lie on it
	isPad   bool // it takes a head elsewhere
	feeds   bool // the snake that enters it grows
	// enter, unless it is nil, follows a head's coming onto the cell. The place is that of its square.
	enter func(g *Game, place int)
}

var kinds = [...]kind{
	Wall:         {word: "wall", blocks: true},
	Floor:        {word: "floor", enter: (*Game).takeFloor},
	Apple:        {word: "apple", isThing: true, feeds: true, enter: (*Game).takeApple},
	Body:         {word: "body"},
	Sealed:       {word: "sealed floor", blocks: true},
	Bare:         {word: "bare cell"},
	Portal:       {word: "portal", isThing: true, blocks: true, isPad: true},
	OneWayPortal: {word: "one-way portal", isThing: true, blocks: true, isPad: true},
	RandomPortal: {word: "random portal", isThing: true, blocks: true, isPad: true},
}

// Blocks reports whether no snake can ever lie on such a cell.
func (c Content) Blocks() bool { return kinds[c].blocks }

// IsFree reports whether a head can enter such a cell now.
func (c Content) IsFree() bool { return !c.Blocks() && c != Body }

// IsPad reports whether it is the cell of a portal, which takes a head elsewhere.
func (c Content) IsPad() bool { return kinds[c].isPad }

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
