package levels

import (
	"regexp"
	"strings"

	"github.com/snake/snake/internal/system/readable"
)

// A Google Snake level is one line, such as "10x9 W3,0 A7,4 S2,2": the width
// and the height, and then items at x,y, counted from 0 at the top left.
var (
	codePattern  = regexp.MustCompile(`(?i)^\d+ ?[x×] ?\d+(?:$|\s+[a-z]-?\d+,|\s.*\s[WASB]\d+,\d)`)
	codeSize     = regexp.MustCompile(`(?i)^(\d+) ?[x×] ?(\d+)(?:$|\s)`)
	labelledCode = regexp.MustCompile(`[\s"'“]([1-9]\d*x\d+ [WAS]\d+,\d)`)
	googlesItem  = regexp.MustCompile(`^[A-Z]-?\d+,-?\d+(?:$| )`)
	wholeItem    = regexp.MustCompile(`^([A-Za-z]|[a-z-]+=)(yes|no|[\d,-]*(\d|up|down|left|right|to,random|to,\d+,\d+))$`)
)

// codeIn returns a line from where its code starts, which may be in quotes, or behind a name or a command.
func codeIn(line string) string {
	line = strings.Trim(line, "`\"'“”>| \t")
	if at := labelledCode.FindStringSubmatchIndex(line[:min(len(line), 200)]); at != nil && !codeSize.MatchString(line) {
		return line[at[2]:]
	}
	return line
}

// isCode holds for a line that has a code with at least one item.
func isCode(line string) bool {
	return strings.Contains(line, ",") && strings.ContainsAny(line, "xX×") && !isComment(line) && codePattern.MatchString(codeIn(line))
}

// codes returns a case for each. Titles and remarks may stand between them.
func (s source) codes() (parts []part, err error) {
	code := &codeReader{source: s} // the last so far, or else the first to come
	end := -1                      // its last line
	isNumbered := false            // a number is a title here, and not the rest of an item
	for number, line := range s.lines() {
		if isComment(line) || len(parts) > maxCases {
			continue
		}
		line = codeIn(line)
		isNumber := line != "" && strings.Trim(line, "0123456789") == ""
		switch size := codeSize.FindStringSubmatch(line); {
		case size != nil:
			if len(parts) > 0 {
				code = &codeReader{source: s}
			}
			board := cellOf(size[2], size[1])
			code.line, code.Level.Rows, code.Level.Cols = number, board.Row, board.Col
			code.items.WriteString(line[len(size[0]):])
			parts = append(parts, part{number, board.Row, board.Col, code.entry})
			end = number
		case number == end+1 && (!isNumber || !isNumbered) && code.goesOn(line):
			end = number
		case googlesItem.MatchString(line):
			return nil, s.errorf(number, "found %s; a code opens with WIDTHxHEIGHT, and has no blank line in it", readable.Quote(line))
		case looseSetting.MatchString(line):
			code.warn(s.errorf(number, `%s is passed over; a code has its settings at its end, as in "wrap=yes"`, readable.Quote(line)))
		case isNumber:
			isNumbered = true
		}
	}
	return parts, nil
}

// goesOn adds a line to the code if a window has broken that there, between two items or within one.
func (r *codeReader) goesOn(line string) bool {
	items := r.items.String()
	next, _, _ := strings.Cut(line, " ")
	last := items[strings.LastIndexByte(items, ' ')+1:]
	isCut := last != "" && !wholeItem.MatchString(last)
	switch {
	case googlesItem.MatchString(next), strings.Contains(next, "=") && (!isCut || strings.Contains(last, "=")):
		r.items.WriteString(" " + line)
	case isCut, wholeItem.MatchString(last + next):
		r.items.WriteString(line)
	default:
		return false
	}
	return true
}
