package pilots

import (
	"slices"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play/rivals"
)

// Rivals is the table of the pilots for a duel, the weakest first.
var Rivals = rivalKinds()

func rivalKinds() (kinds []Kind) {
	for _, kind := range rivals.All {
		seat := func(*game.Board, survey.Level) (Pilot, error) { return rival{rivals.New(kind.Name)}, nil }
		kinds = append(kinds, Kind{Name: Name(kind.Name), About: kind.About, new: seat})
	}
	return kinds
}

// IsRival reports whether a name is in the table of rivals.
func IsRival(name Name) bool {
	return slices.ContainsFunc(Rivals, func(k Kind) bool { return k.Name == name })
}

type rival struct{ game.Pilot }

func (rival) Guaranteed() bool { return false }
