package score_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

// ways is a pilot that has a letter for each move, such as "RRD".
type ways string

func (w ways) Steer(b *game.Board) (game.Direction, bool) {
	return game.Direction(strings.IndexByte("RDLU", w[b.Second()])), true
}

// played returns a round after some moves from the top left corner.
func played(t *testing.T, level game.Level, moves ways) *timeline.Playhead {
	t.Helper()
	rules := score.Rules{HasPoints: true, SpeedAt: func(int) int { return 10 }}
	p, err := timeline.Open(levels.Recording{Level: level, Seed: 1}, rules.NewTally)
	if err != nil {
		t.Fatal(err)
	}
	p.Write(timeline.Pilots{moves}, len(moves))
	if p.Second() != len(moves) || p.Board().Outcome().Dead() {
		t.Fatalf("%s ends at second %d: %v", moves, p.Second(), p.Board().Outcome())
	}
	return p
}

// oneApple is won by an apple in the top row, so many moves from the start.
func oneApple(away int) game.Level {
	return game.Level{Rows: 4, Cols: 12, Goal: 2, Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 1 + away})}
}

func TestTheThirdStarAllowsAQuarterMoreMoves(t *testing.T) {
	for _, test := range []struct {
		moves        ways
		speed, stars int
		advice       string
	}{
		{"DRRRRRRRRU", 10, 3, ""},
		{"DDRRRRRRRRUU", 10, 2, "That took 12 moves; 10 would earn the third star."},
		{"RRRRRRRR", 9, 1, "Win at full speed for more stars."},
		{"RRRRRRR", 10, 0, ""},
	} {
		j := score.Judge{
			Round: played(t, oneApple(8), test.moves), Standing: score.Unaided,
			Terms: score.Terms{Table: store.Table{Mode: store.Campaign, Speed: test.speed}, FullSpeed: 10},
		}
		if advice := strings.Join(j.Verdict(), " "); j.Stars() != test.stars || advice != test.advice {
			t.Errorf("%s at speed %d: %d stars, and %q", test.moves, test.speed, j.Stars(), advice)
		}
	}
}

func TestAQuickAppleIsWithinAQuarterAndTwoMovesOfTheShortestWay(t *testing.T) {
	for moves, want := range map[ways]int{"DDRRRRRRRRUU": 2, "DDDRRRRRRRRUUU": 1} {
		if got := score.TallyOf(played(t, oneApple(8), moves).Position).Multiplier; got != want {
			t.Errorf("after %s the multiplier is %d, not %d", moves, got, want)
		}
	}
}

func TestTheShortestWayGoesRoundWalls(t *testing.T) {
	level := oneApple(2)
	level.Walls = []game.Cell{{Row: 1, Col: 2}}
	if got := score.TallyOf(played(t, level, "DDRRUU").Position).Shortest; got != 4 {
		t.Errorf("it is %d moves", got)
	}
}

func TestTheDailyResultIsTheBestTryAgainstPar(t *testing.T) {
	dir, today := t.TempDir(), time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	s := store.At(dir, dir)
	daily := score.Daily{
		Table: store.Table{Mode: store.Daily, Level: "2026-03-01", Speed: 10},
		Mode:  store.Classic, Level: game.Level{Name: "Pond", Goal: 21}, Par: 100,
	}
	for _, test := range []struct {
		eaten, moves int
		want         []string
	}{
		{7, 50, []string{"[###.......] 7 of 20 apples", "first try, streak: 1 day"}},
		{20, 120, []string{"[##########] 120 moves in 0:12, +20 against par", "best of 2 tries, streak: 1 day"}},
		{20, 90, []string{"[##########] 90 moves in 0:09, -10 against par", "best of 3 tries, streak: 1 day"}},
		{3, 20, []string{"[##########] 90 moves in 0:09, -10 against par", "best of 4 tries, streak: 1 day"}},
	} {
		try := store.Score{
			Table: daily.Table, Date: today, Won: test.eaten == 20,
			Eaten: test.eaten, Length: 1 + test.eaten, Moves: test.moves, Milliseconds: 100 * test.moves,
		}
		if _, err := s.AddGame(store.Result{Score: try}, nil); err != nil {
			t.Fatal(err)
		}
		history, err := s.History()
		if err != nil {
			t.Fatal(err)
		}
		want := append([]string{"snake daily 2026-03-01: classic on Pond"}, test.want...)
		if got := daily.Result(history, today); !slices.Equal(got, want) {
			t.Errorf("got %q\nwant %q", got, want)
		}
	}
}
