package term

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	escape = 0x1b
	// longestSequence is far longer than any that a terminal sends unasked.
	longestSequence = 64
	// pasteTime is the longest gap inside a paste. After it, the end counts as lost.
	pasteTime = 500 * time.Millisecond
)

// A decoder turns bytes into events. No input can make it lose a later key: a
// sequence ends at any byte that cannot belong to it, and when no more comes.
type decoder struct {
	emit     func(tcell.Event)
	answered func() // the terminal has answered a status query
	pending  []byte
	pasting  bool
}

func (d *decoder) Write(p []byte) (int, error) {
	d.pending = append(d.pending, p...)
	d.drain(false)
	return len(p), nil
}

func (d *decoder) isWaiting() bool { return len(d.pending) > 0 || d.pasting }

func (d *decoder) patience() time.Duration {
	// Two bytes may be all that a person typed. More are surely from the terminal, on a slow line.
	if len(d.pending) > 2 || d.pasting {
		return pasteTime
	}
	return escapeTime
}

// giveUp takes what has come as all that will.
func (d *decoder) giveUp() {
	d.drain(true)
	d.setPasting(false)
}

func (d *decoder) setPasting(on bool) {
	if d.pasting != on {
		d.pasting = on
		d.emit(tcell.NewEventPaste(on))
	}
}

func (d *decoder) drain(final bool) {
	for len(d.pending) > 0 {
		used := d.next(d.pending, final)
		if used == 0 {
			return
		}
		d.pending = d.pending[used:]
	}
}

// next handles one key or sequence, and returns its length, or 0 if it needs more.
func (d *decoder) next(input []byte, final bool) int {
	if input[0] != escape {
		if !utf8.FullRune(input) && !final {
			return 0
		}
		r, size := utf8.DecodeRune(input)
		if r != utf8.RuneError {
			d.emit(keyFor(r))
		}
		return size
	}
	length, whole := sequenceLength(input)
	switch {
	case whole:
		d.sequence(string(input[1:length]))
	case length == len(input) && !final:
		return 0
	case length <= 2 && len(input) > 1 && strings.IndexByte(`[]_^\XPO`, input[1]) >= 0:
		return 2 // Alt with one of these, which look like the start of a sequence, does nothing
	case length <= 2:
		// Alt with another key cannot be told from Esc and then that key, so it is taken for those.
		d.emit(keyFor(escape))
		return 1
	}
	return length
}

// sequenceLength returns how much of the input can belong to one sequence, and whether that is all of it.
func sequenceLength(input []byte) (length int, whole bool) {
	if len(input) == 1 {
		return 1, false
	}
	input = input[:min(len(input), longestSequence)]
	switch input[1] {
	case 'O', '[':
		for length = 2; length < len(input) && input[length] >= ' ' && input[length] <= '~'; length++ {
			// The Linux console has Esc [ [ A for F1.
			if input[length] >= '@' && (length > 2 || input[length] != '[') {
				return length + 1, true
			}
		}
		return length, false
	case ']':
		return answerLength(input)
	}
	return 1, false
}

// answerLength is sequenceLength for the one control string that is asked for, the background colour.
func answerLength(input []byte) (length int, whole bool) {
	const opening, inside = "\x1b]11;", "rgba:/#0123456789cdefABCDEF"
	for length < len(input) && length < len(opening) && input[length] == opening[length] {
		length++
	}
	if length < len(opening) {
		return length, false
	}
	length = len(input) - len(bytes.TrimLeft(input[length:], inside))
	switch rest := string(input[length:]); {
	case rest == "\x1b":
		return length + 1, false
	case rest != "" && rest[0] == '\a':
		return length + 1, true
	case len(rest) > 1 && rest[:2] == "\x1b\\":
		return length + 2, true
	}
	return length, false
}

var backgroundAnswer = regexp.MustCompile(`(?i)^\]11;rgba?:([\da-f]{2})[\da-f]*/([\da-f]{2})[\da-f]*/([\da-f]{2})`)

func (d *decoder) sequence(text string) {
	switch text {
	case "[0n":
		d.answered()
	case "[I", "[O":
		d.emit(tcell.NewEventFocus(text == "[I"))
	case "[200~", "[201~":
		d.setPasting(text == "[200~")
	default:
		if match := backgroundAnswer.FindStringSubmatch(text); match != nil {
			var brightness uint64
			for i, weight := range [...]uint64{3, 6, 1} {
				level, _ := strconv.ParseUint(match[i+1], 16, 8)
				brightness += weight * level
			}
			d.emit(&Background{Light: brightness > 10*128})
		} else if event := sequenceEvent(text); event != nil {
			d.emit(event)
		}
	}
}
