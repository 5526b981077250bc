package store_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

func TestABeatenBestOfVersion1StaysInTheHistory(t *testing.T) {
	s, dir := released(t)
	better := store.Score{Table: store.TableFor(store.Campaign, den, 6), Length: 3, Eaten: 2, Moves: 1, Won: true, Stars: 3, Date: time.Now()}
	_, err := s.AddGame(store.Result{Score: better}, &recording)
	must(t, err)
	ranked := store.Ranked(historyOf(t, store.At(dir, dir)).Games())
	if len(ranked) != 2 || ranked[0].Recording == "" || ranked[1].Recording != "" || ranked[1].Moves != 2 || ranked[1].Eaten != 2 {
		t.Errorf("got %+v", ranked)
	}
}

func version(t *testing.T, number int) string {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(fmt.Sprint("testdata/version-", number))))
	return dir
}

func TestMigratingTwiceCountsNoGameTwice(t *testing.T) {
	dir := version(t, 2)
	old := content(t, dir+"/scores.json")
	want := fmt.Sprint(historyOf(t, store.At(dir, dir)).Games())
	if _, err := os.Stat(dir + "/scores.json"); err == nil {
		t.Error("scores.json is still there")
	}
	must(t, os.WriteFile(dir+"/score-00ff.json", []byte(old), 0o644))
	for range 2 {
		if got := fmt.Sprint(historyOf(t, store.At(dir, dir)).Games()); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestAFileOfBestsThatIsCutShortGivesThoseThatAreWhole(t *testing.T) {
	dir := version(t, 2)
	old := content(t, dir+"/scores.json")
	must(t, os.WriteFile(dir+"/scores.json", []byte(old[:len(old)-3]), 0o644))
	history, err := store.At(dir, dir).History()
	if err == nil || !strings.Contains(err.Error(), "scores.json.damaged-1") || history.Scores().Stars("Meadow") != 3 {
		t.Errorf("got %+v, %v", history.Scores(), err)
	}
}

func TestBestsFromANewerVersionAreLeftAlone(t *testing.T) {
	dir, text := t.TempDir(), `{"version": 99, "scores": 7}`
	must(t, os.WriteFile(dir+"/scores.json", []byte(text), 0o644))
	_, err := store.At(dir, dir).History()
	if err == nil || !strings.Contains(err.Error(), "newer version") || content(t, dir+"/scores.json") != text {
		t.Errorf("got %v", err)
	}
}

func TestADamagedLineCostsOnlyItself(t *testing.T) {
	for damage, want := range map[string]string{`{"version":2,"mo`: "damaged", "{}": "damaged", `{"version":9}`: "newer version"} {
		dir := t.TempDir()
		s := store.At(dir, dir)
		for length := 2; length <= 4; length++ {
			_, err := add(s, 8, length)
			must(t, err)
		}
		lines := strings.Split(content(t, dir+"/history.jsonl"), "\n")
		lines[2] = damage
		must(t, os.WriteFile(dir+"/history.jsonl", []byte("\ufeff"+strings.Join(lines, "\r\n")), 0o644))
		s = store.At(dir, dir)
		_, err := add(s, 8, 1)
		if err == nil || !strings.Contains(err.Error(), "history.jsonl:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v", err)
		}
		history := historyOf(t, s)
		if len(history.Games()) != 3 || history.Scores()[0].Length != 4 || !strings.Contains(content(t, dir+"/history.jsonl"), damage) {
			t.Errorf("got %+v", history.Games())
		}
	}
}

func TestTheGamesOfAnotherSnakeAreSeen(t *testing.T) {
	dir := t.TempDir()
	first, second := store.At(dir, dir), store.At(dir, dir)
	historyOf(t, first)
	_, err := add(second, 8, 9)
	must(t, err)
	if isBest, err := add(first, 8, 5); isBest || err != nil {
		t.Errorf("got %v, %v", isBest, err)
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
	s := store.At("", t.TempDir())
	// The game of the 9th was played too late.
	for game, played := range map[int]int{8: 8, 9: 10, 10: 10, 11: 11, 12: 12} {
		table := store.Table{Mode: store.Daily, Level: day(game).Format(time.DateOnly)}
		_, err := s.AddGame(store.Result{Score: store.Score{Table: table, Length: 1, Date: day(played)}}, nil)
		must(t, err)
	}
	for today, want := range map[int]int{12: 3, 13: 3, 14: 0} {
		if got := historyOf(t, s).Streak(day(today)); got != want {
			t.Errorf("on the %dth it is %d, want %d", today, got, want)
		}
	}
}

// Those files must never change.
func TestVersion2OpensWhole(t *testing.T) {
	dir := version(t, 2)
	s := store.At(dir, dir)
	scores, history := historyOf(t, s).Scores(), historyOf(t, s).Games()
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

// Those files must never change.
func TestVersion3OpensWhole(t *testing.T) {
	dir := version(t, 3)
	s := store.At(dir, dir)
	scores, games := historyOf(t, s).Scores(), historyOf(t, s).Games()
	if len(games) != 3 || len(scores) != 2 || scores[0].Recording != "best-2.snake" || scores[1].Recording != "best-1.snake" || scores.Stars("Meadow") != 3 {
		t.Errorf("got %+v and %+v", scores, games)
	}
	drafts, err := s.Drafts()
	must(t, err)
	if len(drafts) != 1 || drafts[0].Base != "0123456789abcdef" || drafts[0].Entry.Level.Cols != 4 {
		t.Errorf("the drafts are %+v", drafts)
	}
}

// That file must never change.
func TestADraftWithPortalsOpensWhole(t *testing.T) {
	dir := version(t, 4)
	drafts, err := store.At(dir, dir).Drafts()
	must(t, err)
	const want = "4x3 S0,0 portal=1,3,3,2 portal=2,1,to,2,4 portal=3,4,to,random"
	if len(drafts) != 1 || levels.Code(drafts[0].Entry) != want {
		t.Errorf("the drafts are %+v", drafts)
	}
}

func TestPortalsJoinedOtherwiseAreAnotherTable(t *testing.T) {
	layouts := map[string]bool{}
	for _, portals := range []string{
		"", "portal=1,2,2,2 portal=3,2,4,2", "portal=1,2,3,2 portal=2,2,4,2", "portal=1,2,to,2,2",
	} {
		entries, err := levels.Read("f", strings.NewReader("4x4 S0,0 "+portals))
		must(t, err)
		layouts[store.TableFor(store.Classic, entries[0].Level, 8).Layout] = true
	}
	if len(layouts) != 4 {
		t.Errorf("got %v", layouts)
	}
}

func TestAContinuedGameReplacesOnlyItsOwnLine(t *testing.T) {
	s := store.At("", t.TempDir())
	for i, seed := range []uint64{1, 2, 1} {
		result := resultOf(8, 2, 5+i)
		result.Seed, result.Continues, result.Date = seed, i == 2, time.Unix(int64(i), 0)
		_, err := s.AddGame(result, nil)
		must(t, err)
	}
	if games := historyOf(t, s).Games(); len(games) != 2 || games[0].Moves != 6 || games[1].Moves != 7 {
		t.Errorf("got %+v", games)
	}
}

func TestASavedGameIsUpAgainstTheBestAsItWasSet(t *testing.T) {
	s := store.At("", t.TempDir())
	// The first is at its best when it is left, and then goes on for nothing.
	for i, game := range [][2]int{{1, 3}, {1, 9}, {2, 5}} {
		result := resultOf(8, 2, game[1])
		result.Seed, result.Continues = uint64(game[0]), i == 1
		_, err := s.AddGame(result, nil)
		must(t, err)
	}
	for seed, want := range map[uint64]int{1: 5, 2: 3} {
		saved := store.SavedGame{Table: resultOf(8, 2, 0).Table}
		saved.Recording.Seed, saved.Recording.Seconds = seed, 9
		if best := historyOf(t, s).BestBesides(saved); best.Moves != want {
			t.Errorf("seed %d is up against %d moves, and not %d", seed, best.Moves, want)
		}
	}
}

func TestStarsAreKeptWhateverTheRank(t *testing.T) {
	// Stars allow for the luck of the apples, so the slower game may have more.
	quick := store.Score{Table: store.TableFor(store.Campaign, den, 6), Length: 3, Eaten: 2, Moves: 5, Won: true, Stars: 2}
	slow := quick
	slow.Moves, slow.Stars = 9, 3
	for _, games := range [][2]store.Score{{quick, slow}, {slow, quick}} {
		s := store.At("", t.TempDir())
		for _, score := range games {
			_, err := s.AddGame(store.Result{Score: score}, &recording)
			must(t, err)
		}
		if scores := historyOf(t, s).Scores(); scores.Stars(den.Name) != 3 || scores[0].Moves != 5 {
			t.Errorf("got %+v", scores)
		}
	}
}

// crowded returns a folder whose history has 100,000 games of one table.
func crowded(b *testing.B) string {
	dir := b.TempDir()
	if _, err := add(store.At(dir, dir), 8, 5); err != nil {
		b.Fatal(err)
	}
	line, _ := os.ReadFile(dir + "/history.jsonl")
	if err := os.WriteFile(dir+"/history.jsonl", []byte(strings.Repeat(string(line), 100_000)), 0o644); err != nil {
		b.Fatal(err)
	}
	return dir
}

func BenchmarkOpenALongHistory(b *testing.B) {
	dir := crowded(b)
	for b.Loop() {
		_, _ = store.At(dir, dir).History()
	}
}

// BenchmarkADeathInALongHistory does all that the store does when a game ends with a new best.
func BenchmarkADeathInALongHistory(b *testing.B) {
	dir := crowded(b)
	s := store.At(dir, dir)
	_, _ = s.History()
	for length := 6; b.Loop(); length++ {
		_ = s.KeepLast(recording)
		_, _ = add(s, 8, length)
		history, _ := s.History()
		history.Place(resultOf(8, length, 0).Score)
		history.Streak(time.Now())
	}
}

func TestASavedMatchOpensWhole(t *testing.T) {
	dir := version(t, 5)
	s := store.At(dir, dir)
	saved, err := s.SavedGame(s.Slots()[0])
	must(t, err)
	got := fmt.Sprintf("%+v after %d", *saved.Match, saved.Recording.Seconds)
	const want = "{Seats:[{Rival: Program:[]} {Rival: Program:[python3 /bots/bot.py]}] Score:2 won, 1 lost IsSeeded:true} after 2"
	if got != want {
		t.Errorf("got %s", got)
	}
}

func TestALineOfTheHistoryCannotRemoveAFileOutsideOurFolder(t *testing.T) {
	dir := t.TempDir()
	diary := filepath.Join(dir, "diary.txt")
	must(t, os.WriteFile(diary, []byte("dear diary"), 0o644))
	data := filepath.Join(dir, "snake")
	_, err := add(store.At(data, data), 8, 3)
	must(t, err)
	line := regexp.MustCompile(`best-\w+\.snake`).ReplaceAllString(content(t, data+"/history.jsonl"), "../../diary.txt")
	must(t, os.WriteFile(data+"/history.jsonl", []byte(line), 0o644))
	if _, err := add(store.At(data, data), 8, 4); err == nil || content(t, diary) != "dear diary" {
		t.Errorf("the line was taken for whole")
	}
}

func TestADraftWithThingsOpensWholeAndIsWrittenAlike(t *testing.T) {
	dir := version(t, 5)
	s := store.At(dir, dir)
	const want = "snake level 4\nname: things\ngoal: 5\napples: 2\nwrap: yes\n" +
		"portal: 1,3 3,2\nportal: 2,1 to 2,4\nportal: 3,4 to random\nmap:\nv..*\n.#..\n....\n"
	for range 2 {
		drafts, err := s.Drafts()
		must(t, err)
		var text strings.Builder
		must(t, levels.Write(&text, drafts[0].Entry))
		if text.String() != want {
			t.Errorf("got\n%s", &text)
		}
		must(t, s.KeepDraft(drafts[0]))
	}
}

func TestADraftOfAMosaicKeepsItsColours(t *testing.T) {
	dir := version(t, 6)
	s := store.At(dir, dir)
	for range 2 {
		drafts, err := s.Drafts()
		must(t, err)
		code := levels.Code(drafts[0].Entry)
		if !strings.HasSuffix(code, " colours=fafafa,e02020,2040e0 paint=aabb paint=a__b") {
			t.Error(code)
		}
		must(t, s.KeepDraft(drafts[0]))
	}
}

func TestAHistoryOfPuzzlesOpensWhole(t *testing.T) {
	dir := version(t, 7)
	history := historyOf(t, store.At(dir, dir))
	games := history.Games()
	best, _ := history.Best(games[0].Table)
	if len(games) != 3 || !games[1].Helped || best.Moves != 8 || history.StreakOf(store.DailyPuzzle, games[2].Date) != 1 {
		t.Errorf("got %+v, and the best is %+v", games, best)
	}
}
