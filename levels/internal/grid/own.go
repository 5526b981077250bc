package grid

import (
	"regexp"
	"strings"
	"unicode"
)

// A line in our own marks is known for a row without any neighbour, and even with a slip or a remark.

// LooksLikeRow holds for a line with no words, of which most is our own marks.
func LooksLikeRow(line string) bool {
	marks := 0
	others := 0
	letters := 0
	for _, r := range line {
		letters++
		if !unicode.IsLetter(r) {
			letters = 0
		}
		switch {
		case letters > 2, unicode.IsDigit(r) && marks < 2:
			return false
		case strings.ContainsRune(ownMarks, r):
			marks++
		case !unicode.IsSpace(r):
			others++
		}
	}
	return marks > 2*others
}

func hasOnly(text, marks string) bool { return strings.Trim(text, marks) == "" }

func (d Drawing) isInOwnMarks() bool {
	for _, r := range d {
		if !hasOnly(r.Text, ownMarks+" \t") {
			return false
		}
	}
	return true
}

// takes reports whether a line below the rows so far is meant as one more, even if it has a wrong character.
func (d Drawing) takes(next Row) bool {
	line := next.trimmed()
	last := d.last()
	switch {
	case next.isSure():
		return true
	case next.IsSetting, next.kind == aside, last.kind == packed, isMarkedComment(line):
		return false
	}
	text, _ := d.cutRemark(line)
	line = withDots(line)
	switch {
	case last.Line == 0:
		return text != "#" || line == text
	case text != line && len(text) < 3 && len(text) < last.Width(): // as in "# a note" or "^ nice"
		return false
	}
	isAfterBlank := d[len(d)-1].isBlank()
	if isAfterBlank && hasOnly(text, ".") && len(text) <= len("...") && len(text) < last.Width() {
		return false
	}
	isAsWide := Row{Text: line}.Width() == last.Width()
	return LooksLikeRow(text) || isAsWide && (line[0] == wallMark || !strings.Contains(line, " ") && !isAfterBlank)
}

func isMarkedComment(line string) bool {
	return strings.HasPrefix(line, ";") || strings.HasPrefix(line, "//")
}

func isComment(line string) bool { return isMarkedComment(line) || strings.HasPrefix(line, "#") }

// withDots undoes what autocorrect makes of floor.
func withDots(line string) string { return strings.ReplaceAll(line, "…", "...") }

var rowRemark = regexp.MustCompile(`\s*(?:;|//)|\s+(#\s*|<-+\s*|\(|)\pL{2}`)

// cutRemark parts a row from the words after it. A # before them is a wall if the row needs it.
func (d Drawing) cutRemark(line string) (text, remark string) {
	line = withDots(line)
	if hasOnly(line, ownMarks+" ") {
		return line, ""
	}
	indent := Row{Text: line}.Indent()
	rest := line[indent:]
	at := rowRemark.FindStringSubmatchIndex(rest)
	if at == nil || rest[0] == wallMark && strings.HasSuffix(strings.TrimSpace(line), "#") {
		return line, ""
	}
	end, lead := at[0], at[2]
	above := d.last()
	if lead >= 0 && rest[lead] == wallMark && lead+1 == above.Width() && !looksLikeNote(rest[:lead], above.Text) {
		end = lead + 1
	}
	return line[:indent+end], strings.TrimSpace(rest[end:])
}

// looksLikeNote holds if what stands before a # is a whole row without it, being drawn in dots.
func looksLikeNote(before, rowAbove string) bool {
	return strings.ContainsRune(before, floorMark) && !strings.HasSuffix(rowAbove, "#")
}
