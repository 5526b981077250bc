// Package plain prepares text and numbers for people to read on a terminal.
package plain

import (
	"strconv"
	"strings"
	"unicode"
)

// Text makes one line of text from a file harmless: whatever could move the
// cursor, start an escape sequence or reorder the line becomes a question mark.
func Text(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case !unicode.IsGraphic(r):
			return '?'
		}
		return r
	}, text)
}

// Number returns n with commas between its thousands.
func Number(n int) string {
	text := strconv.Itoa(n)
	for at := len(text) - 3; at > 0 && text[at-1] != '-'; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// Count returns a number with its noun, such as "1 apple" or "2 apples".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}
