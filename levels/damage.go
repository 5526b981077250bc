package levels

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Damage is what bytes that are not UTF-8 leave in a text. The rest of the file still reads.

// isDamaged holds for such bytes too, which is how [strings.ContainsRune] takes this rune.
func isDamaged(text string) bool { return strings.ContainsRune(text, utf8.RuneError) }

// CheckText returns an error if the entry's name, About, Author or Comments
// came from bytes that are not UTF-8. To save such an entry over its file
// would put U+FFFD in their place for good.
func (e Entry) CheckText() error {
	for _, text := range [...]struct{ what, value string }{
		{"the name", e.Level.Name},
		{"the description", e.About},
		{"the author", e.Author},
		{"a comment", e.Comments},
	} {
		if isDamaged(text.value) {
			return fmt.Errorf("%s has characters that were not UTF-8, and could not be read", text.what)
		}
	}
	return nil
}

// damagedLines returns their numbers, in rising order.
func (s source) damagedLines() (numbers []int) {
	for number, line := range s.rawLines() {
		if isDamaged(line) {
			numbers = append(numbers, number)
		}
	}
	return numbers
}

// blameDamage adds the likely cause to a fault in a damaged line.
func (s source) blameDamage(err error) error {
	if fault, ok := errors.AsType[*Error](err); ok && slices.Contains(s.damagedLines(), fault.Line) {
		fault.Cause += " (this line is not UTF-8; save the file as UTF-8)"
	}
	return err
}

// warnOfDamage warns where words matter: in a level's texts, and beside a script's
// stated answer, where they tell a right one from a wrong one.
func (s source) warnOfDamage(entries []Entry) {
	const cause = "this line is not UTF-8, so some of its characters cannot be read; " +
		"retype them, and save the file as UTF-8"
	damaged := s.damagedLines()
	for i := range entries {
		entry := &entries[i]
		line := lineByAnswer(*entry, damaged)
		if len(damaged) > 0 && entry.Script == nil && entry.CheckText() != nil {
			line = damaged[0]
		}
		if line != 0 {
			entry.Warnings = slices.Insert(entry.Warnings, 0, s.errorf(line, cause))
		}
	}
}

// lineByAnswer returns one of the lines that holds a stated answer or stands right above it, or 0.
func lineByAnswer(e Entry, lines []int) int {
	for _, answer := range e.Answers {
		if at, _ := slices.BinarySearch(lines, answer.Line-1); at < len(lines) && lines[at] <= answer.Line {
			return lines[at]
		}
	}
	return 0
}
