package bots

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/program"
)

// TestMain lets the test binary stand in for a bot.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "chatty-bot":
		beChatty()
	case "endless-bot":
		fmt.Print(strings.Repeat("R", mostAnswer+1))
	default:
		_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
		m.Run()
	}
}

// beChatty goes round in a square, two moves at a time, and leaves its last line before each answer unfinished.
func beChatty() {
	input := bufio.NewScanner(os.Stdin)
	for move := 1; input.Scan(); move += 2 {
		fmt.Fprintf(os.Stderr, "%s\x1b[2J%d", strings.Repeat("thinking\n", 50), move)
		fmt.Println([]string{"RD", "LU"}[move/2%2])
	}
	fmt.Fprintln(os.Stderr, "goodbye")
}

func runBot(t *testing.T, name string, moves int, listeners ...Listener) error {
	g, err := game.New(game.Level{Rows: 9, Cols: 9, Things: game.Lay(game.Apple, game.Cell{Row: 9, Col: 9})}, 7)
	if err != nil {
		t.Fatal(err)
	}
	tap := Tap{Seed: 7, Seat: "program", Listeners: listeners}
	pilot, err := Start(t.Context(), program.Command{os.Args[0], name}, tap)
	if err != nil {
		t.Fatal(err)
	}
	g.Run(pilot, moves)
	err = pilot.End()
	if pilot.ProcessorTime() <= 0 && filepath.Separator == '/' { // Windows counts in steps that are too coarse
		t.Error("it took no time")
	}
	return err
}

func TestWhatIsPrintedBeforeAnAnswerGoesWithIt(t *testing.T) {
	var printouts Printouts
	if err := runBot(t, "chatty-bot", 400, &printouts); err != nil {
		t.Fatal(err)
	}
	for move := 1; move <= 400; move++ {
		asked := move - (move+1)%2
		got := printouts.For(move)
		if got.Move != asked || len(got.Lines) != 51 || got.Lines[50] != fmt.Sprint("?[2J", asked) {
			t.Fatalf("move %d has %+v", move, got)
		}
	}
}

func TestALogHasEachLineAsTextAndReplacesOnlyALog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bot.log")
	for range 2 {
		log, err := NewLog(path, nil)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(runBot(t, "chatty-bot", 2, log), log.Close()); err != nil {
			t.Fatal(err)
		}
	}
	text, _ := os.ReadFile(path)
	lines := strings.Split(string(text), "\n")
	end := []string{
		"seed 7 program move 1 printed ?[2J1",
		"seed 7 program move 1 answered RD",
		"seed 7 program move 3 printed goodbye",
		"",
	}
	const start = "snake log 1\nseed 7 program move 1 sent {"
	if len(lines) != 56 || !strings.HasPrefix(string(text), start) || !slices.Equal(lines[52:], end) {
		t.Errorf("got %s", text)
	}
	if _, err := NewLog(path, []string{path}); err == nil {
		t.Error("it would replace an input")
	}
}

func TestAnEndlessAnswerIsTooLong(t *testing.T) {
	if err := runBot(t, "endless-bot", 1); err == nil || !strings.Contains(err.Error(), "too long") {
		t.Errorf("got %v", err)
	}
}

func TestPrintoutsAreBounded(t *testing.T) {
	const moves, lines = 10, printoutLines + 5
	printouts := Printouts{size: printoutsMemory - 3*printoutLines*printoutWidth} // nearly full
	long := strings.Repeat("x", 2*printoutWidth)
	for i := range moves * lines {
		printouts.Hear(Line{Move: i/lines + 1, Verb: Printed, Text: long})
	}
	last := printouts.For(moves)
	if printouts.For(1).Move != 0 || last.LeftOut != 5 || len(last.Lines[0]) != printoutWidth {
		t.Errorf("it keeps %d moves, and leaves out %d lines", len(printouts.kept), last.LeftOut)
	}
}
