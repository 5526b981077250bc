package levels_test

import (
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

const (
	den       = "######\n#>.*.#\n#.#..#\n######\n"
	denHeader = "snake level 1\nmap:\n"
)

func prefixed(prefix, text string) string {
	return prefix + strings.ReplaceAll(strings.TrimSuffix(text, "\n"), "\n", "\n"+prefix) + "\n"
}

// drawings all show the den.
var drawings = []string{
	den, denHeader + den, "map:\n" + den, "snake level 1\n" + den, "snake level 1\nsize: 4x6\n" + den, "size = 4x6\n" + den,
	strings.ReplaceAll(den, ".", " "), denHeader + strings.ReplaceAll(den, ".", " "), strings.ReplaceAll(den, ">", "@"), strings.ReplaceAll(den, ">", "."),
	"```\n" + denHeader + den + "```\n", "```text\n" + den + "```", "```" + denHeader + strings.TrimSpace(den) + "```",
	prefixed("    ", denHeader+strings.ReplaceAll(den, ".", " ")), prefixed("\t", den), prefixed("> ", denHeader+den), strings.TrimSpace(prefixed("  ", den)),
	"look at this: I got 14\n\n" + denHeader + den + "\ngood luck :)\n", "my best is 14\n" + den + "enjoy it\n", den + "\n...\n^ nice one\n",
	"snake level 1 # mine\nauthor: me\nwrap: no // for now\nmap: # here\n" + den + "# the end\n",
	denHeader + strings.Replace(den, "*.#", "*.# // the top", 1),
	strings.ReplaceAll(den, "\n", "\n\n"), "# # # # # #\n# > . * . #\n# . # . . #\n# # # # # #\n",
	"##########\n# A den\n##########\n\n" + den, "### Den ###\n" + den, "# A den\n#\n" + den,
	"snake level 1\n##########\n# A den\n##########\nname: f\n" + den,
}

func written(t rapid.TB, entry levels.Entry) string {
	var text strings.Builder
	if err := levels.Write(&text, entry); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func mapOf(t rapid.TB, entry levels.Entry) string {
	_, rows, _ := strings.Cut(written(t, levels.Entry{Level: entry.Level}), "map:\n")
	return rows
}

// warns reports whether an entry has just the one warning, or none if that is empty.
func warns(entry levels.Entry, warning string) bool {
	if warning == "" {
		return len(entry.Warnings) == 0
	}
	return len(entry.Warnings) == 1 && strings.Contains(entry.Warnings[0].Error(), warning)
}

func TestDrawingsAsPeopleMakeThem(t *testing.T) {
	for _, text := range drawings {
		if entries, err := read(text); err != nil || mapOf(t, entries[0]) != den || !warns(entries[0], "") {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
}

func TestDrawingsThatNeedFillingIn(t *testing.T) {
	for _, test := range [][3]string{
		{"map:\n>...\n..\n....", ">...\n....\n....\n", "f:3: this row has 2 cells"},
		{"map:\n>...\n.....\n....\n....", ">....\n.....\n.....\n.....\n", "f:3: this row has 5 cells, and most have 4"},
		{"map:\n>...\n..  \n....", ">...\n....\n....\n", ""},
		{"map:\n>  #\n\n #\n#", ">..#\n....\n.#..\n#...\n", ""},
		{"map:\n#####\n#>  #\n#  #\n#####", "#####\n#>..#\n#..#.\n#####\n", "f:4: this row has 4 cells"},
		{"## ##\n# > #\n\n#   #\n## ##", "##.##\n#.>.#\n.....\n#...#\n##.##\n", ""},
		{"map:\n     \n  >  \n  ## \n", ".....\n..>..\n..##.\n", ""},
		{"map:\n     \n  >* \n     \n", ".....\n..>*.\n.....\n", ""},
		{"#   #\n  >  \n#   #", "#...#\n..>..\n#...#\n", ""},
		{"….\n.>..\n….", "....\n.>..\n....\n", ""},
		{"> ....\n> .@..\n> ....", "....\n.>..\n....\n", ""},
		{"map:\n*.#\n...", "*v#\n...\n", ""},
		{"size: 2x4\nlength: 3", "..>.\n....\n", ""},
		{"size: 4x3\nlength: 3", "...\n...\nv..\n...\n", ""},
		{"length: 2\nmap:\n#..#\n....", "#..#\n.>..\n", ""},
		{"length: 2\nmap:\n@...\n....", "<...\n....\n", ""},
		{"map:\n..@\n#..", "..<\n#..\n", ""},
		{"snake level 1\ngaol: 3\nsize: 1x4", ">...\n", `f:2: "gaol" is not a setting`},
		{"snake level 1\n#######\n# Big #\n#######\nsize: 1x4", ">...\n", ""},
	} {
		if got := mustRead(t, test[0])[0]; mapOf(t, got) != test[1] || !warns(got, test[2]) {
			t.Errorf("%q: got\n%s%v", test[0], mapOf(t, got), got.Warnings)
		}
	}
}

func TestMistypedDrawingsAreNotMisread(t *testing.T) {
	for _, test := range [][2]string{
		{denHeader + strings.Replace(den, "*.", "oo", 1), "f:4: column 4 is 'o'"},
		{denHeader + ">...\nXXXX", "f:4: column 1 is 'X'"},
		{denHeader + ">...\n....\nand more\n....", `f:6: "...." looks like a row, but the map ended on line 4`},
		{denHeader + den + denHeader + den, "f:7: a second level starts here"},
		{"[10:32] bob: ......\n.>....\n......", `f:1: "[10:32] bob: ......" looks like a row`},
		{"snake level 2\nXXXX\n>...\n....", "f:2: column 1 is 'X'"},
		{"wrap yes\n>...\n....", "f:1: found \"wrap yes\"; a setting needs a colon"},
		{strings.Replace(den, "*.#", "*.#  <- start here", 1), `f:2: "#>.*.#  <- start here" looks like a row`},
		{"map:\n##\n##", "all wall"},
		{"size: 3x3\nlength: 4", "f:1: a snake of length 4 is too long"},
		{"snake level 1\nrival: 1,1,up\n" + den, "f:2: the rival's start at (1,1) is not on the floor"},
	} {
		wantError(t, test[0], test[1])
	}
}

func TestARecordingInAChat(t *testing.T) {
	text := fixture(t, "version-1.snake")
	if got := mustRead(t, "beat this\n```\n"+prefixed("  ", text)+"```\nif you can")[0].Recording; !reflect.DeepEqual(got, mustRead(t, text)[0].Recording) {
		t.Errorf("got %+v", got)
	}
}

func TestVersion2OfLevelsOpensWhole(t *testing.T) {
	text := fixture(t, "version-2.level")
	e := mustRead(t, text)[0]
	text = strings.Replace(text, "level 2", "level 4", 1)
	if l := e.Level; e.Author == "" || l.Length != 2 || l.RivalStart != (game.Cell{Row: 3, Col: 4}) || l.RivalHeading != game.Left || written(t, e) != text {
		t.Errorf("got %+v, written as %s", e, written(t, e))
	}
}

func TestCommentsAreKept(t *testing.T) {
	got := mustRead(t, "snake level 1\n# one\ngoal: 3 ; two\ncolour: three\nmap:\n>... // four\n; five")[0].Comments
	if want := "# one\n# goal: two\n; colour: three\n// four\n; five\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func anyEntry(t *rapid.T) levels.Entry {
	words := rapid.StringMatching(`[a-z#:;뱀]{1,6}( [a-z#/]{1,4})?` + "(```)?")
	e := levels.Entry{File: "f", Line: 1, Format: levels.FormatLevel, About: words.Draw(t, "about"), Speed: rapid.IntRange(0, 9).Draw(t, "speed")}
	e.Comments = rapid.SampledFrom([]string{"", "####\n####\n####\n", "; map:\n// 3x3 W1,1\n"}).Draw(t, "comments")
	e.Level = game.Level{
		Name: words.Draw(t, "name"), Rows: rapid.IntRange(1, 6).Draw(t, "rows"), Cols: rapid.IntRange(1, 6).Draw(t, "cols"),
		Heading: game.Direction(rapid.IntRange(0, 3).Draw(t, "heading")), Goal: rapid.SampledFrom([]int{0, 2}).Draw(t, "goal"),
		Rules: game.Rules{Wrap: rapid.Bool().Draw(t, "wrap"), TailChase: rapid.Bool().Draw(t, "chase"), Apples: rapid.IntRange(0, 3).Draw(t, "apples")},
	}
	l := &e.Level
	start := rapid.IntRange(0, l.Rows*l.Cols-1).Draw(t, "start")
	for i := range l.Rows * l.Cols {
		switch at, kind := (game.Cell{Row: i/l.Cols + 1, Col: i%l.Cols + 1}), rapid.IntRange(0, 12).Draw(t, "cell"); {
		case i == start:
			l.Start = at
		case kind > 10:
			l.Walls = append(l.Walls, at)
		case kind == 10:
			l.Things = append(l.Things, game.Thing{Kind: game.Apple, At: at})
		case kind == 9:
			l.Bare = append(l.Bare, at)
		case kind == 8:
			l.RivalStart, l.RivalHeading = at, game.Up
		}
	}
	if _, err := game.New(*l, 0); err != nil {
		t.Skip(err)
	}
	return e
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		e := anyEntry(t)
		if got, err := read(written(t, e)); err != nil || !reflect.DeepEqual(got[0], e) {
			t.Fatalf("%s reads back as %+v, %v", written(t, e), got, err)
		}
		e.Level.Name = "f"
		if got, err := read(levels.Code(e)); err != nil || !reflect.DeepEqual(got[0].Level, e.Level) || got[0].Speed != e.Speed {
			t.Fatalf("%s reads back as %+v, %v", levels.Code(e), got, err)
		}
	})
}

func TestACodeIsGooglesWhereThatWillDo(t *testing.T) {
	if got := levels.Code(mustRead(t, "name: Mine\n>.#\n*..\n...")[0]); got != "3x3 W2,0 A0,1 S0,0" {
		t.Errorf("got %s", got)
	}
}

func TestACodeBrokenAnywhereIsJoined(t *testing.T) {
	const code = "20x20 W5,0 W5,12 A3,2 S14,14 heading=down goal=15 wrap=yes"
	for at := len("20x20 W5,0"); at < len(code); at++ {
		if entries, err := read(`bob: snake play "` + code[:at] + "\n" + code[at:] + `"`); err != nil || levels.Code(entries[0]) != code {
			t.Errorf("broken after %q: got %+v, %v", code[:at], entries, err)
		}
	}
}
