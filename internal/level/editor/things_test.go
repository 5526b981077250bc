package editor_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/internal/level/editor"
	"github.com/snake/snake/levels"
)

const (
	header = "snake level 4\n"
	puzzle = header + "puzzle: yes"
)

func toolNamed(name string) editor.Tool {
	return editor.Tool(slices.IndexFunc(editor.Tools, func(t editor.ToolRow) bool { return t.Name == name }))
}

func TestTheToolsForThings(t *testing.T) {
	const across, down, both = 1, 2, 3
	for _, test := range []struct {
		before, tool string
		mirror       editor.Mirror
		cells        []int
		after        string
	}{
		{">.. ... ...", "key", 0, []int{21}, ">.. a.. ..."},
		{">.. a.. ...", "key", 0, []int{21}, ">.. b.. ..."},
		{">.. d.. ...", "key", 0, []int{21}, ">.. a.. ..."},
		{">.. c.. ...", "gate", 0, []int{21}, ">.. A.. ..."},
		{">.. A.. ...", "gate", across, []int{21, 31}, ">.. B.B B.B"},
		{">.. ... ...", "box", 0, []int{11, 13}, ">oo ... ..."},
		{">oo ... ...", "box", 0, []int{12}, ">.o ... ..."},
		{">.. ... ...", "arrow", both, []int{13}, ">.→ ... ←.→"},
		{">.→ ... ...", "arrow", both, []int{13}, ">.↓ ... ↑.↑"},
		{">.. →.. ...", "arrow", down, []int{21}, ">.. ↓.. ..."},
	} {
		s := open(t, newStore(t), level(t, header, test.before))
		s.Mirror = test.mirror
		if drag(s, toolNamed(test.tool), false, test.cells...); rowsOf(s) != test.after {
			t.Errorf("%+v: got %s", test, rowsOf(s))
		}
		if !s.Undo() || rowsOf(s) != test.before {
			t.Errorf("%+v: undoing it leaves %s", test, rowsOf(s))
		}
	}
}

func TestAPuzzleLosesNothingOnTheDesk(t *testing.T) {
	home, entry := newStore(t), level(t, puzzle, ">*abcd ABCDo. →↓←↑..")
	s := open(t, home, entry)
	set(t, s, "Size", "3x5")
	if err := s.Keep(); err != nil {
		t.Fatal(err)
	}
	s = open(t, home, entry)
	if rowsOf(s) != ">*abc ABCDo →↓←↑." || !s.Entry.Level.Puzzle || len(s.Particulars()) != 11 {
		t.Errorf("the draft is %s", s.Text())
	}
	if err := s.Widen(); err != nil || !strings.HasSuffix(rowsOf(s), "AABBCCDDoo →→↓↓←←↑↑.. →→↓↓←←↑↑..") {
		t.Errorf("widening gives %s, %v", rowsOf(s), err)
	}
}

func TestAPuzzlesRecordingKeepsItsLength(t *testing.T) {
	entry := level(t, puzzle+"\nlength: 2", ".>.*")
	entry.Recording = &levels.Recording{}
	if got := open(t, newStore(t), entry).Entry.Level.Length; got != 2 {
		t.Errorf("it is %d", got)
	}
}

func TestAPuzzlesVerdict(t *testing.T) {
	for rows, want := range map[string]string{
		"a>A*": "par 4: proved",
		"b>A*": "this puzzle cannot be won",
		"a>A.": "cannot be played: a puzzle needs an apple",
	} {
		s := open(t, newStore(t), level(t, header, rows))
		set(t, s, "Puzzle", "")
		v := editor.Judge(s.Finished().Level, nil)
		if !strings.HasPrefix(v.Line, want) || v.Winnable != strings.HasPrefix(want, "par") {
			t.Errorf("%s: got %+v", rows, v)
		}
	}
	v := editor.Judge(level(t, puzzle, "a>A*").Level, func(float64) bool { return false })
	if !strings.Contains(v.Line, "not proved") || v.Winnable {
		t.Errorf("a search that is called off gives %+v", v)
	}
}
