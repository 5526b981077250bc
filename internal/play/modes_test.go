package play_test

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

var open = levels.Entry{Level: game.Level{Rows: 10, Cols: 12}}

// steer plays a pilot's moves by hand, for some apples or to the end.
func (t *table) steer(pilot game.Pilot, apples int) *table {
	for apples += t.Eaten(); t.Eaten() < apples && !t.HasEnded(); t.beat() {
		d, _ := pilot.Steer(t.Board())
		t.playing.Turn(d, t.now)
	}
	return t
}

func (t *table) plan(apples int) *table { return t.steer(autopilot.NewPlanner(t.Board()), apples) }

func (t *table) circle(apples int) *table {
	pilot, err := autopilot.NewCycle(t.Board())
	if err != nil {
		t.Fatal(err)
	}
	return t.steer(pilot, apples)
}

func (t *table) position() string {
	b := t.Board()
	text := fmt.Sprint(b.Second(), b.Head(), b.Length(), b.Goal(), slices.Collect(b.Apples()), t.Mode.Name)
	for at := range 120 {
		text += fmt.Sprint(b.At(game.Cell{Row: at/12 + 1, Col: at%12 + 1}))
	}
	if tally := t.Tally(); tally != nil {
		text += fmt.Sprint(tally.Points, tally.Multiplier, tally.Bonus, tally.Splits)
	}
	return text
}

func TestEveryModeSavesRewindsAndReplaysExactly(t *testing.T) {
	for _, mode := range play.Modes {
		t.Run(mode.Title, func(t *testing.T) {
			table := newTable(t).start(play.Setup{Entry: open, Mode: mode.Name})
			var history []string
			for pilot := autopilot.NewPlanner(table.Board()); table.Eaten() < 12; table.beat() {
				history = append(history, table.position())
				d, _ := pilot.Steer(table.Board())
				table.playing.Turn(d, table.now)
			}
			history = append(history, table.position())
			same := func(after string) {
				if got, want := table.position(), history[table.Board().Second()]; got != want || table.Board().Second() == 0 {
					t.Errorf("after %s:\n got %s\nwant %s", after, got, want)
				}
			}
			table.do("leave continue")
			same("a save")
			table.do("rewind")
			same("a rewind")
			best := table.profile.Scores()[0]
			entries, _ := levels.Load(table.profile.Store.RecordingPath(best.Recording))
			table.start(play.Setup{Entry: entries[0], Activity: play.Replay}).SeekNow(best.Moves)
			if same("a replay"); best.Mode != mode.Name || best.Eaten != 12 || len(table.profile.History().Games()) != 1 {
				t.Errorf("the best is %+v, in a history of %d", best, len(table.profile.History().Games()))
			}
		})
	}
}

func TestALateTurnStillCounts(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: entryOf(t, field)}).do("R 9")
	if late := table.playing.Clock.Next().Sub(table.now); table.HasEnded() || late != 100*time.Millisecond {
		t.Fatalf("the grace is %v", late)
	}
	if b := table.do("D 1").Board(); b.Second() != 9 || b.Head() != (game.Cell{Row: 3, Col: 9}) {
		t.Errorf("at second %d the head is at %v", b.Second(), b.Head())
	}
}

func TestZenWaitsUntilItIsBoxedIn(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: open, Mode: store.Zen}).do("R 9 9 R 9")
	if b := table.Board(); table.HasEnded() || b.Head().Col != 12 || !table.playing.Wake().IsZero() {
		t.Fatalf("the head is at %v", b.Head())
	}
	table.plan(6)
	for i := 0; i < 2000 && !table.HasEnded(); i++ {
		table.do(string("RDLU"[i%4]) + fmt.Sprint(" ", 1+i*i%7%3))
	}
	if !table.HasEnded() || table.Board().Outcome() != game.Playing || strings.Contains(table.do("leave").kept(), "save") {
		t.Errorf("%v, and %s", table.Board().Outcome(), table.kept())
	}
}

func TestArcadePoints(t *testing.T) {
	row := entryOf(t, "snake level 1\nmap:\n>******...........*\n...................\n...................")
	table := newTable(t).start(play.Setup{Entry: row, Mode: store.Arcade}).do("R 6")
	bonus := table.Tally().Bonus
	// Each quick apple is worth ten more than the last, up to fifty.
	if points := table.Tally().Points; points != 200 || bonus.Left == 0 {
		t.Fatalf("%d points, and the bonus is %+v", points, bonus)
	}
	if left := table.do("R 1").Tally().Bonus.Left; left != bonus.Left-1 {
		t.Errorf("the countdown went from %d to %d", bonus.Left, left)
	}
	for b := table.Board(); b.Head() != bonus.At && !table.HasEnded(); {
		switch {
		case b.Head().Row < max(bonus.At.Row, 2) && b.Heading() == game.Right && b.Head().Col != bonus.At.Col:
			table.do("D 1")
		case b.Head().Col != bonus.At.Col:
			table.do(map[bool]string{true: "R 1", false: "L 1"}[b.Head().Col < bonus.At.Col])
		default:
			table.do(map[bool]string{true: "D 1", false: "U 1"}[b.Head().Row < bonus.At.Row])
		}
	}
	if tally := table.Tally(); tally.Points != 450 || tally.Bonus.Left != 0 || table.Eaten() != 6 {
		t.Errorf("after the bonus: %+v", tally)
	}
	if tally := table.start(play.Setup{Entry: row, Mode: store.Arcade}).do("R 2 D 2 R 1 U 2").Tally(); tally.Multiplier != 1 || tally.Points != 40 {
		t.Errorf("after a slow apple: %+v", tally)
	}
}

func TestSprintRacesTheBest(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: open, Mode: store.Sprint})
	if table.Judge.GhostBoard() != nil || table.circle(99).Eaten() != 25 {
		t.Fatalf("there is a ghost, or the race has %d apples", table.Eaten())
	}
	table.do("retry").plan(10)
	if apples, behind, ok := table.Judge.LastSplit(); !ok || apples != 10 || behind >= 0 || table.Judge.GhostBoard().Second() != table.Board().Second() {
		t.Errorf("at %d apples it is %v behind", apples, behind)
	}
	if verdict := fmt.Sprint(table.plan(99).Judge.Verdict()); !strings.Contains(verdict, "Your best was 25 apples in ") {
		t.Error(verdict)
	}
	if verdict := fmt.Sprint(table.do("again R crash").Judge.Verdict()); !strings.Contains(verdict, "Ranked 3 of 3 games") {
		t.Error(verdict)
	}
}

func TestARecordingIsAChallenge(t *testing.T) {
	theirs := newTable(t).start(play.Setup{Entry: open, Mode: store.Walls, Seed: new(uint64(77)), Speed: 5}).plan(4).do("leave")
	entries, _ := levels.Load(theirs.profile.Store.RecordingPath(store.LastGame))
	mine := newTable(t).start(play.Setup{Entry: entries[0]}).plan(4)
	if mine.position() != theirs.position() || mine.playing.Clock.Speed != 5 || mine.Judge.GhostBoard().Head() != mine.Board().Head() {
		t.Errorf("got %s at speed %d", mine.position(), mine.playing.Clock.Speed)
	}
	if got := mine.Judge.Challenge(); got != "Beat the ghost: 4 apples" {
		t.Error(got)
	}
	if verdict := fmt.Sprint(mine.plan(1).do("crash").Judge.Verdict()); !strings.Contains(verdict, "You beat the recording's 4 apples.") {
		t.Error(verdict)
	}
}

// greedy takes a shortest way on open ground.
type greedy struct{}

func (greedy) Steer(b *game.Board) (best game.Direction, ok bool) {
	least := 1 << 30
	for apple := range b.Apples() {
		for d := range game.Direction(4) {
			to := b.Head().Next(d)
			if far := max(to.Row-apple.Row, apple.Row-to.Row) + max(to.Col-apple.Col, apple.Col-to.Col); far < least && b.At(to) != game.Body && b.At(to) != game.Wall {
				best, least = d, far
			}
		}
	}
	return best, true
}

func TestStars(t *testing.T) {
	meadow, table := play.Campaign()[0], newTable(t)
	for stars, win := range []func(){
		func() { table.start(play.Setup{Entry: meadow}).do("wheel wheel").plan(99) },
		func() { table.start(play.Setup{Entry: meadow, Speed: play.SlowSpeed(meadow)}).steer(greedy{}, 99) },
		func() { table.start(play.Setup{Entry: meadow, Speed: 20}).circle(99) },
		func() { table.start(play.Setup{Entry: meadow}).steer(greedy{}, 99) },
	} {
		win()
		if _, hasNext := table.NextLevel(); table.Board().Outcome() != game.Won || table.profile.Scores().Stars("Meadow") != stars || hasNext != (stars > 0) {
			t.Errorf("%v with %d stars, want %d", table.Board().Outcome(), table.profile.Scores().Stars("Meadow"), stars)
		}
	}
}

// A date is the same game for ever, so this digest must never be edited.
func TestTheDailyGamesAreFixed(t *testing.T) {
	digest := sha256.New()
	for day := range 90 {
		g, err := play.DailySetup(time.Date(2027, 1, 1+day, 12, 0, 0, 0, time.UTC)).Prepare(store.Settings{}, nil)
		if err != nil || g.Level.Played.Bare != nil {
			t.Fatalf("day %d: %v, or it has bare cells", day, err)
		}
		round, _ := g.NewRound(g.NextSeed())
		b := round.Board()
		fmt.Fprintln(digest, g.Day, g.Mode, round.Seed(), g.Level.Played.Walls, b.Head(), b.Heading(), b.Length(), b.Goal(), slices.Collect(b.Apples()))
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "0ccb4d8072c656cd" {
		t.Errorf("the digest is %s", got)
	}
}

func TestTheDailyResultIsTheDaysBest(t *testing.T) {
	// Only a game played on its own day counts for the streak, so the clock is held on one.
	synctest.Test(t, func(t *testing.T) {
		table := newTable(t).start(play.DailySetup(time.Now())).plan(3).do("leave continue").plan(99)
		text := strings.Join(table.profile.Shared, "\n")
		if !strings.Contains(text, "against par\nfirst try, streak: 1 day") || !strings.Contains(text, time.Now().Format(time.DateOnly)) {
			t.Error(text)
		}
		want := strings.Replace(text, "first try", "best of 2 tries", 1)
		table.profile.Shared = nil // as in another run
		table.start(play.DailySetup(time.Now())).plan(1).do("crash")
		if got := strings.Join(table.profile.Shared, "\n"); got != want {
			t.Errorf("after a crash: got %q, want %q", got, want)
		}
		table.profile.Shared = nil
		table.start(play.DailySetup(time.Now()))
		if got := strings.Join(table.profile.Shared, "\n"); got != want {
			t.Errorf("with no new try: got %q, want %q", got, want)
		}
	})
}

func TestOnALargeBoardTheShortestWayStillWraps(t *testing.T) {
	level := game.Level{Rows: 101, Cols: 101, Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 101}), Rules: game.Rules{Wrap: true}}
	table := newTable(t).start(play.Setup{Entry: levels.Entry{Level: level, Format: levels.FormatLevel}, Mode: store.Arcade})
	// The apple is one move to the left, so the long way round is slow.
	table.do("R" + strings.Repeat(" 5", 20))
	if table.Eaten() != 1 || table.Tally().Multiplier != 1 {
		t.Errorf("after %d apples: %+v", table.Eaten(), table.Tally())
	}
}

func TestAPersonStartsMidBoardFacingAnApple(t *testing.T) {
	corner, narrow := open, levels.Entry{Level: game.Level{Rows: 12, Cols: 7}}
	corner.Format = levels.FormatLevel
	for want, setups := range map[string][]play.Setup{
		"(5,6) 3 [(5,11)]": {{Entry: open}, {Entry: open, Mode: store.Arcade}},
		"(1,1) 1":          {{Entry: corner}, {Entry: narrow}, {Entry: open, Activity: play.Watch}},
	} {
		for _, s := range setups {
			b := newTable(t).start(s).Board()
			if got := fmt.Sprint(b.Head(), b.Length(), slices.Collect(b.Apples())); !strings.HasPrefix(got, want) {
				t.Errorf("%+v starts with %s", s, got)
			}
		}
	}
	old, now := store.TableFor(store.Classic, open.Level, 8), play.Setup{Entry: open}.Table(store.DefaultSettings())
	if old.Settings() != "10x12, speed 8, from the corner" || now.Settings() != "10x12, speed 8" {
		t.Errorf("the tables are %q and %q", old.Settings(), now.Settings())
	}
	if worth := newTable(t).start(play.Setup{Entry: open, Mode: store.Arcade}).Judge.Score(); worth.Worth() != 0 {
		t.Errorf("a new arcade game is worth %d", worth.Worth())
	}
}

func TestTheArcadeGainsAMoveASecondForEveryThreeApples(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: open, Mode: store.Arcade})
	for eaten, want := range []int{6, 6, 6, 7, 7, 7, 8} {
		if table.Eaten() != eaten || table.playing.Clock.Speed != want {
			t.Fatalf("after %d apples the speed is %d, want %d", table.Eaten(), table.playing.Clock.Speed, want)
		}
		table.plan(1)
	}
}

func TestAnArcadeReplayTakesAsLongAsItsGame(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: open, Mode: store.Arcade}).plan(20)
	played := table.Time()
	setup, err := table.Replay(table.playing.Clock.Speed)
	if err != nil {
		t.Fatal(err)
	}
	replay := table.start(setup).replaying
	if left := replay.TimeLeft(); left != played {
		t.Errorf("it says that %v is left of %v", left, played)
	}
	start, now := table.now, table.now
	for replay.Clock.Start(start); !replay.IsAtEnd(); replay.Tick(now) {
		now = replay.Wake()
	}
	if took := now.Sub(start); (took - played).Abs() > played/50 {
		t.Errorf("the game took %v, and its replay %v", played, took)
	}
}

func TestAFirstGameBeatsNothing(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: open, Mode: store.Sprint}).plan(3).do("crash")
	if isBeaten := table.Judge.HasBeatenBest(); isBeaten || strings.Contains(fmt.Sprint(table.Judge.Verdict()), "best") {
		t.Errorf("a first crash is told %q", table.Judge.Verdict())
	}
	table.do("again").plan(99)
	if isBeaten := table.Judge.HasBeatenBest(); !isBeaten || !slices.Contains(table.Judge.Verdict(), "Your best was 3 apples.") {
		t.Errorf("a first finish is told %q", table.Judge.Verdict())
	}
}
