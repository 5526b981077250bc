package levels

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// A source is a file's text, in UTF-8 with lines that end in "\n".
type source struct {
	name, text string
}

func (s source) errorf(line int, format string, args ...any) *Error {
	return &Error{File: s.name, Line: line, Cause: fmt.Sprintf(format, args...)}
}

// lines yields the lines that are not blank, trimmed, with their numbers.
func (s source) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(s.text) {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// quote shows a piece of a file in a message.
func quote(text string) string {
	const most = 40
	if len(text) > most*utf8.UTFMax || utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return fmt.Sprintf("%q", text)
}

// tidyings turn the rare line endings into "\n", and drop what editors and web pages add unseen.
var tidyings = [...][2]string{
	{"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
	{"\u00a0", " "}, {"\ufeff", ""}, {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""}, {"\x1a", ""},
}

func decode(data string) string {
	text := withoutCRs(toUTF8(data))
	for _, t := range tidyings {
		text = strings.ReplaceAll(text, t[0], t[1])
	}
	return text
}

// withoutCRs ends a line at each CR, CR LF, or CR CR LF, which converting twice leaves.
func withoutCRs(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	var tidy strings.Builder
	tidy.Grow(len(text))
	for {
		line, rest, found := strings.Cut(text, "\r")
		tidy.WriteString(line)
		if !found {
			return tidy.String()
		}
		if text = rest; !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
			tidy.WriteByte('\n')
		}
	}
}

func toUTF8(data string) string {
	from := func(e encoding.Encoding) string {
		// These decoders never fail: they put U+FFFD for what they cannot read.
		text, _ := e.NewDecoder().String(data)
		return text
	}
	// In UTF-16 with no byte order mark, ASCII leaves a zero in every other byte.
	var zeros [2]int
	sample := data[:min(len(data), 1024)]
	for i := range len(sample) {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(data, "\xfe\xff"), zeros[0] > len(sample)/4:
		return from(unicode.UTF16(unicode.BigEndian, unicode.UseBOM))
	case strings.HasPrefix(data, "\xff\xfe"), zeros[1] > len(sample)/4:
		return from(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	case utf8.ValidString(data):
		return data
	}
	if text := from(korean.EUCKR); !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return from(charmap.Windows1252)
}
