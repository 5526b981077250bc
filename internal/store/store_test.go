package store_test

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

var (
	den = game.Level{
		Name: "Den", Rows: 2, Cols: 4, Goal: 3, Start: game.Cell{Row: 1, Col: 1}, Rules: game.Rules{Wrap: true, TailChase: true, Apples: 2},
		Walls: []game.Cell{{Row: 2, Col: 4}}, Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 2}, game.Cell{Row: 1, Col: 3}),
	}
	recording = levels.Recording{Level: den, Seed: 7, Seconds: 1, Speed: 6, Turns: []game.Turn{}}
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func content(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

// released returns a store that holds a copy of what version 1 wrote. Those files must never change.
func released(t *testing.T) (*store.Store, string) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/version-1")))
	return store.At(dir, dir), dir
}

func add(s *store.Store, speed, length int) (bool, error) {
	r := recording
	r.Seed = uint64(length)
	return s.AddGame(resultOf(speed, length, 0), &r)
}

func resultOf(speed, length, moves int) store.Result {
	table := store.TableFor(store.Classic, den, speed)
	return store.Result{Score: store.Score{Table: table, Length: length, Eaten: length, Moves: moves}}
}

func historyOf(t *testing.T, s *store.Store) *store.History {
	t.Helper()
	history, err := s.History()
	must(t, err)
	return history
}

func TestVersion1OpensWhole(t *testing.T) {
	s, _ := released(t)
	settings, remarks := s.Settings()
	if got, want := describe(settings), "ocean 10x12 speed 11 apples 3 true true true map[up:[up i]]"; got != want || remarks != nil {
		t.Errorf("the settings are %s, %v", got, remarks)
	}
	history := historyOf(t, s)
	scores := history.Scores()
	best, _ := history.Best(store.TableFor(store.Campaign, den, 6))
	if best.Length != 3 || best.Moves != 2 || best.Date.Year() != 2026 || scores.Stars("Den") != 2 {
		t.Fatalf("the scores are %+v; want one in %+v", scores, store.TableFor(store.Campaign, den, 6))
	}
	_, err := levels.Load(s.RecordingPath(best.Recording))
	must(t, err)
	save, err := s.SavedGame(s.Slots()[0])
	must(t, err)
	if !reflect.DeepEqual(*save, store.SavedGame{Slot: save.Slot, Table: best.Table, Helped: true, Recording: recording}) {
		t.Errorf("the save is %+v", save)
	}
}

func TestOnlyTheBestScoreAndItsRecordingAreKept(t *testing.T) {
	dir := t.TempDir()
	s := store.At(dir, dir)
	for _, try := range []struct {
		length int
		best   bool
	}{{5, true}, {4, false}, {5, false}, {9, true}} {
		if best, err := add(s, 8, try.length); best != try.best || err != nil {
			t.Errorf("length %d: got %v, %v", try.length, best, err)
		}
	}
	kept, _ := filepath.Glob(s.RecordingPath("*"))
	if len(kept) != 1 || !strings.Contains(content(t, kept[0]), "seed: 9") {
		t.Errorf("the recordings are %v", kept)
	}
}

func TestOfEqualLengthsTheFewerMovesWin(t *testing.T) {
	s, _ := released(t)
	for _, try := range []struct {
		moves int
		best  bool
	}{{50, true}, {51, false}, {49, true}} {
		if best, err := s.AddGame(resultOf(8, 5, try.moves), &recording); best != try.best || err != nil {
			t.Errorf("%d moves: got %v, %v", try.moves, best, err)
		}
	}
}

func TestANameThatIsNotUTF8HasOneBest(t *testing.T) {
	dir := t.TempDir()
	s, level := store.At(dir, dir), game.Level{Name: "caf\xe9\xff", Rows: 2, Cols: 2}
	for length := 2; length <= 4; length++ {
		_, err := s.AddGame(store.Result{Score: store.Score{Table: store.TableFor(store.Custom, level, 8), Length: length, Eaten: 1}}, nil)
		must(t, err)
	}
	history := historyOf(t, s)
	scores := history.Scores()
	if best, _ := history.Best(store.TableFor(store.Custom, level, 8)); len(scores) != 1 || best.Length != 4 {
		t.Errorf("the scores are %+v", scores)
	}
}

func save(s *store.Store, slot store.Slot, seconds, apples int) (store.Slot, error) {
	r := recording
	r.Seconds = seconds
	return s.Save(store.SavedGame{Slot: slot, Table: store.Table{Speed: 1}, Recording: r}, apples)
}

func savedSeconds(t *testing.T, s *store.Store) (seconds []int) {
	for _, slot := range s.Slots() {
		saved, err := s.SavedGame(slot)
		must(t, err)
		seconds = append(seconds, saved.Recording.Seconds)
	}
	return seconds
}

func TestEverySaveWithAnAppleIsKept(t *testing.T) {
	s, _ := released(t)
	long, err := save(s, store.Slot{}, 800, 1)
	must(t, err)
	_, err = save(s, long, 900, 2)
	must(t, err)
	// The odd ones have no apple.
	for seconds := 30; seconds > 10; seconds-- {
		_, err := save(s, store.Slot{}, seconds, 1-seconds%2)
		must(t, err)
	}
	if got := fmt.Sprint(savedSeconds(t, s)); got != "[11 12 14 16 18 20 22 24 26 28 30 900 1]" {
		t.Errorf("the saves have %s moves", got)
	}
}

func TestASaveThatWasPushedOutBecomesALevel(t *testing.T) {
	s, _ := released(t)
	must(t, os.WriteFile(filepath.Join(s.MakeLevelDir(), "earlier-save.snake"), []byte("mine"), 0o644))
	must(t, os.WriteFile(s.RecordingPath("earlier-save.snake"), []byte("pushed out"), 0o644))
	dir := s.MakeLevelDir()
	if content(t, dir+"/earlier-save.snake") != "mine" || content(t, dir+"/earlier-save-2.snake") != "pushed out" {
		t.Error("one of them was lost")
	}
}

func TestOldTemporaryFilesAreCleared(t *testing.T) {
	s, dir := released(t)
	dir = filepath.Join(dir, "recordings")
	old, young := filepath.Join(dir, ".new-1"), filepath.Join(dir, ".new-2")
	must(t, errors.Join(os.WriteFile(old, nil, 0o644), os.WriteFile(young, nil, 0o644), os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour))))
	must(t, s.KeepLast(recording))
	if left, _ := filepath.Glob(filepath.Join(dir, ".new-*")); len(left) != 1 || left[0] != young {
		t.Errorf("%v are left", left)
	}
}

var writers = map[string]func(*store.Store) error{
	"history.jsonl":         func(s *store.Store) error { _, err := add(s, 8, 5); return err },
	"settings.toml":         func(s *store.Store) error { return s.ChangeSetting("speed", store.DefaultSettings()) },
	"recordings/last.snake": func(s *store.Store) error { return s.KeepLast(recording) },
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, name := range []string{"recordings/last.snake"} {
		s, dir := released(t)
		path, write := filepath.Join(dir, name), writers[name]
		for n, damage := range []string{`{"version": 1, "sco`, "= ="} {
			must(t, os.WriteFile(path, []byte(damage), 0o644))
			aside := fmt.Sprintf("%s.damaged-%d", path, n+1)
			if err := write(s); err == nil || !strings.Contains(err.Error(), aside) || content(t, aside) != damage {
				t.Errorf("%s: got %v", name, err)
			}
			must(t, write(s))
		}
	}
}

func TestANewerFileIsLeftAlone(t *testing.T) {
	newer := map[string]string{".toml": "version = 2\nspeed = 'new'", ".snake": "snake recording 99\n"}
	for name, write := range writers {
		s, dir := released(t)
		path, text := filepath.Join(dir, name), newer[filepath.Ext(name)]
		if text == "" {
			continue // the history has a version on each line
		}
		must(t, os.WriteFile(path, []byte(text), 0o644))
		if err := write(s); err == nil || !strings.Contains(err.Error(), "newer version") || content(t, path) != text {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAHomeThatCannotBeWritten(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o644))
	// Not even root can make a folder inside a file.
	s := store.At(filepath.Join(file, "config"), filepath.Join(file, "data"))
	for name, write := range writers {
		if err := write(s); err == nil || !strings.HasPrefix(err.Error(), "could not save") {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if settings, _ := s.Settings(); describe(settings) != describe(store.DefaultSettings()) {
		t.Errorf("the settings are %+v", settings)
	}
}

func TestGamesAtOnceLoseNoScore(t *testing.T) {
	const games = 24
	dir := t.TempDir()
	var wg sync.WaitGroup
	for i := range games {
		wg.Go(func() {
			if _, err := add(store.At(dir, dir), i+1, 5); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if scores := historyOf(t, store.At(dir, dir)).Scores(); len(scores) != games {
		t.Errorf("%d scores", len(scores))
	}
}

// TestMain lets the test binary stand in for a game that saves ever better scores.
func TestMain(m *testing.M) {
	dir := os.Getenv("SNAKE_TEST_WRITER")
	if dir == "" {
		os.Exit(m.Run())
	}
	limitFileSize(os.Getenv("SNAKE_TEST_FULL") != "")
	for length := 1; ; length++ {
		if _, err := add(store.At(dir, dir), 8, length); err != nil {
			fmt.Println(err)
			os.Exit(0)
		}
		fmt.Println(length)
	}
}

func TestKillLeavesTheOldOrTheNew(t *testing.T) {
	for round := range 15 {
		s, dir := released(t)
		writer := exec.Command(os.Args[0])
		writer.Env = append(os.Environ(), "SNAKE_TEST_WRITER="+dir)
		out, err := writer.StdoutPipe()
		must(t, err)
		must(t, writer.Start())
		// Reading while it writes also varies the moment of the kill.
		for lines, i := bufio.NewScanner(out), 0; i <= round/5 && lines.Scan(); i++ {
			for range round * 3 {
				historyOf(t, s)
			}
		}
		must(t, writer.Process.Kill())
		_ = writer.Wait()

		history := historyOf(t, s)
		scores := history.Scores()
		best, _ := history.Best(store.TableFor(store.Classic, den, 8))
		if scores.Stars("Den") != 2 || best.Length <= round/5 || !strings.Contains(content(t, s.RecordingPath(best.Recording)), fmt.Sprintf("seed: %d\n", best.Length)) {
			t.Errorf("the scores are %+v", scores)
		}
	}
}
