package term

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/plain"
)

// Width returns how many columns text takes once it is made harmless.
func Width(text string) int { return uniseg.StringWidth(plain.Text(text)) }

// Fit makes text harmless, and at most w columns wide.
func Fit(text string, w int) string {
	const longest = 2000 // bytes; a file may hold a name of megabytes
	text = plain.Text(text[:min(len(text), longest)])
	if uniseg.StringWidth(text) <= w {
		return text
	}
	dots := "..."[:min(max(w-3, 0), 3)]
	return text[:prefix(text, w-len(dots))] + dots
}

// prefix returns how many bytes of text fit in w columns.
func prefix(text string, w int) (end int) {
	for graphemes := uniseg.NewGraphemes(text); graphemes.Next(); {
		w -= graphemes.Width()
		if w < 0 {
			break
		}
		_, end = graphemes.Positions()
	}
	return end
}

// Pad is Fit, filled out to exactly w columns.
func Pad(text string, w int) string {
	text = Fit(text, w)
	return text + strings.Repeat(" ", max(w-Width(text), 0))
}

// Wrap breaks text into harmless lines of at most w columns.
func Wrap(text string, w int) (lines []string) {
	line := ""
	for word := range strings.FieldsSeq(Fit(text, 600)) {
		if line != "" && Width(line)+1+Width(word) > w {
			lines, line = append(lines, line), ""
		}
		// A path may be longer than a line, and so may one character.
		for word != "" && Width(word) > w {
			if end := prefix(word, w); end > 0 {
				lines, word = append(lines, word[:end]), word[end:]
			} else {
				_, word, _, _ = uniseg.FirstGraphemeClusterInString(word, -1)
			}
		}
		line = strings.TrimSpace(line + " " + word)
	}
	if line != "" {
		lines = append(lines, line)
	}
	return lines
}
