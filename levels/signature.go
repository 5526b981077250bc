package levels

import (
	"regexp"
	"strings"

	"github.com/snake/snake/levels/internal/prose"
)

var sizeSetting = regexp.MustCompile(`(?im)^\s*size *[:=] *\d+ *[x×] *\d`)

// signature returns the format that some line gives away, or nothing.
func (s source) signature() Format {
	if turnLine.MatchString(s.sample()) && !strings.Contains(strings.ToLower(s.sample()), "map:") {
		return formatScript
	}
	if prose.IsSource(s.name) {
		return ""
	}
	if s.walledCycle() != nil {
		return formatCycle
	}
	previous := ""
	for _, line := range s.lines() {
		key, value := splitSetting(line)
		switch {
		case isHeader(line), key == "map" && (value == "" || isComment(value)):
			return FormatLevel
		case strings.Contains(line, "snake") && HasWord(line):
			return formatRecording
		case isCode(line):
			return formatGoogle
		case strings.EqualFold(previous, "start") && isNsnakeRow(line):
			return formatNsnake
		case isNibblesRow(line):
			return formatNibbles
		case isCycleRow(line) && (isCount(previous) || previous != "" && isCycleRow(previous)):
			return formatCycle
		}
		previous = line
	}
	if len(s.text) < 32 && sizePattern.MatchString(s.text) && codeSize.MatchString(strings.TrimSpace(s.text)) {
		return formatGoogle // a code with no items
	}
	return ""
}

func isCount(line string) bool { return line != "" && '0' <= line[0] && line[0] <= '9' }
