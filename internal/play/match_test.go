package play_test

import (
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
)

// friends returns a match for two people, whose snakes lie side by side and face right.
func friends(t *testing.T) *play.Match { return friendsWith(t, newTable(t).profile, new(uint64(7))) }

func friendsWith(t *testing.T, profile *play.Profile, seed *uint64) *play.Match {
	entry := entryOf(t, "rival: 3,3,right\nmap:\n......\n..>...\n......\n......")
	plan, err := play.Setup{Entry: entry, Activity: play.Duel, Seed: seed}.Prepare(profile.Settings, nil)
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
		if seed := m.Seed(); seed != want {
			t.Fatalf("round %d has seed %d", m.Number, seed)
		}
		m.Next(playUntil(m, m.IsOver).Add(time.Second))
	}
}

func TestInTheCountdownAKeyIntoTheRivalIsIgnored(t *testing.T) {
	m := friends(t)
	m.Turn(0, game.Down, time.Unix(1, 0))
	playUntil(m, func() bool { return m.Second() == 1 })
	if m.IsOver() {
		t.Errorf("the first snake went %v", m.Board().Heading())
	}
}

func TestEachRoundOfAMatchWithNoSeedDrawsOne(t *testing.T) {
	m := friendsWith(t, newTable(t).profile, nil)
	seeds := map[uint64]bool{}
	for range 3 {
		seeds[m.Seed()] = true
		m.Next(playUntil(m, m.IsOver).Add(time.Second))
	}
	if len(seeds) == 1 {
		t.Errorf("the seeds are %v", seeds)
	}
}

func TestARoundThatIsLeftIsRecordedButNotCounted(t *testing.T) {
	table := newTable(t)
	m := friendsWith(t, table.profile, new(uint64(7)))
	playUntil(m, func() bool { return m.Second() == 2 })
	m.Leave()
	if table.kept() != "last 2" || len(table.profile.History().Games()) > 0 {
		t.Errorf("got %q", table.kept())
	}
}
