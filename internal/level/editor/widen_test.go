package editor_test

import (
	"strings"
	"testing"

	"github.com/snake/snake/internal/level/editor"
)

func TestWideningIsOneStep(t *testing.T) {
	sheet := open(t, newStore(t), level(t, "goal: 3", ">.* #.#"))
	before := sheet.Text()
	if err := sheet.Widen(); err != nil {
		t.Fatal(err)
	}
	text := sheet.Text()
	if !strings.HasSuffix(text, ">...**\n....**\n##..##\n##..##\n") || sheet.Entry.Level.Goal != 12 {
		t.Errorf("widened:\n%s", text)
	}
	if !sheet.Undo() || sheet.Text() != before || sheet.Undo() {
		t.Errorf("undone:\n%s", sheet.Text())
	}
}

func TestADrawingTooLargeToWidenIsLeftAlone(t *testing.T) {
	sheet := editor.New(newStore(t), 3, 1001)
	if err := sheet.Widen(); err == nil || sheet.IsUnsaved() {
		t.Errorf("got %v", err)
	}
}
