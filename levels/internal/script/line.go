package script

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Every line of a script file has this shape, and any part may be missing:
//
//	marks  label  data  remark
//	# >    N:     7     (the board)
//
// Data is a run of whole numbers, each of which may have a letter after it.
// An apple, a turn, or a number with no words round it is always data. A lone
// number among words may be data or prose: the parser decides.
type line struct {
	number    int
	text      string // after the marks
	commented bool   // the marks include # or //
	tokens    int    // how many there are in the data
	worded    bool   // the data is a lone number with a label, or a remark with no comment mark
	data      string
	remark    string
}

const (
	// gaps may stand between tokens.
	gaps = " \t\f\v,;()[]{}'\"`|*‘’“”"
	// joints end a label.
	joints = ":=>→⇒➡▶➔➜"
)

var (
	// marks open comments, quotes, lists and tables.
	marks = regexp.MustCompile("^(?:[ \t#/*>`\"'|%;•·]|--? |\\+ )*")
	// markup is what copying from a terminal's log, a web page or Markdown leaves in a line.
	markup    = regexp.MustCompile(`\x1b\[[\d;]*m|</?(u|b|i|p|em|pre|code|strong|h\d)>|<!--|^(` + "```" + `|~~~) ?[a-z+]+$`)
	lineBreak = strings.NewReplacer("<br>", " ", "<br/>", " ", "<br />", " ", `\n`, " ")
	// A line such as "N=6, K=3" names the problem's own variables.
	anyInputLabel = regexp.MustCompile(`(?i)\b[NKL] *[=:]`)
	inputLabel    = regexp.MustCompile(`(?i)^[NKL] *[=:] *\d`)
	// caseStart matches N, K and the numbers after them, up to the first turn's letter.
	caseStart = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(\d+(?:[\s,;()\[\]]+\d+){3,}[\s,'"]*[LDR]\b.*)`)
)

func readLine(number int, text string) line {
	if tokens := plainTokens(text); tokens > 0 {
		return line{number: number, text: text, tokens: tokens, data: text}
	}
	// Normalising takes care of full-width digits, and the many kinds of space.
	text = norm.NFKC.String(markup.ReplaceAllString(lineBreak.Replace(text), ""))
	stripped := marks.FindString(text)
	l := line{number: number, text: text[len(stripped):], commented: strings.Contains(stripped, "#") || strings.Contains(stripped, "//")}
	if inputLabel.MatchString(l.text) {
		l.text = anyInputLabel.ReplaceAllString(l.text, " ")
	}
	l.text = strings.ReplaceAll(l.text, " / ", " ") // a case on one line
	if l.scan(l.text) && !enumerator.MatchString(l.text) {
		l.worded = l.tokens == 1 && (l.remark != "" && !isRemarkMark(l.remark) || strings.ContainsAny(l.text[:1], "([{"))
	} else {
		l.scanAfterLabel()
	}
	// Whatever stands round it, a whole case is never prose.
	if l.tokens < 2 {
		if whole := findCase(l.text); whole != "" {
			l.scan(whole)
			l.worded = false
		}
	}
	return l
}

// scanAfterLabel finds the data behind a label, which ends at its first joint or else is one word.
func (l *line) scanAfterLabel() {
	rest := afterJoint(l.text)
	if !l.scan(rest) {
		rest = strings.TrimLeftFunc(l.text, func(r rune) bool { return r != ' ' && r != '\t' })
	}
	if !l.scan(rest) {
		// "l5 D" is a mistyped turn, which must not pass for a title.
		if isTurnLetter(strings.TrimSpace(rest)) && strings.ContainsAny(l.text, digits) && !hasWord(l.text, titleWords) {
			l.data, l.tokens = l.text, 2
		}
		return
	}
	l.worded = l.tokens == 1
	// A list of numbers in a sentence, or with a minus as in source code, is no part of a case.
	data := strings.TrimSuffix(l.data, l.remark)
	inSentence := strings.IndexFunc(l.remark, unicode.IsLetter) == 0
	if l.tokens > 2 && !strings.ContainsFunc(data, unicode.IsLetter) && (inSentence || strings.Contains(data, "-")) {
		l.tokens = 0
	}
}

// findCase returns text from where a case on one line starts, or nothing.
func findCase(text string) string {
	match := caseStart.FindStringSubmatch(text)
	if match == nil {
		return ""
	}
	return enumerator.ReplaceAllString(match[1], "") // that is not the case's N
}

// plainTokens is a short cut for the lines that a large script is made of: one
// number, two, or a number and L or D. For any other it returns 0.
func plainTokens(text string) int {
	space := -1
	for i := range len(text) {
		b := text[i]
		switch {
		case isDigit(b):
		case b == ' ' && space < 0:
			space = i
		case b != 'L' && b != 'D', space != i-1, i != len(text)-1, i == 0:
			return 0
		}
	}
	return 1 + min(space+1, 1)
}

const digits = "0123456789"

// afterJoint returns nothing if there is none.
func afterJoint(text string) string {
	if at := strings.IndexAny(text, joints); at >= 0 {
		return strings.TrimLeft(text[at:], joints)
	}
	return ""
}

func isRemarkMark(text string) bool { return strings.IndexAny(text, "#/<←") == 0 }

// scan splits text into data and a remark, and reports whether there is data.
func (l *line) scan(text string) bool {
	l.data = text
	l.tokens = 0
	l.remark = text
	for afterNumber := false; ; l.tokens++ {
		word, rest := nextWord(l.remark)
		_, isNumber := parseNumber(word)
		if !isNumber && (!afterNumber || !turnWord.MatchString(word)) || isNumber && glued.MatchString(rest) || l.tokens > 0 && aside.MatchString(l.remark) {
			l.remark = strings.TrimLeft(l.remark, gaps)
			return l.tokens > 0
		}
		afterNumber, l.remark = isNumber, rest
	}
}
