package play_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/watch/pilots"
)

// friends returns a match for two people, whose snakes lie side by side and face right.
func friends(t *testing.T) *play.Match { return friendsWith(t, newTable(t).profile, new(uint64(7))) }

func friendsWith(t *testing.T, profile *play.Profile, seed *uint64) *play.Match {
	entry := entryOf(t, "rival: 3,3,right\nmap:\n......\n..>...\n......\n......")
	players := pilots.PersonAgainst(pilots.Person)
	return matchOf(t, profile, play.Setup{Entry: entry, Activity: play.Duel, Seed: seed, Players: players})
}

func matchOf(t *testing.T, profile *play.Profile, setup play.Setup) *play.Match {
	plan, err := setup.Prepare(profile.Settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	m, err := play.NewMatch(plan)
	if err != nil {
		t.Fatal(err)
	}
	m.Open(profile, time.Unix(1, 0))
	m.Resume(time.Unix(1, 0))
	return m
}

func playUntil(m *play.Match, done func() bool) (now time.Time) {
	for !done() {
		now = time.Now()
		if m.Wake().After(now) {
			now = m.Wake()
		}
		m.Tick(now)
	}
	return now
}

func TestEachRoundOfAMatchHasTheNextSeed(t *testing.T) {
	m := friends(t)
	for want := uint64(7); want < 10; want++ {
		if seed := m.Round.Seed(); seed != want {
			t.Fatalf("round %d has seed %d", m.Number, seed)
		}
		m.Next(playUntil(m, m.Round.IsOver).Add(time.Second))
	}
}

func TestInTheCountdownAKeyIntoTheRivalIsIgnored(t *testing.T) {
	m := friends(t)
	m.Turn(0, game.Down, time.Unix(1, 0))
	playUntil(m, func() bool { return m.Round.Second() == 1 })
	if m.Round.IsOver() {
		t.Errorf("the first snake went %v", m.Round.Board().Heading())
	}
}

func TestEachRoundOfAMatchWithNoSeedDrawsOne(t *testing.T) {
	m := friendsWith(t, newTable(t).profile, nil)
	seeds := map[uint64]bool{}
	for range 3 {
		seeds[m.Round.Seed()] = true
		m.Next(playUntil(m, m.Round.IsOver).Add(time.Second))
	}
	if len(seeds) == 1 {
		t.Errorf("the seeds are %v", seeds)
	}
}

func TestARoundThatIsLeftIsSavedButNotCounted(t *testing.T) {
	table := newTable(t)
	m := friendsWith(t, table.profile, new(uint64(7)))
	playUntil(m, func() bool { return m.Round.Second() == 2 })
	m.Leave()
	if table.kept() != "save at 2; last 2" || len(table.profile.History().Games()) > 0 {
		t.Errorf("got %q", table.kept())
	}
}

func (t *table) continueMatch() *play.Match {
	saved, _ := t.profile.Store.SavedGame(t.profile.Store.Slots()[0])
	return matchOf(t.T, t.profile, play.Setup{Saved: saved})
}

func TestAMatchGoesOnFromWhereItWasLeft(t *testing.T) {
	table := newTable(t)
	setup := play.Setup{Entry: open, Activity: play.Duel, Seed: new(uint64(7)), Speed: 5}
	setup.Players = pilots.PersonAgainst("normal")
	m := matchOf(t, table.profile, setup)
	m.Next(playUntil(m, m.Round.IsOver).Add(time.Second))
	playUntil(m, func() bool { return m.Round.Second() == 3 })
	m.Leave()

	describe := func(m *play.Match) string {
		return fmt.Sprint(m.Players, m.Number, m.Score, m.Round.Seed(), m.Round.Second(), m.Round.BoardOf(1).Head(), m.Playing.Clock.Speed)
	}
	again := table.continueMatch()
	if describe(again) != describe(m) {
		t.Fatalf("got %s, want %s", describe(again), describe(m))
	}
	playUntil(again, again.Round.IsOver)
	again.Leave()

	last := table.continueMatch()
	if last.Number != 3 || last.Score.Losses != 2 || last.Round.Seed() != 9 || last.Round.Second() != 0 || len(table.profile.Store.Slots()) != 1 {
		t.Fatalf("between rounds: got %s", describe(last))
	}
	playUntil(last, last.Round.IsOver)
	last.Leave()
	if slots, record := table.profile.Store.Slots(), table.profile.History().Against("normal"); len(slots) > 0 || record.Losses != 3 {
		t.Errorf("after the match there are %d saves, and the record is %v", len(slots), record)
	}
}
