package levels

import (
	"fmt"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A source is a file's text, in UTF-8 with lines that end in "\n".
type source struct {
	name, text string
}

// tidyText ends every line with "\n", and drops what editors and web pages add unseen.
var tidyText = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\x1a", "",
).Replace

// newSource reads UTF-8, or what a byte order mark announces. Bytes that are neither become U+FFFD.
func newSource(name string, data []byte) (source, error) {
	decoded, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	s := source{name, tidyText(string(decoded))}
	if at := strings.IndexByte(s.text, 0); at >= 0 {
		return s, s.errorf(s.lineAt(at), "this is not a text file in UTF-8; it has a NUL byte")
	}
	return s, nil
}

func (s source) errorf(line int, format string, args ...any) *Error {
	return &Error{File: s.name, Line: line, Cause: fmt.Sprintf(format, args...)}
}

// lines yields those that are not blank, trimmed, with their numbers.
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

// sampleSize is as much of a file as a guess needs.
const sampleSize = 1 << 16

func (s source) sample() string { return s.text[:min(len(s.text), sampleSize)] }

// lineAt returns the number of the line that has a byte.
func (s source) lineAt(index int) int { return 1 + strings.Count(s.text[:index], "\n") }
