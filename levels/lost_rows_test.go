package levels_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/levels"
)

// anyRows draws a map with a start, with or without a border, and with dots or spaces for floor.
func anyRows(t *rapid.T) []string {
	height, width := rapid.IntRange(2, 6).Draw(t, "rows"), rapid.IntRange(6, 12).Draw(t, "cols")
	cell := rapid.SampledFrom([]rune("...#"))
	rows := rapid.SliceOfN(rapid.StringOfN(cell, width, width, -1), height, height).Draw(t, "cells")
	start := rapid.IntRange(0, height-1).Draw(t, "start")
	rows[start] = ">." + rows[start][2:]
	if !rapid.Bool().Draw(t, "border") {
		return rows
	}
	floor := rapid.SampledFrom([]string{".", " "}).Draw(t, "floor")
	for i, row := range rows {
		rows[i] = "#" + strings.ReplaceAll(row, ".", floor) + "#"
	}
	border := []string{strings.Repeat("#", width+2)}
	return slices.Concat(border, rows, border)
}

// withSlip makes one mistake in a map.
func withSlip(t *rapid.T, rows []string) []string {
	rows = slices.Clone(rows)
	i := rapid.IntRange(0, len(rows)-1).Draw(t, "row")
	row := rows[i]
	at := rapid.IntRange(0, len(row)).Draw(t, "col")
	stray := rapid.OneOf(
		rapid.StringMatching(`[a-zA-Z0-9:=?é-]`),
		rapid.SampledFrom([]string{"door", "WWWW", "Exit", " door ", "12", "a b"}),
	).Draw(t, "stray")
	switch rapid.SampledFrom([]string{"insert", "overwrite", "whole row", "between"}).Draw(t, "slip") {
	case "insert":
		rows[i] = row[:at] + stray + row[at:]
	case "overwrite": // but not the greater part, or no one could tell the row from chat
		rows[i] = row[:at] + stray + row[min(at+min(len(stray), len(row)/2-1), len(row)):]
	case "whole row":
		rows[i] = strings.Repeat(rapid.StringMatching(`[a-zA-Z0-9]`).Draw(t, "letter"), len(row))
	case "between":
		words := []string{"the lower room", "door", "2", "# the hall", "note: narrow", "goal: 2", "-----", "end"}
		return slices.Insert(rows, i, rapid.SampledFrom(words).Draw(t, "words"))
	}
	return rows
}

// rowsOf counts those of all cases, as a title between two closed rooms parts them.
func rowsOf(entries []levels.Entry) (rows int) {
	for _, entry := range entries {
		rows += entry.Level.Rows
	}
	return rows
}

// No one could tell such a row from a title.
var title = regexp.MustCompile(`^#+ ?(door|Exit|WWWW|[a-zA-Zé]|a b)[^#]*( #+)?$`)

func TestASlipNeverCostsARow(t *testing.T) {
	tops := []string{"", "map:\n", "snake level 2\n", "snake level 2\nmap:\n", "name: Mine\n", "try this one\n\n"}
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			rows := anyRows(t)
			lineEnd := rapid.SampledFrom([]string{"\n", "\n", "\n\n"}).Draw(t, "line end")
			typed := withSlip(t, rows)
			if len(typed) == len(rows) && slices.ContainsFunc(typed, title.MatchString) {
				continue
			}
			text := rapid.SampledFrom(tops).Draw(t, "top") + strings.Join(typed, lineEnd)
			entries, err := read(text)
			if fault, ok := errors.AsType[*levels.Error](err); ok && fault.Line > 0 {
				continue
			}
			if err != nil || rowsOf(entries) < len(rows) {
				t.Fatalf("%d rows were drawn, and this is read as %s:\n%s", len(rows), describe(text), text)
			}
		}
	})
}

func TestALostRowIsNamed(t *testing.T) {
	for _, test := range [][2]string{
		{"map:\n#####\n#>..#\nthe cellar\n#...#\n#####", `f:5: "#...#" looks like a row, but the map ended on line 3`},
		{"#####\nthe hall\n#>..#\n#...#\n#####", `f:1: "#####" looks like a row`},
		{"map:\n#####\n#>..#\n7#...#\n#####", "f:4: column 1 is '7'"},
		{"map:\n>.....\n......\n.gate..", "f:4: column 2 is 'g'"},
		{"snake level 2\nooooo\n>....\n.....", "f:2: column 1 is 'o'"},
		{"map:\n#####\n#>  #\n#  gate\n#   #\n#####", `f:5: "#   #" looks like a row, but the map ended on line 3`},
		{">......\n\nv.......\n\n.......", `f:1: ">......" looks like a row`},
		{"map:\n>...  wrap: yes\n....", "f:2: column 7 is 'w'"},
		{"######\n#>...#\n#....#\n#..door..#", `f:4: "#..door..#" looks like a row, but it has words`},
		{"##########\n#>.......#\n#..door..#\n##########", `f:3: "#..door..#" looks like a row, but it has words`},
		{"######\n#>   #\n#    #\ndoor#    #\n# ####\n#    #\n######", `f:4: "door#    #" looks like a row`},
		{"snake level 2\nsize: 2x5\n.....\n.gate", `f:3: "....." looks like a row, but there is no map; put a line "map:"`},
	} {
		wantError(t, test[0], test[1])
	}
}

func TestChatBesideAMapIsNoRow(t *testing.T) {
	chats := []string{"Thanks.", "**Snug**", "# A small den.", "Well, have fun.", "---", "; ######", "// #....#"}
	for _, chat := range chats {
		for _, text := range []string{chat + "\n" + den, den + chat} {
			if got := mapOf(t, mustRead(t, text)[0]); got != den {
				t.Errorf("%q: got\n%s", text, got)
			}
		}
	}
}

func TestWhatLooksLikeASettingIsWarnedOf(t *testing.T) {
	for _, line := range []string{
		"wrap around: yes", "wrap around = on", "- wrap: yes", "**wrap**: yes", `"wrap": true,`, "wrap around yes",
		"let the snake go through the edges: yes", "top speed: 9 # quick",
	} {
		for _, text := range []string{
			"?\n\n" + den, den + "\n?", "?\n" + denHeader + den, "snake level 2\n?\n" + den, denHeader + den + "\n?",
			"?\n" + nsnake, fixture(t, "version-2.snake") + "?",
		} {
			text = strings.Replace(text, "?", line, 1)
			if got := mustRead(t, text)[0]; !warns(got, "is passed over") {
				t.Errorf("%q: got %v", text, got.Warnings)
			}
		}
	}
}
