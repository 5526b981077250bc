package bots

// A Verb is how a line has passed between us and a program.
type Verb string

// The verbs.
const (
	Sent     Verb = "sent"     // to its standard input
	Answered Verb = "answered" // on its standard output
	Printed  Verb = "printed"  // on its standard error
)

// A Line is one that has passed between us and a program.
type Line struct {
	Seed uint64
	Seat string // tells the programs of one game apart
	Move int    // the one being decided, from 1
	Verb Verb
	Text string // as it was, but for its line ending
}

// A Listener hears lines, from several goroutines at once.
type Listener interface{ Hear(Line) }

// A Tap lets others hear a program. With the zero one, nobody does.
type Tap struct {
	Seed      uint64 // of its game
	Second    int    // of the game, when the program takes its seat
	Seat      string
	Listeners []Listener
}

func (t Tap) tell(move int, verb Verb, text string) {
	for _, listener := range t.Listeners {
		listener.Hear(Line{Seed: t.Seed, Seat: t.Seat, Move: move, Verb: verb, Text: text})
	}
}
