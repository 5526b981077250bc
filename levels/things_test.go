package levels_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

func TestAPuzzleOpensWholeAndIsWrittenBack(t *testing.T) {
	text := fixture(t, "version-4-puzzle.level")
	entry := mustRead(t, text)[0]
	arrow := game.Thing{Kind: game.Arrow, At: game.Cell{Row: 5, Col: 4}, Which: uint8(game.Left)}
	if !entry.Level.Puzzle || !slices.Contains(entry.Level.Things, arrow) || written(t, entry) != text {
		t.Errorf("got %+v, written as %s", entry.Level, written(t, entry))
	}
}

func TestThingsReadBackFromFilesAndCodes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		marks := rapid.SliceOfN(rapid.SampledFrom([]rune("..#*oabcdABCD→↓←↑")), 18, 18).Draw(t, "marks")
		marks = rapid.Permutation(append(marks, '>', '*')).Draw(t, "order")
		text := "snake level 4\nname: f\npuzzle: yes\nmap:\n"
		for row := range slices.Chunk(marks, 5) {
			text += string(row) + "\n"
		}
		entries, err := read(text)
		if err != nil && strings.Contains(err.Error(), "cannot reach the apple") {
			return
		}
		if err != nil || written(t, entries[0]) != text {
			t.Fatalf("%s gives %+v, %v", text, entries, err)
		}
		code := levels.Code(entries[0])
		if again, err := read(code); err != nil || written(t, again[0]) != text {
			t.Fatalf("%s gives %+v, %v", code, again, err)
		}
	})
}

func TestBadPuzzles(t *testing.T) {
	const top = "snake level 4\npuzzle: yes\n"
	for text, want := range map[string]string{
		"map:\n>.o*":                              `f:2: column 3 is 'o', which stands for the box only below the header "snake level 4"`,
		"snake level 3\nmap:\n>→a*":               "f:3: column 2 is '→', which stands for the arrow",
		top + "map:\n>...":                        "f:3: a puzzle needs an apple",
		top + "goal: 3\nmap:\n>.*.":               "f:3: a puzzle is won by eating its apples",
		top + "portal: 1,2 to random\nmap:\n>.*.": "random portal",
		top + "map:\n>.e*":                        "a b c d (key), A B C D (gate)",
	} {
		wantError(t, text, want)
	}
}
