package ui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// keep stores what a game leaves behind: its recording, and then either a
// save, if it is to be continued, or its score.
func (g *gameScreen) keep(toContinue bool) {
	if !g.unkept {
		return
	}
	g.unkept = false
	if g.job == nil {
		g.Cut() // after a rewind
	}
	recording, err := g.Recording()
	if err != nil {
		g.writeRecord(recording, err)
		return
	}
	if g.played {
		recording.Speed = g.app.playSpeed(g.setup)
		if g.setup.screen != launch.Play {
			recording.Speed = g.app.settings.Speed
		}
	}
	g.writeRecord(recording, nil)
	g.app.report(g.app.store.KeepLast(recording))
	switch b := g.Board(); {
	case !g.played || b.Second() == 0:
	case toContinue && b.Outcome() == game.Playing:
		g.app.report(g.app.store.PutSave(store.Save{Mode: cmp.Or(g.setup.mode, store.Custom), Helped: g.helped, Recording: recording}))
	default:
		g.app.report(g.app.store.DropSave(recording))
		g.keepScore(recording)
	}
}

func (g *gameScreen) keepScore(recording levels.Recording) {
	b := g.Board()
	if g.helped || b.Length() == 1 {
		return
	}
	score := store.Score{
		Table: g.app.scoreTable(g.setup), Length: b.Length(), Moves: b.Second(),
		Won: b.Outcome() == game.Won, Date: time.Now().Truncate(time.Second),
	}
	var err error
	g.newBest, err = g.app.store.AddScore(score, recording)
	g.app.report(err)
}

// writeRecord writes the file that --record asked for, unless err says that there is no recording.
func (g *gameScreen) writeRecord(recording levels.Recording, err error) {
	path := g.app.request.Record
	if path == "" {
		return
	}
	if err == nil {
		err = store.WriteRecording(path, recording)
	}
	if g.app.recordErr = nil; err != nil {
		g.app.recordErr = fmt.Errorf("could not record: %w", err)
		g.app.refuse(g.app.recordErr)
	}
}
