package ui

import (
	"fmt"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// A ledger says what a round still owes to the store.
type ledger struct {
	table  store.Table
	played bool // it is a person's game, so leaving saves it
	helped bool // by the autopilot or a rewind, so it scores no more

	unrecorded bool        // moves have been made since its recording was kept
	unsaved    bool        // its save, if it has one, is out of date
	save       *store.Save // the save that it came from

	best    store.Score // before this round
	newBest bool
}

// keepMoves keeps the recording, and the score if it was earned unaided. It
// comes before anything that could lose them: leaving, restarting or taking help.
func (g *gameScreen) keepMoves() {
	if !g.unrecorded {
		return
	}
	g.unrecorded = false
	recording, err := g.recording()
	g.writeRecord(recording, err)
	if err == nil {
		g.app.report(g.app.store.KeepLast(recording))
	}
	if b := g.Board(); g.played && !g.helped && b.Length() > 1 {
		score := store.Score{
			Table: g.table, Length: b.Length(), Moves: b.Second(),
			Won: b.Outcome() == game.Won, Date: time.Now().Truncate(time.Second),
		}
		g.newBest, err = g.app.store.AddScore(score, recording)
		g.app.report(err)
	}
}

// finish is for a round that has been won or lost.
func (g *gameScreen) finish() {
	g.keepMoves()
	if g.save != nil {
		g.app.report(g.app.store.DropSave(*g.save))
	}
	g.save, g.unsaved = nil, false
}

func (g *gameScreen) leave() {
	if g.replaying() && g.app.request.Screen == launch.Replay {
		g.writeRecord(g.recording())
	}
	g.keepMoves()
	if !g.played || !g.unsaved {
		return
	}
	recording, err := g.recording()
	// After a rewind the recording goes on beyond the moment to be saved.
	recording.Seconds = g.Board().Second()
	if g.seeking != nil {
		recording.Seconds = g.seekTarget
	}
	if err != nil {
		g.app.report(fmt.Errorf("could not save: %w", err))
	} else if recording.Seconds > 0 {
		g.app.report(g.app.store.PutSave(store.Save{Table: g.table, Helped: g.helped, Recording: recording}, g.save))
	}
}

func (g *gameScreen) recording() (levels.Recording, error) {
	recording, err := g.Recording()
	if g.played {
		recording.Speed = g.table.Speed
	}
	return recording, err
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
	g.app.recordErr = nil
	if err != nil {
		g.app.recordErr = fmt.Errorf("could not record: %w", err)
		g.app.refuse(g.app.recordErr)
	}
}
