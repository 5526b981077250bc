package levels_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/levels"
)

// numbered puts each line's number before it, in a format.
func numbered(format, text string) (lines string) {
	for i, line := range strings.Fields(text) {
		lines += fmt.Sprintf(format, i+1) + line + "\n"
	}
	return lines
}

func TestWhatASpreadsheetAddsIsNoFloor(t *testing.T) {
	const names, margin = "is passed over, as the names of the columns", "is passed over, as an empty row"
	csv, sparse := hookAs("1", "0", "", ",", "\n"), hookAs("X", "", "", ",", "\n")
	for _, test := range [][2]string{
		{csv + ",,,,\n", margin},
		{csv + ",,,,\n,,,,\n,,,,\n", margin},
		{sparse + ",,,,\n,,,,\n", margin},
		{hookAs("#", "", "", ",", "\n") + ",,,,\n", margin},
		{hookAs("1", "0", "", ";", "\n") + ";;;;\n", margin},
		{",,,,,\n" + hookAs("X", "", ",", ",", "\n"), margin},
		{"A,B,C,D,E\n" + csv + ",,,,\n", margin},
		{hookAs("1", "0", "", ",", ",,,\n"), ""},
		{"A,B,C,D,E\n" + csv, names},
		{"a,b,c,d,e\n" + sparse, names},
		{"one,two,three,four,five\n" + csv, names},
		{"Column 1,Column 2,Column 3,Column 4,Column 5\n" + csv, names},
		{"c1\tc2\tc3\tc4\tc5\n" + hookAs("1", "0", "", "\t", "\n"), names},
		{",0,1,2,3,4\n" + numbered("%d,", csv), names},
		{`"","V1","V2","V3","V4","V5"` + "\n" + numbered(`"%d",`, csv), names},
		{"|a|b|c|d|e|\n|---|---|---|---|---|\n" + hookAs("#", " ", "|", "|", "|\n"), names},
		{strings.Replace(hookAs("1", "0", "| ", " | ", " |\n"), "\n", "\n|:-:|:-:|:-:|:-:|:-:|\n", 1), ""},
		{hookAs("1,00", "0,00", "", ";", "\n"), ""},
		{hookAs("#", " ", `"`, "", "\"\n"), ""},
	} {
		entries, err := read(test[0])
		if err != nil || len(entries) != 1 {
			t.Errorf("%q: got %d entries, %v", test[0], len(entries), err)
			continue
		}
		if got := entries[0]; wallsOf(t, got) != hook || !hasWarning(got, test[1]) {
			t.Errorf("%q: got\n%s%v", test[0], wallsOf(t, got), got.Warnings)
		}
	}
}

// hasWarning allows others beside it, but none at all if the text is empty.
func hasWarning(entry levels.Entry, text string) bool {
	return strings.Contains(fmt.Sprint(entry.Warnings), text) && (text != "" || len(entry.Warnings) == 0)
}

func TestTheFloorRoundAPillarIsNoMargin(t *testing.T) {
	got := mustRead(t, ",,,,,\n,X,X,X,,\n,X,X,X,,\n,X,X,X,,\n,,,,,\n")[0]
	if got.Level.Rows != 5 || len(got.Level.Walls) != 9 {
		t.Errorf("got\n%s", wallsOf(t, got))
	}
}

func TestAnEmptyRowOfAGridWithNoBorderIsFloor(t *testing.T) {
	got := mustRead(t, "X,,,X\n,X,,\n,,,X\n,,,\n")[0]
	if wallsOf(t, got) != "#..#\n.#..\n...#\n....\n" || !warns(got, "f:4: this row of empty cells is read as floor") {
		t.Errorf("got\n%s%v", wallsOf(t, got), got.Warnings)
	}
}
