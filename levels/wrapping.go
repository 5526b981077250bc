package levels

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/snake/snake/levels/internal/grid"
)

// What people put round a file's own lines: fences, comments and remarks.

// isComment does not hold for a row of a map, where # is a wall.
func isComment(line string) bool {
	return strings.HasPrefix(line, "#") || strings.HasPrefix(line, "//") || strings.HasPrefix(line, ";")
}

func asComment(line string) string {
	line = oneLine(line)
	if isComment(line) {
		return line
	}
	return "; " + line
}

// cutRemark is for lines other than the rows of a map.
func cutRemark(line string) (text, remark string) { return grid.CutRemark(line, "#") }

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

var (
	fence   = regexp.MustCompile("^\\s*(?:```+|~~~+) ?(?:[a-z]+\\d?)?\\s*?(\n?)$|```") // which a chat may have glued to a line
	quoting = regexp.MustCompile(`(?m)^(?:> )*>(?: |$)`)
	// An emoji's selector is no cell, and autocorrect makes an ellipsis of floor.
	retyping = strings.NewReplacer("\ufe0f", "", "…", "...")
)

// unwrapped takes away Markdown's fences, and the marks with which a reply quotes every line.
func (s source) unwrapped() source {
	var text strings.Builder
	quoted := 0
	for line := range strings.Lines(s.text) {
		if strings.ContainsAny(line, "`~\ufe0f…") && !isText(keyOf(line)) {
			line = retyping.Replace(fence.ReplaceAllString(line, "$1"))
		}
		if strings.HasPrefix(line, ">") && quoting.MatchString(line) {
			quoted++
		}
		text.WriteString(line)
	}
	s.text = text.String()
	if quoted > 1 { // as a map has only one start
		s.text = quoting.ReplaceAllString(s.text, "")
	}
	return s
}
