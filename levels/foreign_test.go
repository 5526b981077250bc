package levels_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// describe returns all that a file's entries say, or its fault.
func describe(text string) string {
	entries, err := levels.Read("f", strings.NewReader(text))
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, e := range entries {
		l := e.Level
		parts = append(parts, fmt.Sprintf("%s %dx%d wrap=%v start %v %v walls %v apples %v %v", e.Format, l.Rows, l.Cols, l.Rules.Wrap, l.Start, l.Heading, l.Walls, l.Things.CellsOf(game.Apple), e.Warnings))
	}
	return strings.Join(parts, "\n")
}

func TestNibblesAndGoogleSnake(t *testing.T) {
	old := func(row string) string { return row + strings.Repeat("a", 92-len(row)) + "\n" }
	for text, want := range map[string]string{
		"┏.┓\n+◀▶\n":                  "nibbles 2x3 wrap=true start (2,2) left walls [(1,1) (1,3)] apples [] []",
		"┃..\r\n..▲\r\nr..":           "start (2,3) up walls [(1,1)] apples [] [f:3: the warp r in column 1 has no one partner, so it is floor]",
		old("bao") + old("am"):        "nibbles 2x92 wrap=true start (1,3) down walls [(1,1)]",
		"┃..\n...\n":                  "start (1,2)",
		"┃..\n.▲\n":                   "f:2: this row has 2 cells; expected 3",
		"┃..\n.▲?\n":                  "f:2: column 3 is '?'",
		"4x2 W3,0 A1,1 S2,1":          "google 2x4 wrap=false start (2,3) right walls [(1,4)] apples [(2,2)] []",
		"`4X2  w3,0 w3,0 a1, 1 s2,1`": "google 2x4 wrap=false start (2,3) right walls [(1,4)] apples [(2,2)] []",
		"4x1 W1,0 A0,0":               "start (1,3) right walls [(1,2)] apples [] [f:1: the snake cannot reach the apple A0,0, so it is left out]",
		"3x3 B1,1":                    "walls [] apples [] [f:1: \"B1,1\" is skipped",
		"10x9\n":                      "google 9x10",
		"Mine:\n2x2 W0,0\n\n3x2\n":    "walls [(1,1)] apples [] []\ngoogle 2x3",
		"3x3 W3,0":                    `f:1: "W3,0" is off the board; x runs from 0 to 2`,
		"3x3 W1,0\n\nW1,1":            "f:3: found \"W1,1\"; a code opens with",
		"3x3 W1,0\nW1,1":              "walls [(1,2) (2,2)]",
		"3x3000 W1,0":                 "limit of 2000",
	} {
		if got := describe(text); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestCodesStartAndSkipAsInGooglesEditor(t *testing.T) {
	for code, want := range map[string]string{
		"17x15":                   "start (8,5) right",
		"24x21 W0,0":              "start (11,7) right",
		"10x9 S7,1 S0,0":          "start (2,8) right",
		"10x9 S-1,1 S3,0":         `start (1,4) right walls [] apples [] [f:1: "S-1,1" is skipped`,
		"10x9 W2,4":               "start (1,1) right walls [(5,3)] apples [] []",
		"4x1 W0,0 W2,0":           "no room to move",
		"5x2 W0,1 W1,0 W2,1":      "start (1,3) right",
		"3x3 W1,0 S1,0":           "[f:1: there is no room for the snake at S1,0, so it starts at 0,0]",
		"10x9 A0,0 length=5":      "start (5,3) down",
		"3x3 P1,1 W1,0 W-1,0 W2,": `walls [(1,2)] apples [] [f:1: "P1,1" and 2 more are skipped`,
		"3x3 new W1,0, W2,0":      `walls [(1,2) (1,3)] apples [] [f:1: "new" is skipped`,
		"3x3 W1,0W2,0":            `walls [(1,2)] apples [] [f:1: "W2,0" is skipped`,
		"3x3 W1,0 warp=yes":       `"warp=yes" is skipped`,
		"3x3 W1,0 rival=4,1,up":   "f:1: the rival's start at (4,1) is not on the floor",
		"3x3 W1,0 wrap=maybe":     "expected yes or no",
		"3x3 W1,0\nwrap: yes":     `[f:2: "wrap: yes" is passed over`,
	} {
		if got := describe(code); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestACodeOfAnotherSizeThanGooglesIsWarnedOf(t *testing.T) {
	for code, isQuiet := range map[string]bool{"10x9": true, "17x15": true, "24x21": true, "9x10": false, "9x10 S0,0 wrap=yes": true} {
		if got := levels.CodeWarning(mustRead(t, code)[0]); (got == "") != isQuiet {
			t.Errorf("%s: got %q", code, got)
		}
	}
}

func TestBareCellsNeedVersion2(t *testing.T) {
	recording := levels.Recording{Level: game.Level{Rows: 2, Cols: 4, Start: game.Cell{Row: 1, Col: 4}}}
	for _, bare := range [][]game.Cell{nil, {{Row: 2, Col: 4}, {Row: 1, Col: 4}}} {
		recording.Level.Bare = bare
		text, _ := recording.MarshalText()
		var back levels.Recording
		if err := back.UnmarshalText(text); err != nil || !reflect.DeepEqual(back, recording) {
			t.Errorf("got %+v, %v from\n%s", back, err, text)
		}
	}
	if got := describe("snake level 1\nmap:\n>.\n.,"); !strings.Contains(got, "f:4: column 2 is a comma") {
		t.Errorf("got %s", got)
	}
}
