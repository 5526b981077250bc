package levels_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// checkRead holds for any input: it is refused with a line of the file, or
// gives levels that can be set up, and that read the same once written again.
func checkRead(t *testing.T, text string) { checkNamed(t, "f", text) }

func checkNamed(t *testing.T, name, text string) {
	entries, err := levels.Read(name, strings.NewReader(text))
	if err != nil {
		isPicture := strings.Contains(err.Error(), " picture") || strings.Contains(err.Error(), "as a PNG") // which has no lines
		if fault, ok := errors.AsType[*levels.Error](err); !ok || fault.Line < 1 && !isPicture || fault.Line > len(text)+1 || strings.ContainsAny(fault.Cause, "\n\x1b") {
			t.Fatalf("the error %q names no line, or is not one clean line", err)
		}
		return
	}
	for _, entry := range entries {
		level := entry.Level
		if entry.Script != nil {
			level = entry.Script.Level()
			if again := mustRead(t, entry.Script.String()); len(again) != 1 || !reflect.DeepEqual(again[0].Script, entry.Script) {
				t.Fatalf("%+v reads back as %+v", entry.Script, again)
			}
		}
		if entry.Recording != nil {
			level = entry.Recording.Level
			written, err := entry.Recording.MarshalText()
			if err != nil || mustRead(t, string(written))[0].Recording.Seconds != entry.Recording.Seconds {
				t.Fatalf("%+v is written as %s, %v", entry.Recording, written, err)
			}
		}
		if _, err := game.New(level, 0); err != nil {
			t.Fatal(err)
		}
		if _, err := game.New(entry.Level, 0); err == nil && level.Rows*level.Cols < 10_000 {
			if again := mustRead(t, written(t, entry))[0]; written(t, again) != written(t, entry) && name == "f" && entry.Level.Name != "" {
				t.Fatalf("%s reads back as %s", written(t, entry), written(t, again))
			}
		}
	}
}

func fuzzFrom(f *testing.F, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(checkRead)
}

func FuzzScript(f *testing.F) {
	for _, stated := range statedAnswers {
		f.Add(clean + stated + "\n" + other)
	}
	for _, bad := range badScripts {
		f.Add(bad[0])
	}
	fuzzFrom(f, forms...)
}

func FuzzLevel(f *testing.F) {
	fuzzFrom(f, append(drawings, fixture(f, "version-1.level"), fixture(f, "version-2.level"), fixture(f, "version-3.level"), "snake level 1\nsize: 2x2")...)
}

func FuzzRecording(f *testing.F) {
	fuzzFrom(f, fixture(f, "version-1.snake"), fixture(f, "version-3.snake"))
}

func FuzzNsnake(f *testing.F) { fuzzFrom(f, nsnake) }

func FuzzCycle(f *testing.F) {
	fuzzFrom(f, "8\nRRRD\nULLL\n", "8\nRRD\nU.D\nULL\n", "8\n.RD\nRUD\nULL", "\xff\xd8\xff\x80\x00\x00\x00")
}

func FuzzNibbles(f *testing.F) {
	fuzzFrom(f, "┏.┓\n+◀Q\n", strings.Repeat("aaaban"+strings.Repeat("a", 86)+"\n", 2))
}

func FuzzGoogle(f *testing.F) {
	fuzzFrom(f, "4x2 W3,0 A1,1 S2,1 B0,0\n3x3", "4x4 S0,0 bare=1,1 heading=down goal=5 rival=4,4,up")
}
