package timeline

import (
	"errors"
	"math/rand/v2"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// DuelMode is what recordings and the history call a duel.
const DuelMode = "duel"

// IsDuel reports whether an entry is the recording of a duel.
func IsDuel(entry levels.Entry) bool {
	return entry.Recording != nil && entry.Recording.Mode == DuelMode
}

// NewSeed draws a seed that is short enough to type.
func NewSeed() uint64 { return rand.Uint64N(1_000_000_000) }

// RecordingIn returns the game of a recording or of a judge script.
func RecordingIn(entry levels.Entry) (levels.Recording, error) {
	if entry.Recording != nil {
		return *entry.Recording, nil
	}
	if entry.Script == nil {
		return levels.Recording{}, errors.New("there are no turns to replay; expected a judge script or a recording")
	}
	recording := levels.Recording{Level: entry.Script.Level(), Turns: entry.Script.Headings()}
	recording.Level.Name = entry.Level.Name
	g, err := game.New(recording.Level, 0)
	if err != nil {
		return recording, err
	}
	// A script has no length but that of its run.
	g.Run(game.Follow(recording.Turns), -1)
	recording.Seconds = g.Second()
	return recording, nil
}
