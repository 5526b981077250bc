// Package readable prepares text and numbers for people to read on a terminal.
package readable

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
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

// ParseNumber reads a whole number that must be in a range.
func ParseNumber(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("expected a whole number from %d to %d", least, most)
	}
	return n, nil
}

// Count returns a number with its noun, such as "1 apple" or "2 apples".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// List joins words as in "a, b or c".
func List(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}

// NonEmpty returns the texts that say something.
func NonEmpty(texts ...string) (kept []string) {
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// Time returns a time as a clock shows it, such as "0:44" or "1:02:03".
func Time(d time.Duration) string {
	seconds := int(d / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// RaceTime is Time to a tenth of a second.
func RaceTime(d time.Duration) string {
	return fmt.Sprintf("%s.%d", Time(d), d%time.Second/(time.Second/10))
}

// Quote shows a piece of a file in a message.
func Quote(text string) string {
	const most = 40
	if len(text) > most*utf8.UTFMax || utf8.RuneCountInString(text) > most {
		return fmt.Sprintf("%.*q...", most, text)
	}
	return fmt.Sprintf("%q", text)
}

var needsNoQuotes = regexp.MustCompile(`^[\pL\pN_@%+=:,./-]+$`)

// ShellLine joins words into a harmless line that a shell splits into the same words again.
func ShellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if !needsNoQuotes.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return Text(strings.Join(quoted, " "))
}

// Wrap puts as many words on each line as fit in w columns, by some measure of width.
func Wrap(words []string, w int, width func(string) int) (lines []string) {
	for _, word := range words {
		last := len(lines) - 1
		if last >= 0 && width(lines[last])+1+width(word) <= w {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}
