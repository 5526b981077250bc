package lesson

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/levels"
)

// spell writes a scene's line as the cycle problem asks.
func spell(picture scene.Scene) string {
	grid, length := "", 0
	for at := range game.Cells(picture.Rows, picture.Cols) {
		letter := "."
		d, ok := picture.Cycle(at)
		if ok {
			letter = "RDLU"[d : d+1]
			length++
		}
		grid += letter
		if at.Col == picture.Cols {
			grid += "\n"
		}
	}
	return fmt.Sprintf("%d\n%s", length, grid)
}

func stepsFor(t *testing.T, rows, cols int) []Step {
	t.Helper()
	steps, err := Steps(rows, cols)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func TestTheLastStepIsTheConstructedCycle(t *testing.T) {
	sizes := [][2]int{{MaxSide, MaxSide - 1}}
	for at := range game.Cells(8, 8) {
		sizes = append(sizes, [2]int{at.Row + 1, at.Col + 1})
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 30 {
		sizes = append(sizes, [2]int{2 + random.IntN(40), 2 + random.IntN(40)})
	}
	for _, size := range sizes {
		var want strings.Builder
		if err := autopilot.WriteCycle(&want, size[0], size[1]); err != nil {
			t.Fatal(err)
		}
		steps := stepsFor(t, size[0], size[1])
		drawn, _ := CycleScene(size[0], size[1])
		for _, picture := range []scene.Scene{steps[len(steps)-1].Scene, drawn} {
			if spell(picture) != want.String() || len(picture.Marks) != size[0]*size[1]%2 {
				t.Fatalf("%v: got\n%swith marks %v; want\n%s", size, spell(picture), picture.Marks, &want)
			}
		}
	}
}

func TestTheLineStaysOneLoopAsItGrows(t *testing.T) {
	for at := range game.Cells(6, 6) {
		for _, step := range stepsFor(t, at.Row+1, at.Col+1) {
			if step.topic <= theRing {
				continue
			}
			for _, share := range []float64{0, 0.3, 0.7, 1} {
				grid := spell(step.Partway(share))
				_, _, err := levels.CheckCycle("", strings.NewReader(grid))
				if err != nil && !strings.Contains(err.Error(), "is not the longest") {
					t.Fatalf("%s at %v: %v\n%s", step.Title, share, err, grid)
				}
			}
		}
	}
}

func TestTheWordsSuitTheBoard(t *testing.T) {
	for _, test := range []struct {
		rows, cols  int
		says, omits string
	}{
		{5, 6, "Case 1 of 3", "left out"},
		{4, 4, "Case 1 of 3", "Case 2 of 3"},
		{6, 5, "Case 2 of 3", "bottom"},
		{5, 7, "18 are dark and 17 are light", "is Hamiltonian, and"},
		{2, 6, "just a ring", "A tooth"},
		{6, 2, "just a ring", "The spine"},
		{1, 7, "one line", "chessboard"},
		{1, 1, "no neighbour", "one line"},
	} {
		text := ""
		for _, step := range stepsFor(t, test.rows, test.cols) {
			text += step.Title + "\n" + step.Words + "\n"
		}
		if !strings.Contains(text, test.says) || strings.Contains(text, test.omits) {
			t.Errorf("%+v:\n%s", test, text)
		}
	}
}

func TestAFaultFarIntoAGridIsDrawnInAWindow(t *testing.T) {
	var right strings.Builder
	if err := autopilot.WriteCycle(&right, 1200, 700); err != nil {
		t.Fatal(err)
	}
	for want, edits := range map[string]map[game.Cell]string{
		"Rows 894 to 905, columns 592 to 610. x is cell (900,601).": {
			{Row: 900, Col: 601}: "R", {Row: 900, Col: 602}: "L",
		},
		"Rows 1 to 12, columns 592 to 610. Loop A has 839,992 cells. Loop B has 8": {
			{Row: 4, Col: 601}: "R", {Row: 5, Col: 602}: "L",
		},
	} {
		rows := strings.Split(right.String(), "\n")
		for at, letter := range edits {
			rows[at.Row] = rows[at.Row][:at.Col-1] + letter + rows[at.Row][at.Col:]
		}
		text := strings.Join(rows, "\n")
		report, _ := levels.InspectCycle("", strings.NewReader(text))
		drawing := DrawFault(report, true)
		if !strings.Contains(drawing, want) {
			t.Errorf("want %q:\n%s", want, drawing)
		}
	}
}
