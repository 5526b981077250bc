package term

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

func TestTheAlphabetsAreWhole(t *testing.T) {
	for _, alphabet := range alphabets {
		if len([]rune(alphabet[0])) != len(alphabet[1]) {
			t.Errorf("%s has too many or too few keys", alphabet[0])
		}
	}
}

func TestWrappedLinesFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("ab 뱀\u2e3b\u0301\u200d🐍\x1b"))).Draw(t, "text")
		w := rapid.IntRange(-1, 9).Draw(t, "width")
		for _, line := range Wrap(text, w) {
			if Width(line) > max(w, 0) {
				t.Fatalf("%q is wider than %d", line, w)
			}
		}
	})
}

func TestWhereEvenLinesBreak(t *testing.T) {
	for _, want := range []string{"a friend at|this keyboard", "Against normal:|0 won, 3 lost", "It is. It fits.", "Yes. This one is|much too long."} {
		if got := WrapEvenly(strings.ReplaceAll(want, "|", " "), 22); strings.Join(got, "|") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEvenLinesAreTheSameTextInAsManyLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.SampledFrom([]rune("abc. 뱀"))).Draw(t, "text")
		w := rapid.IntRange(-1, 20).Draw(t, "width")
		letters := func(lines []string) string { return strings.ReplaceAll(strings.Join(lines, ""), " ", "") }
		plain, even := Wrap(text, w), WrapEvenly(text, w)
		if len(even) != len(plain) || letters(even) != letters(plain) {
			t.Fatalf("%q has become %q", plain, even)
		}
	})
}

func TestAListPassesOverHeadings(t *testing.T) {
	var l List
	l.Fill([]Row{{Heading: true}, {}, {Heading: true}, {}})
	var visited []int
	for _, key := range []tcell.Key{tcell.KeyDown, tcell.KeyDown, tcell.KeyUp} {
		visited = append(visited, l.Selected())
		l.Press(key)
	}
	if visited = append(visited, l.Selected()); !slices.Equal(visited, []int{1, 3, 1, 3}) {
		t.Errorf("it selected %v", visited)
	}
}

func TestFramesWaitForATerminalThatAnswersLate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o := newOutput(&strings.Builder{})
		go o.pump()
		defer o.finish()
		o.probe()
		o.answered()
		frames := 0
		for ; !o.congested() && frames < 100; frames++ {
			o.write(strings.Repeat("x", 500), true)
			synctest.Wait()
		}
		if o.answered(); frames != window/500+1 || o.congested() {
			t.Errorf("%d frames were sent, and an answer left it congested: %v", frames, o.congested())
		}
		o.write(strings.Repeat("x", window), true)
		if time.Sleep(probeTime + 1); o.congested() {
			t.Error("a lost answer stops the frames for good")
		}
	})
}

func TestNoAnswerComesTooSoonToCount(t *testing.T) {
	const probes = 50_000
	o := newOutput(nil)
	go func() {
		for range probes {
			o.probe()
		}
	}()
	// This terminal answers the moment that it is asked.
	for answers := 0; answers < probes; {
		o.mu.Lock()
		queries := strings.Count(string(o.queue), statusQuery)
		o.queue = nil
		o.mu.Unlock()
		for range queries {
			o.answered()
		}
		answers += queries
	}
	if len(o.probes) > 0 {
		t.Error("it still waits for an answer, and would drop frames until it gives up")
	}
}
