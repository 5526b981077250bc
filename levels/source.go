package levels

import (
	"fmt"
	"iter"
	"strings"
)

// A source is a file's text, in UTF-8 with lines that end in "\n".
type source struct {
	name, text string
}

func (s source) errorf(line int, format string, args ...any) *Error {
	return &Error{File: s.name, Line: line, Cause: fmt.Sprintf(format, args...)}
}

// rawLines yields every line, with its number.
func (s source) rawLines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(s.text) {
			number++
			if !yield(number, strings.TrimSuffix(line, "\n")) {
				return
			}
		}
	}
}

// lines yields the lines that are not blank, trimmed.
func (s source) lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for number, line := range s.rawLines() {
			line = strings.TrimSpace(line)
			if line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// sampleSize is as much of a file as a guess needs.
const sampleSize = 1 << 16

func (s source) sample() string { return s.text[:min(len(s.text), sampleSize)] }
