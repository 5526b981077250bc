package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/levels"
)

var toEditor = opening{Editor, play.Play}

// settled waits for the survey of what has been drawn.
func (h harness) settled(texts ...string) {
	h.Helper()
	h.pass(100 * time.Millisecond)
	h.see(texts...)
}

func TestDrawPlayAndSave(t *testing.T) {
	request := requestFor(t, toEditor, mapped(">....... ........ ........ ........"))
	drive(t, request, func(h harness) {
		h.settled("can be filled: 32 of 32 cells")
		x, y := 56, 5 // the top of the sixth column
		h.post(tcell.NewEventMouse(x, y, tcell.ButtonPrimary, 0))
		h.post(tcell.NewEventMouse(x, 23, tcell.ButtonPrimary, 0))
		h.post(tcell.NewEventMouse(x, 23, tcell.ButtonNone, 0))
		h.settled("20 of 20 cells, 8 sealed off", "unsaved", "╱╱")
		h.keys("p")
		h.see("Steer to start", "esc editor")
		h.keys("d")
		h.ticks(2)
		h.keys("\x1b\t")
		h.see("planner pilot")
		h.keys("\x1bc")
		h.see("8x4 W5,0 W5,1 W5,2 W5,3 S0,0")
		h.keys("\x1be↓↓↓↓12\x1bfmine\r")
		h.see("Saved as")
		text, _ := os.ReadFile(filepath.Join(h.Store.LevelDir(), "mine.level"))
		if !strings.Contains(string(text), "goal: 12\nmap:\n>....#..\n") || len(h.Store.Slots()) > 0 || len(h.History().Games()) > 0 {
			t.Errorf("saved %q, or kept a trial game", text)
		}
	})
}

func TestADrawingOutlivesTheProgram(t *testing.T) {
	request := requestFor(t, toEditor, "")
	request.Entries = nil
	drive(t, request, func(h harness) { h.keys("\rll") })
	drive(t, request, func(h harness) {
		h.see("Your unsaved drawing is back")
		h.keys("j")
		h.settled("of 537 cells")
	})
}

func TestADrawingThatCannotBeKeptIsPrinted(t *testing.T) {
	request := requestFor(t, toEditor, mapped(">.. ... ..."))
	if err := os.WriteFile(filepath.Join(filepath.Dir(request.Store.LevelDir()), "drafts"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	drive(t, request, func(h harness) {
		if h.keys(" \x1b"); !strings.Contains(strings.Join(h.Printed, " "), ">.. .#. ...") {
			t.Errorf("printed %q", h.Printed)
		}
	})
}

func TestADraftOfAFileThatHasChangedIsAskedAbout(t *testing.T) {
	request, path := requestFor(t, toEditor, ""), filepath.Join(t.TempDir(), "mine.level")
	openWith := func(rows string, test func(harness)) {
		if err := os.WriteFile(path, []byte(mapped(rows)), 0o644); err != nil {
			t.Fatal(err)
		}
		request.Entries, _ = levels.Load(path)
		drive(t, request, test)
	}
	openWith(">... .... ....", func(h harness) { h.keys(" ") })
	openWith(">... .... ....", func(h harness) { h.see("Your unsaved drawing is back") })
	for keys, want := range map[string]string{"\r": "of 2x5", "j\r": "of 3x4"} {
		openWith(">.... .....", func(h harness) {
			h.see("mine.level has changed")
			h.keys(keys)
			h.see(want)
		})
	}
}

func TestAClickInAScrolledEditorHitsTheCellUnderIt(t *testing.T) {
	t.Parallel()
	drive(t, requestFor(t, toEditor, "size: 60x90"), func(h harness) {
		h.see("(30,45) of 60x90")
		// The cursor is drawn on its cell, wherever the view has scrolled to.
		h.click("[]")
		h.see("(30,45) of 60x90", "unsaved")
	})
}
