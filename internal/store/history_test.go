package store_test

import (
	"os"
	"testing"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

func TestABeatenBestOfVersion1StaysInTheHistory(t *testing.T) {
	s, _ := released(t)
	better := store.Score{Table: store.TableFor(store.Campaign, den, 6), Length: 3, Moves: 1, Won: true, Milliseconds: 9, Stars: 3, Date: time.Now()}
	_, err := s.AddScore(better, recording)
	must(t, err)
	must(t, s.AddResult(store.Result{Score: better}, false))
	history, err := s.History()
	if ranked := history.Ranked(); err != nil || len(ranked) != 2 || ranked[0].Recording == "" || ranked[1].Moves != 2 || ranked[1].Eaten != 2 {
		t.Errorf("got %+v, %v", ranked, err)
	}
}

func TestAnArcadeBestFromBeforePointsIsWorthItsApples(t *testing.T) {
	old := store.Score{Table: store.Table{Mode: store.Arcade}, Length: 31}
	for points, beats := range map[int]bool{290: false, 310: true} {
		if (store.Score{Table: old.Table, Length: 9, Points: points}).Beats(old) != beats {
			t.Errorf("%d points: want %v", points, beats)
		}
	}
}

func TestTheStreak(t *testing.T) {
	day := func(n int) time.Time { return time.Date(2027, 3, n, 20, 0, 0, 0, time.UTC) }
	var history store.History
	// The game of the 9th was played too late.
	for game, played := range map[int]int{8: 8, 9: 10, 10: 10, 11: 11, 12: 12} {
		history = append(history, store.Result{Score: store.Score{Table: store.Table{Mode: store.Daily, Level: day(game).Format(time.DateOnly)}, Date: day(played)}})
	}
	for today, want := range map[int]int{12: 3, 13: 3, 14: 0} {
		if got := history.Streak(day(today)); got != want {
			t.Errorf("on the %dth it is %d, want %d", today, got, want)
		}
	}
}

// Those files must never change.
func TestVersion2OpensWhole(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/version-2")))
	s := store.At(dir, dir)
	scores, err := s.Scores()
	must(t, err)
	history, err := s.History()
	must(t, err)
	if len(scores) != 2 || scores[0].Points != 120 || scores.Stars("Meadow") != 3 || len(history) != 4 || history[2].Rival != "normal" || history[0].Seed != 5 || history[0].Moves != 40 {
		t.Errorf("got %+v and %+v", scores, history)
	}
	saved, err := s.SavedGame(s.Slots()[0])
	must(t, err)
	if r := saved.Recording; r.Mode != "walls" || r.Level.Length != 3 || !r.Level.Rules.Dealt || !r.Level.Rules.RisingWalls || len(r.Level.Bare) != 2 || r.Seconds != 2 {
		t.Errorf("the save is %+v", saved)
	}
	drafts, err := s.Drafts()
	if must(t, err); len(drafts) != 1 || levels.Code(drafts[0].Entry) != "4x3 W1,1 W2,1 A3,0 S0,0 goal=9 rival=3,4,left" {
		t.Errorf("the drafts are %+v", drafts)
	}
}

func TestAContinuedGameReplacesOnlyItsOwnLine(t *testing.T) {
	s := store.At("", t.TempDir())
	must(t, s.AddResult(store.Result{Score: store.Score{Moves: 5}, Seed: 1}, false))
	must(t, s.AddResult(store.Result{Score: store.Score{Moves: 6}, Seed: 2}, false))
	must(t, s.AddResult(store.Result{Score: store.Score{Moves: 9}, Seed: 1}, true))
	if history, _ := s.History(); len(history) != 2 || history[0].Moves != 6 || history[1].Moves != 9 {
		t.Errorf("got %+v", history)
	}
}

func TestStarsAreKeptWhateverTheRank(t *testing.T) {
	// Stars allow for the luck of the apples, so the slower game may have more.
	quick := store.Score{Table: store.TableFor(store.Campaign, den, 6), Length: 3, Moves: 5, Won: true, Stars: 2}
	slow := quick
	slow.Moves, slow.Stars = 9, 3
	for _, games := range [][2]store.Score{{quick, slow}, {slow, quick}} {
		s := store.At("", t.TempDir())
		for _, score := range games {
			_, err := s.AddScore(score, recording)
			must(t, err)
		}
		if scores, _ := s.Scores(); scores.Stars(den.Name) != 3 || scores[0].Moves != 5 {
			t.Errorf("got %+v", scores)
		}
	}
}
