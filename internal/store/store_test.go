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

	"github.com/gofrs/flock"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

var (
	den = game.Level{
		Name: "Den", Rows: 2, Cols: 4, Goal: 3, Start: game.Cell{Row: 1, Col: 1}, Rules: game.Rules{Wrap: true, TailChase: true, Apples: 2},
		Walls: []game.Cell{{Row: 2, Col: 4}}, Apples: []game.Cell{{Row: 1, Col: 2}, {Row: 1, Col: 3}},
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
	return s.AddScore(store.Score{Table: store.TableFor(store.Classic, den, speed), Length: length}, r)
}

func TestVersion1OpensWhole(t *testing.T) {
	s, _ := released(t)
	settings, remarks := s.Settings()
	if got, want := describe(settings), "ocean 10x12 speed 11 apples 3 true true true map[up:[up i]]"; got != want || remarks != nil {
		t.Errorf("the settings are %s, %v", got, remarks)
	}
	scores, err := s.Scores()
	must(t, err)
	best, _ := scores.Best(store.TableFor(store.Campaign, den, 6))
	if best.Length != 3 || best.Moves != 2 || best.Date.Year() != 2026 || scores.Stars("Den") != 2 {
		t.Fatalf("the scores are %+v; want one in %+v", scores, store.TableFor(store.Campaign, den, 6))
	}
	_, err = levels.Load(s.RecordingPath(best.Recording))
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
		score := store.Score{Table: store.TableFor(store.Classic, den, 8), Length: 5, Moves: try.moves}
		if best, err := s.AddScore(score, recording); best != try.best || err != nil {
			t.Errorf("%d moves: got %v, %v", try.moves, best, err)
		}
	}
}

func TestANameThatIsNotUTF8HasOneBest(t *testing.T) {
	dir := t.TempDir()
	s, level := store.At(dir, dir), game.Level{Name: "caf\xe9\xff", Rows: 2, Cols: 2}
	for length := 2; length <= 4; length++ {
		_, err := s.AddScore(store.Score{Table: store.TableFor(store.Custom, level, 8), Length: length}, recording)
		must(t, err)
	}
	scores, _ := s.Scores()
	if best, _ := scores.Best(store.TableFor(store.Custom, level, 8)); len(scores) != 1 || best.Length != 4 {
		t.Errorf("the scores are %+v", scores)
	}
}

func save(s *store.Store, slot store.Slot, seconds int) (store.Slot, error) {
	r := recording
	r.Seconds = seconds
	return s.Save(store.SavedGame{Slot: slot, Table: store.Table{Speed: 1}, Recording: r})
}

func savedSeconds(t *testing.T, s *store.Store) (seconds []int) {
	for _, slot := range s.Slots() {
		saved, err := s.SavedGame(slot)
		must(t, err)
		seconds = append(seconds, saved.Recording.Seconds)
	}
	return seconds
}

func TestShortGamesDoNotPushOutALongOne(t *testing.T) {
	s, _ := released(t)
	long, err := save(s, store.Slot{}, 800)
	must(t, err)
	_, err = save(s, long, 900)
	must(t, err)
	for seconds := 30; seconds > 10; seconds-- {
		_, err := save(s, store.Slot{}, seconds)
		must(t, err)
	}
	if got := fmt.Sprint(savedSeconds(t, s)); got != "[11 25 26 27 28 29 30 900 1]" || !strings.Contains(content(t, s.RecordingPath(store.EarlierSave)), "R12") {
		t.Errorf("the saves have %s moves", got)
	}
}

func TestAHeldLockLosesNothing(t *testing.T) {
	s, dir := released(t)
	lock := flock.New(filepath.Join(dir, ".lock"))
	must(t, lock.Lock())
	for _, write := range writers {
		must(t, write(s))
	}
	_, err := save(s, store.Slot{}, 7)
	must(t, err)
	for range 2 {
		scores, _ := s.Scores()
		settings, _ := s.Settings()
		if best, _ := scores.Best(store.TableFor(store.Classic, den, 8)); best.Length != 5 || settings.Speed != 8 || savedSeconds(t, s)[0] != 7 {
			t.Errorf("got %+v and %+v", scores, settings)
		}
		must(t, lock.Unlock())
		_, err = add(s, 9, 5)
		must(t, err)
	}
	if waiting, _ := filepath.Glob(filepath.Join(dir, "score-*")); waiting != nil {
		t.Errorf("%v are still waiting", waiting)
	}
}

func TestOldTemporaryFilesAreCleared(t *testing.T) {
	s, dir := released(t)
	old, young := filepath.Join(dir, ".new-1"), filepath.Join(dir, ".new-2")
	must(t, errors.Join(os.WriteFile(old, nil, 0o644), os.WriteFile(young, nil, 0o644), os.Chtimes(old, time.Time{}, time.Now().Add(-time.Hour))))
	must(t, writers["scores.json"](s))
	if left, _ := filepath.Glob(filepath.Join(dir, ".new-*")); len(left) != 1 || left[0] != young {
		t.Errorf("%v are left", left)
	}
}

var writers = map[string]func(*store.Store) error{
	"scores.json":           func(s *store.Store) error { _, err := add(s, 8, 5); return err },
	"settings.toml":         func(s *store.Store) error { return s.ChangeSetting("speed", store.DefaultSettings()) },
	"recordings/last.snake": func(s *store.Store) error { return s.KeepLast(recording) },
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for _, name := range []string{"scores.json", "recordings/last.snake"} {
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
	newer := map[string]string{".json": `{"version": 99, "scores": 7}`, ".toml": "version = 2\nspeed = 'new'", ".snake": "snake recording 99\n"}
	for name, write := range writers {
		s, dir := released(t)
		path, text := filepath.Join(dir, name), newer[filepath.Ext(name)]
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
	if scores, err := store.At(dir, dir).Scores(); len(scores) != games {
		t.Errorf("%d scores, %v", len(scores), err)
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
				_, err := s.Scores()
				must(t, err)
			}
		}
		must(t, writer.Process.Kill())
		_ = writer.Wait()

		scores, err := s.Scores()
		must(t, err)
		best, _ := scores.Best(store.TableFor(store.Classic, den, 8))
		if scores.Stars("Den") != 2 || best.Length <= round/5 || !strings.Contains(content(t, s.RecordingPath(best.Recording)), fmt.Sprintf("seed: %d\n", best.Length)) {
			t.Errorf("the scores are %+v", scores)
		}
	}
}
