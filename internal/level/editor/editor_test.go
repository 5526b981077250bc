package editor_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

func init() { _ = flag.Set("rapid.seed", "1") }

func newStore(t testing.TB) *store.Store { return store.At(t.TempDir(), t.TempDir()) }

func level(t *testing.T, settings, rows string) levels.Entry {
	entries, err := levels.Read("test", strings.NewReader(settings+"\nmap:\n"+strings.ReplaceAll(rows, " ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return entries[0]
}

func open(t *testing.T, s *store.Store, entry levels.Entry) *editor.Sheet {
	sheet := editor.Open(s, entry)
	draft, err := sheet.Draft()
	if err != nil {
		t.Fatal(err)
	}
	if draft != nil {
		return editor.Resume(s, *draft)
	}
	return sheet
}

func rowsOf(s *editor.Sheet) string {
	_, rows, _ := strings.Cut(s.Text(), "map:\n")
	return strings.Join(strings.Fields(rows), " ")
}

// drag makes a stroke through cells that are written as two digits.
func drag(s *editor.Sheet, tool editor.Tool, erases bool, cells ...int) {
	s.Take(tool)
	for i, c := range cells {
		if s.MoveTo(game.Cell{Row: c / 10, Col: c % 10}); i == 0 {
			s.Press(erases)
		}
	}
	s.Release()
}

func set(t *testing.T, s *editor.Sheet, name, value string) {
	if err := s.Set(editor.Settings[slices.IndexFunc(editor.Settings, func(s editor.Setting) bool { return s.Name == name })], value); err != nil {
		t.Fatal(err)
	}
}

func TestTools(t *testing.T) {
	const empty = ">... .... .... ...."
	for _, test := range []struct {
		before string
		tool   editor.Tool
		erases bool
		mirror editor.Mirror
		cells  []int
		after  string
	}{
		{empty, editor.Pen, false, 0, []int{21, 24, 94}, ">... #### ...# ...#"},
		{">... ##*# ...# ...#", editor.Pen, false, 0, []int{21, 24}, ">... .... ...# ...#"},
		{empty, editor.Line, false, 0, []int{11, 14, 44}, ">... ##.. .##. ..##"},
		{">... .#.. .... ....", editor.Rectangle, false, 0, []int{22, 33, 44}, ">... .### .#.# .###"},
		{">... #### #### ....", editor.Line, true, 0, []int{12, 42}, ">... #.## #.## ...."},
		{">... #### .... ....", editor.Fill, false, 0, []int{31}, ">... #### #### ####"},
		{">..# ##.. .#.. ....", editor.Fill, false, 0, []int{21}, ">..# .... .... ...."},
		{empty, editor.Pen, false, 1, []int{21}, ">... #..# .... ...."},
		{empty, editor.Pen, false, 2, []int{21}, ">... #... #... ...."},
		{empty, editor.Apple, false, 3, []int{44}, ">..* .... .... *..*"},
		{empty, editor.Pen, false, 4, []int{21}, ">... #... ...# ...."},
		{">... .#.. .... ....", editor.Start, false, 0, []int{22, 12}, ".... .^.. .... ...."},
		{empty, editor.Start, false, 0, []int{11}, "v... .... .... ...."},
	} {
		s := open(t, newStore(t), level(t, "", test.before))
		s.Mirror = test.mirror
		if drag(s, test.tool, test.erases, test.cells...); rowsOf(s) != test.after {
			t.Errorf("%+v: got %s", test, rowsOf(s))
		}
		if !s.Undo() || rowsOf(s) != test.before || s.Undo() || s.IsUnsaved() || !s.Redo() || rowsOf(s) != test.after {
			t.Errorf("%+v: the stroke is not one step", test)
		}
	}
}

func TestAnyEditingCanBeWrittenAndUndone(t *testing.T) {
	home := newStore(t)
	rapid.Check(t, func(r *rapid.T) {
		s := editor.New(home, 5, 6)
		first := s.Text()
		for range rapid.IntRange(1, 12).Draw(r, "steps") {
			if s.Mirror = s.Mirror.Next(); rapid.IntRange(0, 5).Draw(r, "kind") == 5 {
				set(t, s, "Size", rapid.StringMatching(`[1-7]x[1-7]`).Draw(r, "size"))
			}
			drag(s, editor.Tool(rapid.IntRange(0, len(editor.Tools)-1).Draw(r, "tool")), rapid.Bool().Draw(r, "erases"), rapid.SliceOfN(rapid.IntRange(0, 88), 1, 3).Draw(r, "cells")...)
			_, unplayable := game.New(s.Finished().Level, 0)
			if _, err := levels.Read("f", strings.NewReader(s.Text())); (err == nil) != (unplayable == nil) {
				r.Fatalf("%s gives %v, and its game %v", s.Text(), err, unplayable)
			}
		}
		for s.Undo() {
			continue
		}
		if s.Text() != first {
			r.Fatalf("undoing it all leaves %s", s.Text())
		}
	})
}

func TestVerdicts(t *testing.T) {
	for _, test := range [][3]string{
		{"", ">... ....", "can be filled: 8 of 8 cells"},
		{"", ">...#. ..###.", "can be filled: 4 of 6 cells, 2 bare, 2 sealed off"},
		{"", ">..* ..##", "can be filled: 4 of 6 cells, 2 bare, 1 of the apples left out"},
		{"goal: 3", ">. ..", "can be won: goal 3, with a cycle of 4 of 4 cells"},
		{"goal: 6", ">... ..##", "may not be winnable: the goal of 6 is longer"},
		{"", ">...., ...... ##.### ##.###", "may not be winnable: its own bare cells"},
		{"length: 2", "...>.. ...###", "may not be winnable: the start at (1,4), heading right, cannot reach the cycle"},
		{"", ">... ####", "may not be winnable: there is no cycle"},
	} {
		v := editor.Judge(level(t, test[0], test[1]).Level, nil)
		if !strings.HasPrefix(v.Line, test[2]) || v.Winnable != strings.HasPrefix(test[2], "can be") {
			t.Errorf("%s: got %+v", test[1], v)
		}
	}
}

func TestAMazeHasAFullCycle(t *testing.T) {
	home := newStore(t)
	rapid.Check(t, func(r *rapid.T) {
		s := editor.New(home, rapid.IntRange(5, 20).Draw(r, "rows"), rapid.IntRange(5, 30).Draw(r, "cols"))
		seed := rapid.Uint64().Draw(r, "seed")
		err, first := s.Maze(seed), s.Text()
		l := s.Finished().Level
		if m := editor.Judge(l, nil).Course.Measures(); err != nil || len(l.Walls) == 0 || m.Length != l.Rows*l.Cols-len(l.Walls) {
			r.Fatalf("%s has %+v, %v", first, m, err)
		}
		if err := s.Maze(seed); err != nil || s.Text() != first {
			r.Fatal("a seed gives two mazes")
		}
	})
}

func TestSavingAsksFirstAndKeepsComments(t *testing.T) {
	home, path := newStore(t), filepath.Join(t.TempDir(), "mine.level")
	if err := os.WriteFile(path, []byte("# for Sunday\nmap:\n>..\n...\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	entries, _ := levels.Load(path)
	s := open(t, home, entries[0])
	drag(s, editor.Pen, false, 23)
	if err := s.Save(s.Destination(), false); !errors.Is(err, editor.ErrExists) {
		t.Fatalf("got %v", err)
	}
	if err := errors.Join(s.Save(path, true), s.Save(path, false)); err != nil || s.IsUnsaved() {
		t.Fatal(err)
	}
	if text, _ := os.ReadFile(path); string(text) != "snake level 4\n# for Sunday\nname: mine\nmap:\n>..\n..#\n" {
		t.Errorf("wrote %s", text)
	}
	if err := os.WriteFile(path, []byte("changed elsewhere"), 0o644); err != nil || !errors.Is(s.Save(path, false), editor.ErrExists) {
		t.Error("a change made elsewhere is written over")
	}
	if got, _ := s.PathFor("other"); got != filepath.Join(home.LevelDir(), "other.level") {
		t.Errorf("a plain name is saved as %s", got)
	}
}

func TestAFileThatTheEditorWroteIsSavedWithoutAsking(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mine.level")
	if err := editor.New(newStore(t), 2, 3).Save(path, false); err != nil {
		t.Fatal(err)
	}
	entries, _ := levels.Load(path)
	s := open(t, newStore(t), entries[0])
	drag(s, editor.Pen, false, 21)
	if err := s.Save(s.Destination(), false); err != nil || s.IsUnsaved() {
		t.Errorf("got %v", err)
	}
}

func TestTextThatCouldNotBeReadIsNotSavedBack(t *testing.T) {
	const old = "name: \xc7\xec\xe5\xe9\nmap:\n>..\n...\n"
	path := filepath.Join(t.TempDir(), "mine.level")
	if err := os.WriteFile(path, []byte(old), 0o644); err != nil {
		t.Fatal(err)
	}
	entries, _ := levels.Load(path)
	s := open(t, newStore(t), entries[0])
	err := s.Save(path, true)
	if text, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), "UTF-8") || string(text) != old {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
	if err := errors.Join(s.Set(editor.Settings[0], "mended"), s.Save(path, true)); err != nil {
		t.Error(err)
	}
}

func TestUnsavedWorkComesBack(t *testing.T) {
	home, entry := newStore(t), level(t, "", ">.. ..*")
	s := open(t, home, entry)
	drag(s, editor.Line, false, 12, 22) // which cuts the apple off
	good := filepath.Join(t.TempDir(), "f.level")
	if s.Save(good, false) == nil || s.Keep() != nil {
		t.Fatal("a level that would not open is saved, or not kept")
	}
	if again := open(t, home, entry); rowsOf(again) != ">#. .#*" || !again.IsUnsaved() || again.Undo() {
		t.Errorf("got %s", again.Text())
	}
	drafts, _ := home.Drafts()
	s = editor.Resume(home, drafts[0])
	drag(s, editor.Pen, false, 12)
	if err := s.Save(filepath.Join(good, "no", "folder"), false); err == nil || !s.IsUnsaved() {
		t.Error("a failed write passes for a save")
	}
	err := s.Save(good, false)
	if drafts, _ = home.Drafts(); err != nil || len(drafts) != 0 {
		t.Errorf("saving gave %v, and left %v", err, drafts)
	}
}

func TestTwoEditorsOfOneLevelLoseNothing(t *testing.T) {
	home, entry := newStore(t), level(t, "", ">.. ...")
	for i, s := range []*editor.Sheet{open(t, home, entry), open(t, home, entry)} {
		drag(s, editor.Pen, false, 21+i)
		err := s.Keep()
		if drafts, _ := home.Drafts(); err != nil || len(drafts) != i+1 {
			t.Errorf("got %v, %v", drafts, err)
		}
	}
}

func BenchmarkVerdict(b *testing.B) {
	for _, percent := range []int{2, 10, 25} {
		b.Run(fmt.Sprint(percent, "% walls"), func(b *testing.B) {
			random, slowest := rand.New(rand.NewPCG(1, 1)), time.Duration(0)
			for b.Loop() {
				level := game.Level{Rows: 18, Cols: 30}
				for range 18 * 30 * percent / 100 {
					level.Walls = append(level.Walls, game.Cell{Row: 2 + random.IntN(17), Col: 1 + random.IntN(30)})
				}
				start := time.Now()
				editor.Judge(level, nil)
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
		})
	}
}

func TestANewEditEndsRedo(t *testing.T) {
	s := open(t, newStore(t), level(t, "", ">... ...."))
	drag(s, editor.Pen, false, 21)
	s.Undo()
	drag(s, editor.Pen, false, 24)
	if s.Redo() || rowsOf(s) != ">... ...#" {
		t.Errorf("got %s", rowsOf(s))
	}
}
