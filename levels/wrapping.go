package levels

import (
	"regexp"
	"strings"
	"unicode"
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

func cutRemark(line string) (text, remark string) {
	at := strings.IndexAny(line, "#;")
	if slashes := strings.Index(line, "//"); slashes >= 0 && (at < 0 || slashes < at) {
		at = slashes
	}
	if at < 0 {
		at = len(line)
	}
	return strings.TrimSpace(line[:at]), line[at:]
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.IsSpace(r) }), " ")
}

// isSmiley holds for what follows the colon in "good luck :)".
func isSmiley(text string) bool { return text != "" && strings.Trim(text, "-()") == "" }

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
