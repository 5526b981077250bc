package pilots

import (
	"cmp"
	"slices"

	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/watch/bots"
)

// A Choice is who is asked to steer a snake.
type Choice struct {
	Name    Name
	Command program.Command // of a program
	Tap     bots.Tap        // on a program
}

// PersonAgainst returns the players of a duel between a person and a rival, or another person.
func PersonAgainst(other Name) [2]Choice { return [2]Choice{{Name: Person}, {Name: other}} }

// IsPerson reports whether the keyboard steers.
func (c Choice) IsPerson() bool { return c.Name == Person }

// IsProgram reports whether an outside program steers.
func (c Choice) IsProgram() bool { return c.Name == Program }

// Title returns what the pilot in a seat is called beside others, where two programs must be told apart.
func (c Choice) Title(seated Name) string { return cmp.Or(c.Tap.Seat, string(seated)) }

// WithPrintouts returns the choice for one game on a screen, and what it will print. That is nil but for a program.
func (c Choice) WithPrintouts() (Choice, *bots.Printouts) {
	if !c.IsProgram() {
		return c, nil
	}
	printouts := &bots.Printouts{}
	c.Tap.Listeners = append(slices.Clip(c.Tap.Listeners), printouts)
	return c, printouts
}
