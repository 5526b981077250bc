package levels_test

import (
	"fmt"
	"strings"
	"testing"
)

// numbered puts each line's number before it, in a format.
func numbered(format, text string) (lines string) {
	for i, line := range strings.Fields(text) {
		lines += fmt.Sprintf(format, i+1) + line + "\n"
	}
	return lines
}

func TestWhatASpreadsheetAddsIsNoFloor(t *testing.T) {
	csv, sparse := hookAs("1", "0", "", ",", "\n"), hookAs("X", "", "", ",", "\n")
	for _, text := range []string{
		csv + ",,,,\n,,,,\n,,,,\n",
		hookAs("1", "0", "", ";", "\n") + ";;;;\n",
		"A,B,C,D,E\n" + csv + ",,,,\n",
		hookAs("1", "0", "", ",", ",,,\n"),
		"a,b,c,d,e\n" + sparse,
		"one,two,three,four,five\n" + csv,
		"Column 1,Column 2,Column 3,Column 4,Column 5\n" + csv,
		"c1\tc2\tc3\tc4\tc5\n" + hookAs("1", "0", "", "\t", "\n"),
		",0,1,2,3,4\n" + numbered("%d,", csv),
		`"","V1","V2","V3","V4","V5"` + "\n" + numbered(`"%d",`, csv),
		"|a|b|c|d|e|\n|---|---|---|---|---|\n" + hookAs("#", " ", "|", "|", "|\n"),
		"| | | | | |\n|---|---|---|---|---|\n" + hookAs("#", " ", "|", "|", "|\n"),
		strings.Replace(hookAs("1", "0", "| ", " | ", " |\n"), "\n", "\n|:-:|:-:|:-:|:-:|:-:|\n", 1),
		hookAs("1,00", "0,00", "", ";", "\n"),
		hookAs("#", " ", `"`, "", "\"\n"),
		"1,1,1,1,1,5\n1,0,0,0,1,2\n1,1,1,0,1,4\n1,0,0,0,1,2\n1,1,1,1,1,5\n",
		",A,B,C,D,E,Total\n" + numbered("%d,", hookAs("1", "0", "", ",", ",1\n")) + "Total,1,1,0,1,1,4\n",
		"My maze,,,,\n,,,,\n" + sparse + ",,,,\nX,wall,,,\nS,start,,,\n",
		strings.Replace(csv, "\n", "\n  \n", 1),
		"   12345\n" + numbered("%2d ", hook),
	} {
		entries, err := read(text)
		if err != nil || len(entries) != 1 {
			t.Errorf("%q: got %d entries, %v", text, len(entries), err)
			continue
		}
		if got := entries[0]; wallsOf(t, got) != hook || !warns(got, "") {
			t.Errorf("%q: got\n%s%v", text, wallsOf(t, got), got.Warnings)
		}
	}
}

func TestAnEmptyRowOfASheetIsFloor(t *testing.T) {
	for text, want := range map[string]string{
		"X,,,X\n,X,,\n,,,X\n,,,\n":                "#..#\n.#..\n...#\n....\n",
		",,,,\n,X,X,X,\n,X,X,X,\n,X,X,X,\n,,,,\n": ".....\n.###.\n.###.\n.###.\n.....\n",
		"#\t#\t#\n\t\t\n\t#\t\n\t\t\n#\t#\t#\n":   "###\n...\n.#.\n...\n###\n",
		"Level one\n\t\t#\n#\t\t\n#\t#\t\n":       "..#\n#..\n##.\n",
		"#\t\t#\n\n\t#\n#\n#\t#\t#\n":             "#.#\n...\n.#.\n#..\n###\n",
	} {
		if got := wallsOf(t, mustRead(t, text)[0]); got != want {
			t.Errorf("%q: got\n%s", text, got)
		}
	}
}
