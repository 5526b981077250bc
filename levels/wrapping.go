package levels

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/snake/snake/levels/internal/grid"
)

// What people put round a file's own lines: fences, comments and remarks.

// withoutFence drops a Markdown fence, which a chat may have glued to a line.
func withoutFence(line string) string {
	if !strings.Contains(line, "```") && !strings.Contains(line, "~~~") {
		return line
	}
	if fence.MatchString(line) {
		return ""
	}
	return strings.Replace(line, "```", "", 2)
}

var fence = regexp.MustCompile("^\\s*(```+|~~~+) ?([a-z]+\\d?)?\\s*$")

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

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

// unwrapped takes away Markdown's fences, and the marks with which a reply quotes every line.
func (s source) unwrapped() source {
	var text strings.Builder
	text.Grow(len(s.text))
	quoted := 0
	for _, line := range s.rawLines() {
		if !isText(keyOf(line)) {
			line = strings.ReplaceAll(withoutFence(line), "\ufe0f", "") // an emoji's selector is no cell
			line = strings.ReplaceAll(line, "…", "...")                 // which autocorrect makes of floor
		}
		if strings.HasPrefix(line, ">") && quoting.MatchString(line) {
			quoted++
		}
		text.WriteString(line)
		text.WriteByte('\n')
	}
	s.text = text.String()
	if quoted > 1 { // as a map has only one start
		s.text = quoting.ReplaceAllString(s.text, "")
	}
	return s
}

var quoting = regexp.MustCompile(`(?m)^(?:> )*>(?: |$)`)
