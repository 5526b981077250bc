package play_test

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// After two moves to the right the snake is three long, and after nine it has hit the wall.
const field = "snake level 1\nmap:\n.........\n>**......\n.........\n........*"

// A table is a person with a store of their own, and their round.
type table struct {
	*testing.T
	*play.Round
	profile *play.Profile
	now     time.Time

	// One of these has the round.
	playing   *play.Playing
	watching  *play.Watching
	replaying *play.Replaying
}

func newTable(t *testing.T) *table {
	dir := t.TempDir()
	p := &play.Profile{Store: store.At(dir, dir), Settings: store.DefaultSettings(), Report: func(err error) { t.Error(err) }}
	p.Settings.Speed = 2
	return &table{T: t, profile: p, now: time.Unix(1, 0)}
}

func entryOf(t *testing.T, text string) levels.Entry {
	entries, err := levels.Read("test", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return entries[0]
}

func (t *table) start(s play.Setup) *table {
	t.Helper()
	if s.Seed == nil && s.Entry.Recording == nil {
		s.Seed = new(uint64(1))
	}
	plan, err := s.Prepare(t.profile.Settings, nil)
	if err != nil {
		t.Fatal(err)
	}
	return t.begin(plan, plan.NextSeed())
}

func (t *table) begin(plan *play.Plan, seed uint64) *table {
	t.Helper()
	round, err := plan.NewRound(seed)
	if err != nil {
		t.Fatal(err)
	}
	t.playing, t.watching, t.replaying = nil, nil, nil
	switch plan.Activity {
	case play.Watch:
		t.watching, _ = play.NewWatching(plan, seed)
		t.Cleanup(t.watching.Abandon)
		round = t.watching.Rounds[0]
	case play.Replay:
		t.replaying = play.NewReplaying(round)
	default:
		t.playing = play.NewPlaying(round)
	}
	t.Round = round
	t.Keeper.Open(t.profile)
	return t
}

// do acts out a story. A capital letter is a turn, and a digit that many beats of the clock.
func (t *table) do(story string) *table {
	t.Helper()
	for word := range strings.FieldsSeq(story) {
		switch word {
		case "R", "D", "L", "U":
			t.playing.Turn(game.Direction(strings.Index("RDLU", word)), t.now)
		case "pause":
			t.playing.TogglePause(t.now)
		case "wheel":
			t.passWheel()
		case "rewind":
			t.playing.Rewind()
		case "back":
			t.watching.Step(-1)
		case "again", "retry":
			t.Keeper.KeepMoves()
			t.begin(t.Again(word == "retry"))
		case "leave":
			t.Keeper.Leave()
		case "continue":
			saved, _ := t.profile.Store.SavedGame(t.profile.Store.Slots()[0])
			t.start(play.Setup{Saved: saved})
		case "crash":
			for i := 0; !t.HasEnded() && i < 1000; i++ {
				t.beat()
			}
		default:
			for range word[0] - '0' {
				t.beat()
			}
		}
	}
	return t
}

func (t *table) passWheel() {
	if t.watching != nil {
		t.playing, t.watching = t.watching.TakeWheel(), nil
		return
	}
	t.playing, t.watching = nil, t.playing.HandOver(t.now)
	t.Cleanup(t.watching.Abandon)
}

func (t *table) beat() {
	switch {
	case t.watching != nil:
		for t.watching.Step(1); t.watching.IsSeeking(); runtime.Gosched() {
			t.watching.Tick(t.now)
		}
		t.watching.Settle()
	case t.replaying != nil:
		t.replaying.Step(1)
	default:
		t.now = cmp.Or(t.playing.Clock.Next(), t.now)
		t.playing.Tick(t.now)
	}
}

// kept describes what is in the store.
func (t *table) kept() (text string) {
	for _, score := range t.profile.Scores() {
		text += fmt.Sprintf("score %d in %d; ", score.Length, score.Moves)
	}
	for _, slot := range t.profile.Store.Slots() {
		saved, _ := t.profile.Store.SavedGame(slot)
		text += fmt.Sprintf("save at %d%s; ", saved.Recording.Seconds, map[bool]string{true: " helped"}[saved.Helped])
	}
	if last, err := levels.Load(t.profile.Store.RecordingPath(store.LastGame)); err == nil {
		text += fmt.Sprintf("last %d", last[0].Recording.Seconds)
	}
	return text
}

func TestAContinuedGameIsNotCalledSavedIfSavingFails(t *testing.T) {
	table := newTable(t).start(play.Setup{Entry: entryOf(t, field)}).do("R 2 leave continue R 1")
	saves := filepath.Join(filepath.Dir(table.profile.Store.LevelDir()), "saves")
	if err := errors.Join(os.RemoveAll(saves), os.WriteFile(saves, nil, 0o666)); err != nil {
		t.Fatal(err)
	}
	var fault error
	table.profile.Report = func(err error) { fault = err }
	table.do("leave")
	if fault == nil || table.Keeper.IsSaved() {
		t.Errorf("the fault is %v, and IsSaved is %v", fault, table.Keeper.IsSaved())
	}
}

func TestWhatARoundOwes(t *testing.T) {
	for _, test := range []struct {
		activity    play.Activity
		story, want string
	}{
		{play.Play, "leave", ""},
		{play.Play, "D crash", "last 3"},
		{play.Play, "L 2 leave", ""}, // a first key that would be fatal
		{play.Play, "R crash leave", "score 3 in 9; last 9"},
		{play.Play, "R 3 leave", "score 3 in 3; save at 3; last 3"},
		{play.Play, "R 3 leave leave", "score 3 in 3; save at 3; last 3"},
		{play.Play, "R 3 again leave", "score 3 in 3; last 3"},
		{play.Play, "R 1 leave continue R crash", "score 3 in 9; last 9"},
		{play.Play, "R 1 leave continue R 2 leave", "score 3 in 3; save at 3; last 3"},
		{play.Play, "R 1 leave continue leave", "score 2 in 1; save at 1; last 1"},
		{play.Play, "R 1 leave continue again R crash", "score 3 in 9; save at 1; last 9"},
		{play.Play, "R 1 leave again R 2 leave", "score 3 in 2; save at 2; save at 1; last 2"},

		// Help ends the scoring, after what was earned until then.
		{play.Play, "R 1 wheel 1 leave", "score 2 in 1; save at 2 helped; last 2"},
		{play.Play, "R 1 pause rewind R 2 leave", "score 2 in 1; save at 2 helped; last 2"},
		{play.Play, "R 1 rewind 1 leave", "score 3 in 2; save at 2; last 2"},
		{play.Play, "R crash rewind leave", "score 3 in 9; save at 3 helped; last 9"},
		{play.Play, "R 1 wheel wheel leave continue R crash", "score 2 in 1; last 9"},
		{play.Play, "R 1 leave continue wheel wheel leave", "score 2 in 1; save at 1 helped; last 1"},
		{play.Play, "R 1 wheel wheel again R crash", "score 3 in 9; last 9"},

		{play.Watch, "3 leave", "last 3"},
		{play.Watch, "3 back back wheel leave", "last 3"},
		{play.Watch, "1 wheel R 2 leave", "save at 3 helped; last 3"},
	} {
		t.Run(test.story, func(t *testing.T) {
			if got := newTable(t).start(play.Setup{Entry: entryOf(t, field), Activity: test.activity}).do(test.story).kept(); got != test.want {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestASavedGameIsNotUpAgainstItself(t *testing.T) {
	for story, want := range map[string]string{
		"R 3 leave continue R crash":                            "You hit the wall.",
		"R 1 leave continue R 2 leave continue R crash":         "You hit the wall.",
		"R 1 D crash again R 3 leave continue R crash":          "Your best was 1 apple.",
		"R 3 again R 1 leave continue D crash":                  "Ranked 2 of 2 games. Your best is 2 apples.",
		"R 3 leave continue R crash again R 2 D crash":          "Ranked 2 of 2 games. Your best is 2 apples in 3 moves.",
		"R 2 D crash again R 2 leave continue R crash":          "Ranked 2 of 2 games. Your best is 2 apples in 5 moves.",
		"R crash again R 2 leave continue R crash":              "That equals your best.",
		"D 1 leave continue D crash":                            "You hit the wall.",
		"R 3 leave continue wheel wheel leave continue R crash": "Helped, so no score.",
	} {
		verdict := newTable(t).start(play.Setup{Entry: entryOf(t, field)}).do(story).Judge.Verdict()
		if got := verdict[len(verdict)-1]; got != want {
			t.Errorf("%s: got %q, want %q", story, got, want)
		}
	}
}

func TestWhichTableAGameGoesInto(t *testing.T) {
	meadow, wrapped := play.Campaign()[0], play.Campaign()[0]
	wrapped.Level.Rules.Wrap = true
	for want, s := range map[string]play.Setup{
		"classic 8":  {Entry: levels.Entry{Level: game.Level{Rows: 4, Cols: 4}}},
		"classic 5":  {Entry: levels.Entry{Level: game.Level{Rows: 4, Cols: 4}}, Speed: 5},
		"campaign 6": {Entry: meadow},
		"campaign 9": {Entry: meadow, Speed: 9},
		"level 6":    {Entry: wrapped},
		"level 8":    {Entry: entryOf(t, field)},
		"arcade 6":   {Entry: meadow, Mode: store.Arcade},
	} {
		if table := s.Table(store.DefaultSettings()); fmt.Sprint(table.Mode, " ", table.Speed) != want {
			t.Errorf("got %+v, want %s", table, want)
		}
	}
}

func TestBareCellsDoNotOrphanABest(t *testing.T) {
	entry := entryOf(t, "snake level 1\nmap:\n>*..\n...#\n...#")
	for _, story := range []string{"R 1 leave", "R 1 leave continue again R 2 again"} {
		history := newTable(t).start(play.Setup{Entry: entry}).do(story).profile.History()
		scores := history.Scores()
		if _, ok := history.Best(store.TableFor(store.Custom, entry.Level, 2)); !ok || len(scores) != 1 {
			t.Errorf("%s: the scores are %+v", story, scores)
		}
	}
}

func TestTheRecordFileHoldsTheGameAndNotAReplayOfAnother(t *testing.T) {
	table := newTable(t)
	path := filepath.Join(t.TempDir(), "game.snake")
	table.profile.Record, _ = play.OpenRecordFile(path, nil)
	table.start(play.Setup{Entry: entryOf(t, field)}).do("R 4 leave")
	table.start(play.Setup{Entry: entryOf(t, "4 0 1 9 D"), Activity: play.Replay}).do("2 leave")
	if entries, err := levels.Load(path); err != nil || entries[0].Recording.Level.Cols != 9 || entries[0].Speed != 2 {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestRacersShareASeedAndASecond(t *testing.T) {
	plan, _ := play.Setup{Entry: open, Activity: play.Watch, Pilots: pilots.Racers()}.Prepare(store.DefaultSettings(), nil)
	race, err := play.NewWatching(plan, 3)
	if err != nil {
		t.Fatal(err)
	}
	defer race.Leave()
	for race.Seek(50); race.IsSeeking(); runtime.Gosched() {
		race.Tick(time.Now())
	}
	first, second := race.Rounds[0], race.Rounds[1]
	if first.Seed() != second.Seed() || first.Second() != 50 || second.Second() != 50 || first.Eaten() >= second.Eaten() {
		t.Errorf("the cycle has %d apples at %d, and the planner %d at %d", first.Eaten(), first.Second(), second.Eaten(), second.Second())
	}
}

func TestAnUnfinishedGameNeverReplacesAFinishedOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "game.snake")
	// Each is a run of the program.
	for _, run := range []struct {
		story            string
		seconds, remarks int
	}{{"R 2 leave", 2, 0}, {"R crash again R 1 leave", 9, 1}, {"R 3 leave", 9, 1}, {"D crash", 3, 0}} {
		table, remarks := newTable(t), 0
		table.profile.Report = func(error) { remarks++ }
		table.profile.Record, _ = play.OpenRecordFile(path, nil)
		table.start(play.Setup{Entry: entryOf(t, field)}).do(run.story)
		entries, err := levels.Load(path)
		if err != nil || entries[0].Recording.Seconds != run.seconds || remarks != run.remarks || table.profile.RecordErr != nil {
			t.Fatalf("after %q: got %+v, %v, and %d remarks", run.story, entries, err, remarks)
		}
	}
}

func TestAPilotPlaysOnPastALevelsGoal(t *testing.T) {
	const pillar = "map:\n>.....\n..##..\n..##..\n......"
	for _, test := range []struct {
		level string
		setup play.Setup
		want  int
	}{
		{"goal: 5\n" + pillar, play.Setup{Activity: play.Watch}, 20},
		{"goal: 5\n" + pillar, play.Setup{Activity: play.Watch, StopsAtGoal: true}, 5},
		{"goal: 5\n" + pillar, play.Setup{Activity: play.Play}, 5},
		{"goal: 5\nsize: 5x5", play.Setup{Activity: play.Watch}, 24},
		{"goal: 25\nsize: 5x5", play.Setup{Activity: play.Watch}, 25},
		{"goal: 5\nsize: 8x8", play.Setup{Activity: play.Watch, Mode: store.Sprint}, 28},
		{"goal: 3\nsize: 1x9", play.Setup{Activity: play.Watch}, 3},
		{"goal: 6\nmap:\n>....\n..###", play.Setup{Activity: play.Watch}, 6},
		{"goal: 3\nmap:\n>....\n#####", play.Setup{Activity: play.Watch}, 3},
	} {
		test.setup.Entry = entryOf(t, "snake level 1\n"+test.level)
		if goal := newTable(t).start(test.setup).Board().Goal(); goal != test.want {
			t.Errorf("%q: the goal is %d, want %d", test.level, goal, test.want)
		}
	}
}

func TestAReplayRewindsThreeSeconds(t *testing.T) {
	entry := entryOf(t, "snake recording 3\nsize: 2x40\nseed: 1\nspeed: 4\nmoves:\nR30\nend")
	replay := newTable(t).start(play.Setup{Entry: entry, Activity: play.Replay}).replaying
	replay.Seek(15)
	replay.Rewind()
	if replay.Second() != 3 {
		t.Errorf("it is at move %d", replay.Second())
	}
}
