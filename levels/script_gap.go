package levels

import "strings"

// A file of scripts is a run of cases with gaps round them:
//
//	file = gap { case gap }
//	gap  = { prose | worded number } [ bare number ] { prose | worded number }
//
// What a gap holds may state the answer of the case before it.
type gap struct {
	lines []scriptLine // the first few, which is where an answer stands
	bare  []scriptLine // numbers with no words round them
}

func (g *gap) addNumber(at *cursor) {
	line := at.line
	line.data = at.take()
	if last := len(g.lines) - 1; !line.worded && last >= 0 && isAnswerHeading(g.lines[last].text) {
		// A heading is the label of the number below it.
		heading := strings.Map(dropDigits, g.lines[last].text)
		line.text, line.worded, g.lines = heading+": "+line.data, true, g.lines[:last]
	}
	g.add(line)
	if !line.worded {
		g.bare = append(g.bare, line)
	}
}

func dropDigits(r rune) rune {
	if strings.ContainsRune(digits, r) {
		return -1
	}
	return r
}

// fenceLanguages are what is left of a Markdown fence once its marks are stripped.
var fenceLanguages = map[string]bool{"text": true, "txt": true, "plain": true, "plaintext": true, "bash": true, "console": true}

func (g *gap) add(line scriptLine) {
	// A rule or a fence says nothing, and must not part a heading from its number.
	if len(g.lines) < 32 && strings.Trim(line.text, "-=_~") != "" && !fenceLanguages[line.text] {
		g.lines = append(g.lines, line)
	}
}

// bareLike returns the bare numbers, but for those commented out above a case that is not.
func (g *gap) bareLike(next *caseReader) (bare []scriptLine) {
	for _, line := range g.bare {
		if !line.commented || next == nil || next.first.commented {
			bare = append(bare, line)
		}
	}
	return bare
}

func (l scriptLine) isBare() bool { return l.tokens > 0 && !l.worded }

// value returns the number of a line in a gap.
func (l scriptLine) value() int {
	n, _ := parseNumber(l.data)
	return int(n)
}
