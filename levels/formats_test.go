package levels_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

var twoPonds = game.Level{
	Name: "Two Ponds", Rows: 3, Cols: 6, Goal: 9, Start: game.Cell{Row: 2, Col: 2}, Heading: game.Up,
	Walls: []game.Cell{{Row: 1, Col: 1}, {Row: 2, Col: 4}}, Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 4}),
	Rules: game.Rules{Wrap: true, TailChase: true, Apples: 2},
}

func fixture(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// The fixtures stand for files that a release has written. They must never change.
func TestVersion1OpensWhole(t *testing.T) {
	text := fixture(t, "version-1.level")
	for _, variant := range []string{text, "\ufeff" + strings.ReplaceAll(text, "\n", " \r\n\r\n  "), strings.Replace(text, "wrap: yes", "Wrap : ON", 1)} {
		if got := mustRead(t, variant)[0]; !reflect.DeepEqual(got.Level, twoPonds) || got.Speed != 7 || got.About != "Go round, or through the gap." {
			t.Errorf("%q: got %+v", variant, got)
		}
	}
	want := levels.Recording{
		Level: twoPonds, Seed: 1<<64 - 1, Seconds: 10, Speed: 7,
		Turns: []game.Turn{{After: 1, Heading: game.Right}, {After: 4, Heading: game.Down}, {After: 6, Heading: game.Left}},
	}
	if got := mustRead(t, fixture(t, "version-1.snake"))[0].Recording; !reflect.DeepEqual(*got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	current := strings.Replace(fixture(t, "version-1.snake"), "recording 1", "recording 4", 1)
	if got, err := want.MarshalText(); string(got) != current {
		t.Errorf("wrote %s, %v", got, err)
	}
}

func TestVersion2OfRecordingsOpensWhole(t *testing.T) {
	text := fixture(t, "version-2.snake")
	r := mustRead(t, text)[0].Recording
	if l := r.Level; r.Mode != "walls" || l.Length != 3 || !l.Rules.Dealt || !l.Rules.RisingWalls || len(l.Bare) != 2 || r.Seconds != 2 {
		t.Errorf("got %+v", r)
	}
	if got, err := r.MarshalText(); string(got) != strings.Replace(text, "recording 2", "recording 4", 1) {
		t.Errorf("wrote %s, %v", got, err)
	}
}

func TestALevelOfVersion1IsWrittenInTheCurrentVersion(t *testing.T) {
	if got := written(t, mustRead(t, fixture(t, "version-1.level"))[0]); !strings.HasPrefix(got, "snake level 4\n") {
		t.Errorf("wrote %s", got)
	}
}

func TestBadLevelsAndRecordings(t *testing.T) {
	level, recording := fixture(t, "version-1.level"), fixture(t, "version-1.snake")
	for _, test := range [][4]string{
		{level, "level 1", "level 99", "f:1: this level is of version 99"},

		{level, "goal: 9", "goal 9", "f:6: found \"goal 9\""},
		{level, "goal: 9", "goal: 17", "f:6: the goal is 17; it must be from 2 to 16"},
		{level, "speed: 7", "goal: 7", "f:7: \"goal\" is already set on line 6"},
		{level, "speed: 7", "speed: fast", "f:7: speed: found \"fast\""},
		{level, "wrap: yes", "wrap: maybe", "f:9: wrap: found \"maybe\"; expected yes or no"},
		{level, "3x6", "3x7", "f:5: the size is 3x7, but the map is 3x6"},
		{level, "3x6", "3x9999", "limit of 2000"},

		{level, "......", "..x...", "f:14: column 3 is 'x'"},
		{level, "......", "..>...", "f:14: there is a second start"},

		{"snake level 1\nmap:\n>.#.\n..#*\n", "", "", "f:4: the snake cannot reach the apple in column 4"},
		{"snake level 1\n", "", "", "there is no board"},
		{recording, "end\n", "", "f:15: the recording is cut short"},
		{recording, "D2", "X2", "f:15: found \"X2\""},
		{recording, "D2", "D9223372036854775807", "f:15:"},
		{recording, "end\n", "end\nR1\n", "f:17: found \"R1\" after"},
		{recording, "seed: 18446744073709551615\n", "", "no line \"seed:\""},
	} {
		wantError(t, strings.Replace(test[0], test[1], test[2], 1), test[3])
	}
}

func TestARecordingReplaysTheSame(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		recording := levels.Recording{Level: anyScript(t).Level(), Seed: rapid.Uint64().Draw(t, "seed")}
		recording.Level.Judged, recording.Level.Name = rapid.Bool().Draw(t, "judged"), rapid.String().Draw(t, "name")
		g, _ := game.New(recording.Level, recording.Seed)
		pilot := autopilot.NewPlanner(&g.Board)
		for range rapid.IntRange(0, 200).Draw(t, "moves") {
			before := g.Second()
			if g.Run(pilot, 1); g.Second() > before {
				recording.Turns = append(recording.Turns, game.Turn{After: before, Heading: g.Heading()})
			}
		}
		recording.Seconds = g.Second()
		text, err := recording.MarshalText()
		entries, readErr := read(string(text))
		if err != nil || readErr != nil {
			t.Fatal(err, readErr)
		}
		back := entries[0].Recording
		again, _ := game.New(back.Level, back.Seed)
		again.Run(game.Follow(back.Turns), back.Seconds)
		if again.Head() != g.Head() || again.Length() != g.Length() || again.Second() != g.Second() || again.Outcome() != g.Outcome() {
			t.Fatalf("the replay of %s differs", text)
		}
	})
}

const nsnake = "; a comment by someone@example.com\nname = Den\ncomment = Snug\ndate = 1\n\n" +
	"start\n######\n#@ # #\n# x# #\n######\nend"

func TestNsnake(t *testing.T) {
	want := game.Level{Name: "Den", Rows: 2, Cols: 4, Start: game.Cell{Row: 1, Col: 1}, Walls: []game.Cell{{Row: 1, Col: 3}, {Row: 2, Col: 3}}}
	got := mustRead(t, nsnake)[0]
	if !reflect.DeepEqual(got.Level, want) || got.About != "Snug" || got.Format != "nsnake" {
		t.Errorf("got %+v", got)
	}
	wantError(t, strings.TrimSuffix(nsnake, "end"), "f:6: the grid that starts here has no line \"end\"")
	for _, test := range []struct {
		from, to, warning string
		start             game.Cell
	}{
		{"#@", "# ", "", want.Start},
		{"# x", "#@x", "", game.Cell{Row: 2, Col: 1}},
		{"#@", "@ ", "f:8: the @ is on the border", want.Start},
		{"#@ # #", "#@ # #  a note", "", want.Start},
		{"#@ # #", "#@ # ###", "f:8: this row is longer", want.Start},
		{"######", "+----+", "", want.Start},
		{"# x# #", "   x  #", "f:9: this row opens with spaces", want.Start},
	} {
		got := mustRead(t, strings.ReplaceAll(nsnake, test.from, test.to))[0]
		if want.Start = test.start; !reflect.DeepEqual(got.Level, want) || !warns(got, test.warning) {
			t.Errorf("%q: got %+v, %v", test.to, got.Level, got.Warnings)
		}
	}
}

func TestCycleGrids(t *testing.T) {
	for grid, want := range map[string]string{
		"8|RRRD|ULLL":         "",
		"8|r r d|u . d|u l l": "",
		"mine:|```|  8|  RRRD|  ULLL|```|is it ok?": "",
		"8|RRRD|oops, again|ULLL":                   "f:3: found \"oops, again\" in the middle",
		"8|RRRR|ULLL":                               "f:2: cell (1,4) leaves the grid",
		"8|RLRD|ULLL":                               "f:2: cell (1,1) faces its neighbour (1,2)",
		"8|RRRD|ULUL":                               "f:2: cell (1,3) is entered twice, from (2,3) and from (1,2)",
		"8|RDRD|ULUL":                               "f:2: cell (1,3) lies on a second loop",
		"8|RR.D|ULLL":                               "f:2: cell (1,2) points to (1,3), which is off the cycle",
		"7|RRRD|ULLL":                               "f:1: the length is given as 7, but the cycle has 8",
		"6|RRD.|ULL.":                               "f:1: a cycle of 6 cells is not the longest",
		"4|RD#|UL#":                                 "f:2: this row has walls",
		"8|RRRD|ULL":                                "f:3: row 2 has 3 cells",
		"8|RRRD|UL?L":                               "f:3: cell (2,3) is \"?\"",
		"RRRD|ULLL":                                 "f:1: found \"RRRD\"; expected the length",
		"8":                                         "f:1: the file ends here",
		"0|..|..":                                   "no cell is on the cycle",
	} {
		text := strings.ReplaceAll(grid, "|", "\n")
		_, _, err := levels.CheckCycle("f", strings.NewReader(text))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", grid, err, want)
		}
		wide := encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), text)
		if _, _, wideErr := levels.CheckCycle("f", strings.NewReader(wide)); fmt.Sprint(wideErr) != fmt.Sprint(err) {
			t.Errorf("%s: in UTF-16, got %v", grid, wideErr)
		}
		if want == "" && mustRead(t, text)[0].Cycle == nil {
			t.Errorf("%s is not read as a level with a cycle", grid)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestUnreadableFiles(t *testing.T) {
	if _, err := levels.Read("f", io.Reader(endless{})); err == nil || !strings.Contains(err.Error(), "limit of 64 MiB") {
		t.Errorf("an endless file gave %v", err)
	}
	if _, err := levels.Load("testdata/none"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}

func TestTheAutopilotClearsTheCampaign(t *testing.T) {
	cleared := 0
	for _, entry := range levels.Builtin() {
		// At 80x24 a board has 20 rows, of which a status bar such as tmux's takes one.
		if entry.Level.Rows > 19 || entry.Level.Cols > 38 || entry.About == "" || len(entry.Warnings) > 0 {
			t.Errorf("%s is too large, has no description, or has warnings", entry.File)
		}
		if entry.Format != levels.FormatLevel || entry.Level.Puzzle {
			continue
		}
		for seed := range uint64(3) {
			g, _ := game.New(entry.Level, seed)
			if g.Run(autopilot.NewPlanner(&g.Board), 100_000); g.Outcome() != game.Won {
				t.Errorf("%s, seed %d: %v at length %d", entry.File, seed, g.Outcome(), g.Length())
			}
		}
		cleared++
	}
	if cleared < 12 {
		t.Errorf("the campaign has only %d levels", cleared)
	}
}

func TestLimitsAreRefusedWhereTheyArePassed(t *testing.T) {
	for want, text := range map[string]string{
		"f:6: \"R1\" makes the game longer than the limit": "snake recording 1\nseed: 1\nsize: 2x2\nmoves:\nR10000000000\nR1\nend",
		"f:2005: the map passes the limit":                 "snake level 1\nmap:\n" + strings.Repeat("..\n", 3000),
		"f:2004: the map passes the limit":                 "start\n" + strings.Repeat("#.\n", 3000),
		"f:2002: the map passes the limit":                 "4\n" + strings.Repeat("RD\n", 3000),
		"f:150001: the file passes the limit":              strings.Repeat("2 0 1 1 D\n", 150_002),
		"f:26: the file's 1001 cases pass the limit":       smallBeforeVast,
		"f:50026: the file's 26 cases pass the limit":      strings.Repeat(strings.Repeat("#", 2000)+strings.Repeat("\n#.#", 1999)+"\n\n", 26),
	} {
		if got := describe(text); !strings.Contains(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}

func TestTurnsWithNoSecondsAreRefused(t *testing.T) {
	recording := levels.Recording{Level: game.Level{Rows: 2, Cols: 2}, Turns: []game.Turn{{After: 1, Heading: game.Down}}}
	if _, err := recording.MarshalText(); err == nil || !strings.Contains(err.Error(), "Seconds") {
		t.Errorf("got %v", err)
	}
}
