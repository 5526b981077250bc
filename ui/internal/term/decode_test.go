package term

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gdamore/tcell/v2"
	"pgregory.net/rapid"
)

// A notebook is an asker that writes down what it is told.
type notebook struct{ events *[]string }

func (n notebook) answered()     { *n.events = append(*n.events, "answer") }
func (n notebook) answeredLast() { *n.events = append(*n.events, "last") }

// decoded returns the events of some reads. An empty one stands for a pause.
func decoded(reads ...string) []string {
	var events []string
	emit := func(event tcell.Event) {
		switch e := event.(type) {
		case *tcell.EventKey:
			events = append(events, describeKey(e))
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
	}
	d := newDecoder(emit, notebook{&events})
	for _, read := range reads {
		_, _ = d.Write([]byte(read))
		if read == "" {
			d.giveUp()
		}
	}
	return events
}

func describeKey(e *tcell.EventKey) string {
	switch {
	case e.Key() >= tcell.KeyCtrlA && e.Key() <= tcell.KeyCtrlZ:
		return fmt.Sprintf("^%c", 'a'+e.Key()-tcell.KeyCtrlA)
	case e.Key() == tcell.KeyBacktab:
		return "backtab"
	}
	return strings.Join(KeyNames(e), " ")
}

// wantEvents checks each input, in which | parts the reads, and that it is the same when read byte by byte.
func wantEvents(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, test := range cases {
		input, want := test[0], test[1]
		reads := strings.Split(input, "|")
		var bytewise []string
		for _, read := range reads {
			for i := range max(len(read), 1) {
				bytewise = append(bytewise, read[i:min(i+1, len(read))])
			}
		}
		if got := strings.Join(decoded(reads...), " "); got != want {
			t.Errorf("%q: got %q, want %q", input, got, want)
		}
		if got := strings.Join(decoded(bytewise...), " "); got != want {
			t.Errorf("%q, byte by byte: got %q, want %q", input, got, want)
		}
	}
}

func TestKeys(t *testing.T) {
	wantEvents(t, [][2]string{
		{"\x1b[A\x1bOB\x1b[1;5C\x1b[4~\x1b[Z", "up down right end backtab"},
		{"\r\n\t\b\x7f \x13\x00\x1c", "enter enter tab backspace backspace space ^s"},
		{"\x1b?\x1bq", "esc ? esc q"},
		{"\x1b\x1b|", "esc esc"},
		{"\x1b\x1b[A", "esc up"},
		{"\x1b]||q\x1b_||q\x1b^||q\x1bX||q\x1bP||q\x1b[||q\x1bO||q\x1b\\q", "q q q q q q q q"},
		{"\x1b[12;\x03\x1b]q\x03", "^c ^c"},
		{"\x1b[12618;5u\x1b[1089;5u\x1b[1103;5u", "^c ^c ^z"},
		{"\x1b[3649::99;5u\x1b[27;5;99~\x1b[27u\x1b[113;1:3u", "^c ^c esc"},
		{"\x1bOM\x1bOk\x1bOy\x1b[57414u\x1b[57413u\x1b[57419u", "enter + 9 enter + up"},
		{"ЦФЫВй", "w a s d q"},
		{"\xe3\x85\x88\xff\x83\x9b자", "w w k"},
		{"\x1b[3$q", "delete q"}, // urxvt
		{"\x1b[Pq", "delete q"},  // st
		{"\x1b[[Aq", "q"},        // the Linux console's F1
	})
}

func TestWhatIsNoKey(t *testing.T) {
	wantEvents(t, [][2]string{
		{"\x1b[200~q\x1b[201~", "paste:true q paste:false"},
		{"\x1b[200~||q", "paste:true paste:false q"},
		{"\x1b[O\x1b[I\x1b[0n\x1b[?1;2c", "focus:false focus:true answer"},
		{"\x1b[<0;5;3M\x1b[<32;6;3M\x1b[<0;6;3m", "mouse:1@4,2 mouse:1@5,2 mouse:0@5,2"},
		{"\x1b[<2;1;1M\x1b[<65;1;1M", "mouse:2@0,0 mouse:512@0,0"},
		{"\x1b[M q%\x1b[M#\xe3%", "mouse:1@80,4 mouse:0@194,4"},
		{"\x1b]11;rgb:ffff/ffff/dddd\x1b\\q", "light:true q"},
		{"\x1b]11;rgb:14/16/1a\a\x1b]11;rgb:00/00/ff\a", "light:false light:false"},
		{"\x1b]11;rgb:00\aq", "q"},
		{"\x1b]11;rgb:00/00/00\x1b\x1b[0n", "answer"},
		{"\x1b[1;1R\x1b[24;9R\x1bP>|tmux 3.6a\x1b\\q", "last last q"},
		{"\x1b_Gi=1;ENOENT:no such request\x1b\\q", "q"},
	})
}

// stroke returns Windows' records of a key that goes down and up, by its virtual key, character and control keys.
func stroke(key, character, controls int) string {
	const record = "\x1b[%d;0;%d;%d;%d;1_"
	return fmt.Sprintf(record, key, character, 1, controls) + fmt.Sprintf(record, key, character, 0, controls)
}

// wrapped returns text as records of no key.
func wrapped(text string) (records string) {
	for _, unit := range utf16.Encode([]rune(text)) {
		records += stroke(0, int(unit), 0)
	}
	return records
}

func TestOnWindowsOnlyAPressIsAKey(t *testing.T) {
	const enterKey, shiftKey, ctrlKey, escKey, upKey, quoteKey = 13, 16, 17, 27, 38, 222
	const altGr, ctrl, shift, numLock, enhanced = 9, 8, 16, 32, 256
	wantEvents(t, [][2]string{
		{stroke('P', 'p', 0) + stroke('P', 'P', shift|numLock), "p p"},
		{stroke(upKey, 0, enhanced) + stroke(enterKey, '\r', 0) + stroke(escKey, escape, 0), "up enter esc"},
		{stroke(shiftKey, 0, shift) + stroke(ctrlKey, 0, ctrl) + "\x00", ""},
		{stroke(quoteKey, 0, 0) + stroke('E', 'é', 0), "é"}, // a dead key
		{stroke('C', ctrlC, ctrl) + stroke('Q', '@', altGr) + stroke('W', 'ц', 0), "^c @ w"},
		{"\x1b[68;32;100;1;0;3_", "d d d"}, // held down
		{wrapped("\x1b[<0;5;3M\x1b[0n"), "mouse:1@4,2 answer"},
		{wrapped("\x1b[200~q🐍\x1b[201~"), "paste:true q 🐍 paste:false"},
		{wrapped("\x1b") + "|", "esc"},
	})
}

func TestOnlyWindowsIsAskedForKeyRecords(t *testing.T) {
	const fromTcell = "\x1b[>4;2m\x1b[>1u\x1b[?9001h" + "\x1b[?9001l\x1b[<u\x1b[>4;0m"
	for onWindows, want := range map[bool]string{true: "\x1b[?9001h\x1b[?9001l", false: ""} {
		trimmer := trimmer{onWindows: onWindows}
		if got := trimmer.trim(fromTcell); got != want {
			t.Errorf("on Windows %v: got %q, want %q", onWindows, got, want)
		}
	}
}

func TestNoInputKillsTheKeyboard(t *testing.T) {
	pieces := strings.Fields("\x1b \x1b \x1b[ \x1b] \x1b]11; \x1bO \x1b[200~ \x1b[< \x1b[M \x1b_G \x1b[0;0;27;1;0;1_ " +
		"_ ^ X P N [ \\ ; : $ 0 1 99999999999 - u ~ M \a \xe3 \xff \x9b \x9d rgb:")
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
