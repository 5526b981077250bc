// Package golden compares a simulated screen with a stored frame, styles as
// well as characters. After a change that is meant, update the frames and read their diff:
//
//	go test ./ui ./ui/internal/board -update
package golden

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"
	"github.com/rogpeppe/go-internal/diff"
)

var update = flag.Bool("update", false, "write the golden frames anew")

// Check fails unless the screen is the frame in a file.
func Check(t *testing.T, path string, screen tcell.SimulationScreen) {
	t.Helper()
	got := []byte(frame(screen))
	if *update {
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if changes := diff.Diff(path, want, "the screen", got); changes != nil {
		t.Errorf("if this is meant, run the test with -update:\n%s", changes)
	}
}

// frame returns the characters, then a letter for the style of each, then what the letters stand for.
func frame(screen tcell.SimulationScreen) string {
	letters := []rune(" abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789αβγδεζηθικλμνξπρστυφχψω")
	cells, w, _ := screen.GetContents()
	styles := []tcell.Style{tcell.StyleDefault}
	var characters, marks, legend strings.Builder
	for row := range slices.Chunk(cells, w) {
		var text, rowMarks []rune
		for _, cell := range row {
			if !slices.Contains(styles, cell.Style) {
				fmt.Fprintf(&legend, "%c %s\n", letters[len(styles)], describe(cell.Style))
				styles = append(styles, cell.Style)
			}
			text = append(text, cell.Runes...)
			rowMarks = append(rowMarks, letters[slices.Index(styles, cell.Style)])
		}
		fmt.Fprintln(&characters, strings.TrimRight(string(text), " "))
		fmt.Fprintln(&marks, strings.TrimRight(string(rowMarks), " "))
	}
	return characters.String() + "-- styles --\n" + marks.String() + "-- legend --\n" + legend.String()
}

func describe(style tcell.Style) string {
	colour := func(c tcell.Color) string {
		if !c.Valid() {
			return "default"
		}
		return fmt.Sprint(int(c - tcell.ColorValid))
	}
	ink, ground, attributes := style.Decompose()
	text := colour(ink) + " on " + colour(ground)
	if attributes&tcell.AttrBold != 0 {
		text += ", bold"
	}
	if attributes&tcell.AttrReverse != 0 {
		text += ", reversed"
	}
	return text
}
