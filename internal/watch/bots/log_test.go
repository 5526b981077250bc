package bots

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// logOf returns what a log makes of some lines, once prepare has changed it.
func logOf(t *testing.T, prepare func(*Log), lines ...Line) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "bot.log")
	log, err := NewLog(path, nil)
	if err != nil {
		t.Fatal(err)
	}
	prepare(log)
	for _, line := range lines {
		line.Seed, line.Seat = 7, "program"
		log.Hear(line)
	}
	if err := log.Close(); err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimPrefix(string(text), logHeader)
}

func TestALogIsCutAtEachLimitAndSaysSo(t *testing.T) {
	const room = 60 // for the first move's lines, and not the second's
	lines := []Line{
		{Move: 1, Verb: Printed, Text: "hm"},
		{Move: 1, Verb: Answered, Text: "R"},
		{Move: 2, Verb: Sent, Text: "{}"},
		{Move: 2, Verb: Printed, Text: "well"},
		{Move: 2, Verb: Printed, Text: "so"},
		{Move: 2, Verb: Answered, Text: "D"},
	}
	for name, test := range map[string]struct {
		prepare func(*Log)
		want    string
	}{
		"printed": {func(l *Log) { l.printed.used = 32<<20 - room }, `
seed 7 program move 1 printed hm
seed 7 program move 1 answered R
seed 7 program move 2 sent {}
seed 7 program move 2 cut here: printed lines have reached their limit of 32 MB, so the log has no more of them
seed 7 program move 2 answered D
`},
		"sent and answered": {func(l *Log) { l.exchange.used = 64<<20 - room }, `
seed 7 program move 1 printed hm
seed 7 program move 1 answered R
seed 7 program move 2 cut here: sent and answered lines have reached their limit of 64 MB, so the log has no more of them
seed 7 program move 2 printed well
seed 7 program move 2 printed so
`},
	} {
		if got := "\n" + logOf(t, test.prepare, lines...); got != test.want {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestALogHoldsOnlyText(t *testing.T) {
	for _, verb := range []Verb{Printed, Answered} {
		got := logOf(t, func(*Log) {}, Line{Move: 1, Verb: verb, Text: "é\t\x1b[2J\r\u009b\x9b"})
		if want := "seed 7 program move 1 " + string(verb) + " é ?[2J??\ufffd\n"; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
