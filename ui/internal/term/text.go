package term

import (
	"strings"

	"github.com/rivo/uniseg"

	"github.com/snake/snake/internal/system/readable"
)

// Width returns how many columns text takes once it is made harmless.
func Width(text string) int { return uniseg.StringWidth(readable.Text(text)) }

// Fit makes text harmless, and at most w columns wide.
func Fit(text string, w int) string {
	const longest = 2000 // bytes; a file may hold a name of megabytes
	text = readable.Text(text[:min(len(text), longest)])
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

// longestWrapped is how many columns of a text are wrapped. The rest is cut.
const longestWrapped = 600

// Wrap breaks text into harmless lines of at most w columns.
func Wrap(text string, w int) []string {
	var words []string
	for word := range strings.FieldsSeq(Fit(text, longestWrapped)) {
		// A path may be longer than a line, and so may one character.
		for word != "" {
			if end := prefix(word, w); end > 0 {
				words, word = append(words, word[:end]), word[end:]
			} else {
				_, word, _, _ = uniseg.FirstGraphemeClusterInString(word, -1)
			}
		}
	}
	return readable.Wrap(words, w, Width)
}

var clauseBreaks = strings.NewReplacer(". ", ".\n", ": ", ":\n", "; ", ";\n")

// WrapEvenly is Wrap for centred text. In as many lines, it breaks
// where a reader would pause if it can, and else makes them of a length.
func WrapEvenly(text string, w int) []string {
	text = Fit(text, longestWrapped)
	var byClauses []string
	for clause := range strings.SplitSeq(clauseBreaks.Replace(text), "\n") {
		byClauses = append(byClauses, wrapNarrowest(clause, w)...)
	}
	lines := wrapNarrowest(text, w)
	if len(byClauses) == len(lines) {
		return byClauses
	}
	return lines
}

// wrapNarrowest wraps to the least width that takes no more lines, and cuts no more words.
func wrapNarrowest(text string, w int) []string {
	lines := Wrap(text, w)
	longestWord := 0
	for word := range strings.FieldsSeq(text) {
		longestWord = max(longestWord, Width(word))
	}
	for w--; w >= longestWord && len(lines) > 1; w-- {
		narrower := Wrap(text, w)
		if len(narrower) > len(lines) {
			break
		}
		lines = narrower
	}
	return lines
}
