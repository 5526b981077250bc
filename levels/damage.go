package levels

import (
	"cmp"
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
	if i := slices.IndexFunc([]string{e.Level.Name, e.About, e.Author, e.Comments}, isDamaged); i >= 0 {
		what := [...]string{"the name", "the description", "the author", "a comment"}
		return fmt.Errorf("%s has characters that were not UTF-8, and could not be read", what[i])
	}
	return nil
}

// noteDamage adds it to a fault in a damaged line as the likely cause. It warns where words matter:
// in a level's texts, and beside a script's stated answer, where they tell a right one from a wrong one.
func (s source) noteDamage(entries []Entry, err error) error {
	const cause = "this line is not UTF-8, so some of its characters cannot be read; retype them, and save the file as UTF-8"
	isBad, first := map[int]bool{}, 0
	for number, line := range s.lines() {
		if isDamaged(line) {
			isBad[number], first = true, cmp.Or(first, number)
		}
	}
	for i, e := range entries {
		var lines []int
		for _, answer := range e.Answers {
			lines = append(lines, answer.Line-1, answer.Line)
		}
		if e.Script == nil && e.CheckText() != nil {
			lines = []int{first}
		}
		if at := slices.IndexFunc(lines, func(line int) bool { return isBad[line] }); at >= 0 {
			entries[i].Warnings = slices.Insert(e.Warnings, 0, s.errorf(lines[at], cause))
		}
	}
	if fault, ok := errors.AsType[*Error](err); ok && isBad[fault.Line] {
		fault.Cause += " (this line is not UTF-8; save the file as UTF-8)"
	}
	return err
}
