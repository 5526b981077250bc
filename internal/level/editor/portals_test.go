package editor

import (
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func TestThePortalTool(t *testing.T) {
	s := &Sheet{Drawing: newDrawing(levels.Entry{Level: game.Level{Rows: 6, Cols: 8}})}
	drag := func(tool Tool, erases bool, row, col, toRow, toCol int) {
		s.Take(tool)
		s.MoveTo(game.Cell{Row: row, Col: col})
		s.Press(erases)
		s.MoveTo(game.Cell{Row: toRow, Col: toCol})
		s.Release()
	}
	for _, step := range []struct {
		name string
		do   func()
		want string
	}{
		{"join", func() { drag(Portal, false, 2, 2, 5, 3) }, "2,2 5,3"},
		{"onto the start", func() { drag(Portal, false, 3, 3, 1, 1) }, "2,2 5,3"},
		{"turn", func() { drag(Portal, false, 5, 3, 5, 3) }, "5,3 to 2,2"},
		{"walls go round", func() { drag(Line, false, 2, 1, 2, 4) }, "5,3 to 2,2"},
		{"turn back", func() { drag(Portal, false, 5, 3, 5, 3) }, "5,3 2,2"},
		{"erase", func() { drag(Pen, true, 2, 2, 2, 2) }, ""},
		{"undo", func() { s.Undo() }, "5,3 2,2"},
		{"start on a pad", func() { drag(Start, false, 5, 3, 5, 3) }, ""},
		{"mirror", func() { s.Mirror = 1; drag(Portal, false, 3, 2, 4, 3) }, "3,2 4,3|3,7 4,6"},
		{"shrink", func() { s.change(s.resized(6, 6)) }, "3,2 4,3"},
		{"random", func() { s.Mirror = 0; drag(Portal, false, 6, 6, 6, 6) }, "3,2 4,3|6,6 to random"},
		{"maze", func() { _ = s.Maze(1) }, ""},
	} {
		step.do()
		var got []string
		for line := range strings.Lines(s.Text()) {
			if portal, ok := strings.CutPrefix(line, "portal: "); ok {
				got = append(got, strings.TrimSpace(portal))
			}
		}
		_, err := game.New(s.Finished().Level, 0)
		if err != nil || strings.Join(got, "|") != step.want {
			t.Fatalf("%s: got %q, %v; want %q", step.name, got, err, step.want)
		}
	}
}
