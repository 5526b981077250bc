package store_test

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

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
	settings, err := s.Settings()
	must(t, err)
	want := store.Settings{Version: 1, Theme: "ocean", ASCII: true, Size: "10x12", Speed: 11, Apples: 3, Wrap: true, TailChase: true, Keys: map[string][]string{"up": {"up", "i"}}}
	if !reflect.DeepEqual(settings, want) {
		t.Errorf("the settings are %+v", settings)
	}
	scores, err := s.Scores()
	must(t, err)
	best, _ := scores.Best(store.TableFor(store.Campaign, den, 6))
	if best.Length != 3 || best.Moves != 2 || best.Date.Year() != 2026 || !scores.Cleared("Den") {
		t.Fatalf("the scores are %+v; want one in %+v", scores, store.TableFor(store.Campaign, den, 6))
	}
	_, err = levels.Load(s.RecordingPath(best.Recording))
	must(t, err)
	save, err := s.Save()
	must(t, err)
	if !reflect.DeepEqual(*save, store.Save{Table: best.Table, Helped: true, Recording: recording}) {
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

func TestASaveIsDroppedOnlyByItsOwnGame(t *testing.T) {
	s, _ := released(t)
	saved, err := s.Save()
	must(t, err)
	other := *saved
	other.Recording.Seconds++
	for _, test := range []struct {
		finished store.Save
		left     bool
	}{{other, true}, {*saved, false}} {
		must(t, s.DropSave(test.finished))
		if save, err := s.Save(); (save != nil) != test.left || err != nil {
			t.Errorf("got %+v, %v", save, err)
		}
	}
}

func TestChangingSettingsKeepsTheRestOfTheFile(t *testing.T) {
	s, _ := released(t)
	before := content(t, s.SettingsPath())
	must(t, s.ChangeSettings(func(s *store.Settings) { s.Size = "9x9" }))
	if got := content(t, s.SettingsPath()); got != strings.Replace(before, "10x12", "9x9", 1) {
		t.Errorf("got\n%s", got)
	}
}

func TestASlipInTheSettingsCostsOnlyThatValue(t *testing.T) {
	for text, want := range map[string]string{
		"\ufeffwrap = true\r\nspeed = 0\r\n": "settings.toml:2: speed must be from 1",
		"wrap = true\n\nsize = '1x9'":        "settings.toml:3: size must be",
		"wrap = true\nsped = 3":              `settings.toml:2: "sped" is not a setting`,
	} {
		s, _ := released(t)
		must(t, os.WriteFile(s.SettingsPath(), []byte(text), 0o644))
		got, err := s.Settings()
		if err == nil || !strings.Contains(err.Error(), want) || !got.Wrap || got.Speed != 8 || got.Size != "18x30" {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
}

var writers = map[string]func(*store.Store) error{
	"scores.json": func(s *store.Store) error { _, err := add(s, 8, 5); return err },
	"save.json": func(s *store.Store) error {
		return s.PutSave(store.Save{Table: store.Table{Speed: 1}, Recording: recording}, nil)
	},
	"settings.toml":         func(s *store.Store) error { return s.ChangeSettings(func(s *store.Settings) { s.Speed = 3 }) },
	"recordings/last.snake": func(s *store.Store) error { return s.KeepLast(recording) },
}

func TestADamagedFileIsSetAside(t *testing.T) {
	for name, write := range writers {
		s, dir := released(t)
		path := filepath.Join(dir, name)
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
	newer := map[string]string{".json": `{"version": 2, "scores": 7}`, ".toml": "version = 2\nspeed = 'new'", ".snake": "snake recording 99\n"}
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
	if settings, _ := s.Settings(); !reflect.DeepEqual(settings, store.DefaultSettings()) {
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
		if !scores.Cleared("Den") || best.Length <= round/5 || !strings.Contains(content(t, s.RecordingPath(best.Recording)), fmt.Sprintf("seed: %d\n", best.Length)) {
			t.Errorf("the scores are %+v", scores)
		}
	}
}
