package term

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
)

const (
	escape = 0x1b
	ctrlC  = 0x03
	// sequenceOpeners can follow the Esc of a sequence.
	sequenceOpeners = `[]OP_^X\`
)

// oddKey matches the keys that break the rules of a sequence: urxvt's with Shift, and the Linux console's F1 to F5.
var oddKey = regexp.MustCompile(`^\x1b\[(\d+\$|\[[A-E])`)

// A stream hands bytes to ultraviolet's decoder, which takes whatever it is given for complete.
// No input can make it lose Ctrl-C, or a key that comes after a pause.
type stream struct {
	library uv.EventDecoder
	handle  func(uv.Event)
	pending []byte
}

func (s *stream) write(p []byte) {
	s.pending = append(s.pending, p...)
	s.drain(false)
}

// drain decodes what is pending. Unless that is final, an unfinished key or sequence stays.
func (s *stream) drain(final bool) {
	for len(s.pending) > 0 {
		input := s.pending
		interrupt := bytes.IndexByte(input, ctrlC)
		if interrupt > 0 {
			input = input[:interrupt]
		} else if !final && s.isUnfinished(input) {
			return
		}
		used, event := s.next(input)
		s.pending = s.pending[used:]
		s.handle(event)
	}
}

func (s *stream) isUnfinished(input []byte) bool {
	if input[0] != escape {
		return !utf8.FullRune(input)
	}
	// A sequence of any kind would take a backslash, and an old mouse's wants up to three bytes.
	used, _ := s.next(slices.Concat(input, []byte(`\\\`)))
	return used > len(input) || string(input) == "\x1b[["
}

// next returns the length of the first key or sequence, and its event or nil.
func (s *stream) next(input []byte) (int, uv.Event) {
	character, size := utf8.DecodeRune(input)
	switch {
	case character == utf8.RuneError: // the library would take some stray bytes for Ctrl with a letter
		return size, nil
	case character != escape:
		return s.library.Decode(input[:size])
	case len(input) == 1 || !strings.ContainsRune(sequenceOpeners, rune(input[1])):
		// Alt with a key cannot be told from Esc and then that key, so it is taken for those.
		return s.library.Decode(input[:1])
	}
	if key := oddKey.Find(input); key != nil {
		_, event := s.library.Decode(key)
		return len(key), event
	}
	used, event := s.library.Decode(input)
	if string(input[:used]) == "\x1b[P" { // st's Delete, which the library takes for F1
		return used, uv.KeyPressEvent{Code: uv.KeyDelete}
	}
	return used, event
}
