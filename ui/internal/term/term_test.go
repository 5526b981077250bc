package term

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

// decoded returns the events of some reads. An empty one stands for a pause.
func decoded(reads ...string) []string {
	var events []string
	d := decoder{answered: func() { events = append(events, "answer") }, emit: func(event tcell.Event) {
		switch e := event.(type) {
		case *tcell.EventKey:
			if e.Key() >= tcell.KeyCtrlA && e.Key() <= tcell.KeyCtrlZ {
				events = append(events, fmt.Sprintf("^%c", 'a'+e.Key()-tcell.KeyCtrlA))
			} else {
				events = append(events, KeyNames(e)...)
			}
		case *tcell.EventMouse:
			x, y := e.Position()
			events = append(events, fmt.Sprint("mouse:", e.Buttons(), "@", x, ",", y))
		case *tcell.EventPaste:
			events = append(events, fmt.Sprint("paste:", e.Start()))
		case *tcell.EventFocus:
			events = append(events, fmt.Sprint("focus:", e.Focused))
		case *Background:
			events = append(events, fmt.Sprint("light:", e.Light))
		}
	}}
	for _, read := range reads {
		if _, _ = d.Write([]byte(read)); read == "" {
			d.giveUp()
		}
	}
	return events
}

func TestDecoding(t *testing.T) {
	for input, want := range map[string]string{
		"\x1b[A\x1bOB\x1b[1;5C\x1b[4~":           "up down right end",
		"\x1b|[|D":                               "left",
		"\x1b?\x1bq":                             "esc ? esc q",
		"\x1b\x1b|":                              "esc esc",
		"\x1b\x1b[A":                             "esc up",
		"\x1b]q\x1b_q\x1b^q\x1bXq\x1bPq":         "q q q q q",
		"\x1b[||q\x1bO||q":                       "q q",
		"\x1b[12;\x03":                           "^c",
		"\x1b[12618;5u\x1b[1089;5u\x1b[1103;5u":  "^c ^c ^z",
		"\x1b[3649::99;5u\x1b[27;5;99~\x1b[27u":  "^c ^c esc",
		"\x1bOM\x1bOk\x1b[57414u\x1b[57413u":     "enter + enter +",
		"ЦФЫВй":                                  "w a s d q",
		"\xe3|\x85\x88\xff자":                     "w w k",
		"\x1b[200~q\x1b[201~":                    "paste:true q paste:false",
		"\x1b[200~||q":                           "paste:true paste:false q",
		"\x1b[O\x1b[0n\x1b[?1;2c\x1b[[A":         "focus:false answer",
		"\x1b[<0;5;3M\x1b[<0;5;3m\x1b[<65;1;1M":  "mouse:1@4,2 mouse:0@4,2 mouse:512@0,0",
		"\x1b]11;rgb:ffff/fff|f/dddd\x1b|\\q":    "light:true q",
		"\x1b]11;rgb:14/16/1a\a\x1b]11;rgb:00;q": "light:false ; q",
	} {
		if got := strings.Join(decoded(strings.Split(input, "|")...), " "); got != want {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

func TestNoInputKillsTheKeyboard(t *testing.T) {
	pieces := strings.Split("\x1b \x1b \x1b[ \x1b] \x1b]11; \x1bO \x1b[200~ \x1b[< _ ^ X P N [ \\ ; : 1 99999999999 - u ~ M \a \xe3 \xff rgb:", " ")
	rapid.Check(t, func(t *rapid.T) {
		noise := strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "noise"), "")
		if got := decoded(noise + "\x03"); !slices.Contains(got, "^c") {
			t.Fatalf("Ctrl-C is lost at once: %v", got)
		}
		got := decoded(noise, "", "q")
		if got[len(got)-1] != "q" || slices.Index(got, "paste:true") > slices.Index(got, "paste:false") {
			t.Fatalf("after a pause: %v", got)
		}
	})
}

func TestTheAlphabetsAreWhole(t *testing.T) {
	for _, alphabet := range alphabets {
		if len([]rune(alphabet[0])) != len(alphabet[1]) {
			t.Errorf("%s has too many or too few keys", alphabet[0])
		}
	}
}

func TestWrappedLinesFit(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, w := rapid.StringOf(rapid.SampledFrom([]rune("ab 뱀\u2e3b\u0301\u200d🐍\x1b"))).Draw(t, "text"), rapid.IntRange(-1, 9).Draw(t, "width")
		for _, line := range Wrap(text, w) {
			if Width(line) > max(w, 0) {
				t.Fatalf("%q is wider than %d", line, w)
			}
		}
	})
}

func TestAListPassesOverHeadings(t *testing.T) {
	var l List
	l.Fill([]Row{{Heading: true}, {}, {Heading: true}, {}})
	var visited []int
	for _, by := range []int{1, 1, -1} {
		visited = append(visited, l.Selected())
		l.Step(by)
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
