package pilots

import (
	"cmp"
	"context"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/rivals"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/watch/bots"
)

// A Player is who takes a seat in a duel: one of our rivals, an outside program, or with neither a person.
type Player struct {
	Rival   rivals.Name
	Program program.Command
	Tap     bots.Tap // on the program
}

// IsPerson reports whether the keyboard steers.
func (p Player) IsPerson() bool { return p.Rival == "" && p.Program == nil }

// Name returns what a player is called in the history and in JSON.
func (p Player) Name() string {
	if p.Program != nil {
		return string(Program)
	}
	return cmp.Or(string(p.Rival), store.Human)
}

// Pilot returns one for a round, which must be given to [End] afterwards. A person has none.
func (p Player) Pilot(ctx context.Context) (game.Pilot, error) {
	switch {
	case p.Program != nil:
		return bots.Start(ctx, p.Program, p.Tap)
	case p.IsPerson():
		return nil, nil
	}
	return rivals.New(p.Rival), nil
}
