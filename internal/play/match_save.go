package play

import (
	"cmp"
	"fmt"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// Leave ends the round where it is, and saves the match if a person could go on with it.
func (m *Match) Leave() {
	m.endRound()
	if m.profile == nil || !m.HasPerson() || m.isWon() || !m.isStale {
		return
	}
	recording, err := m.Round.Recording()
	if m.Round.IsOver() {
		recording, err = m.Round.Plan.opening(m.nextSeed())
	}
	if err != nil {
		m.profile.report(fmt.Errorf("could not save: %w", err))
		return
	}
	recording.Speed = m.Playing.Clock.Speed
	match := store.SavedMatch{Score: store.Record(m.Score), IsSeeded: m.Round.Plan.Seed != nil}
	for seat, player := range m.Players {
		match.Seats[seat] = savedSeat(player)
	}
	table := store.TableFor(timeline.DuelMode, m.Round.Level(), m.Playing.Clock.Speed)
	saved := store.SavedGame{Table: table, Recording: recording, Match: &match}
	m.write(m.profile, saved, m.Round.Eaten()+match.Score.Rounds())
}

// restoreMatch makes the plan that of its saved duel.
func (p *Plan) restoreMatch() (err error) {
	recording, match := p.Saved.Recording, p.Saved.Match
	p.Activity = Duel
	p.Entry = levels.Entry{Level: recording.Level}
	p.Level.Played = recording.Level
	p.Seed = nil
	if match.IsSeeded {
		p.Seed = &recording.Seed
	}
	for seat, saved := range match.Seats {
		p.Players[seat], err = playerIn(saved)
		if err != nil {
			return err
		}
	}
	return nil
}

func savedSeat(player pilots.Choice) store.SavedSeat {
	switch player.Name {
	case pilots.Person:
		return store.SavedSeat{}
	case pilots.Program:
		return store.SavedSeat{Program: player.Command.Anchored()}
	}
	return store.SavedSeat{Rival: string(player.Name)}
}

func playerIn(saved store.SavedSeat) (pilots.Choice, error) {
	rival := pilots.Name(saved.Rival)
	switch {
	case rival != "" && !pilots.IsRival(rival):
		return pilots.Choice{}, fmt.Errorf("the saved duel is against %s, which is no rival", readable.Quote(saved.Rival))
	case saved.Program != nil:
		return pilots.Choice{Name: pilots.Program, Command: saved.Program}, nil
	}
	return pilots.Choice{Name: cmp.Or(rival, pilots.Person)}, nil
}
