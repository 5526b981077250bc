package script

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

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
	// marks open comments, quotes, lists and tables.
	marks = " \t#/*>`\"'|%;•·"
	// gaps may stand between tokens.
	gaps = " \t\f\v,;()[]{}'\"`|*‘’“”"
	// joints end a label.
	joints = ":=>→⇒➡▶➔➜"
)

// markup is what copying from a terminal's log, a web page or Markdown leaves in a line.
var markup = regexp.MustCompile(`\x1b\[[\d;]*m|</?(u|b|i|p|em|pre|code|strong|h\d)>|<!--|^(` + "```" + `|~~~) ?[a-z+]+$`)

var lineBreak = strings.NewReplacer("<br>", " ", "<br/>", " ", "<br />", " ")

func readLine(number int, text string) line {
	if tokens := plainTokens(text); tokens > 0 {
		return line{number: number, text: text, tokens: tokens, data: text}
	}
	if strings.ContainsAny(text, "\x1b<`~") {
		text = markup.ReplaceAllString(lineBreak.Replace(text), "")
	}
	if !isASCII(text) {
		text = norm.NFKC.String(text) // full-width digits, and the many kinds of space
	}
	l := line{number: number}
	l.text, l.commented = stripMarks(text)
	if inputLabel.MatchString(l.text) {
		l.text = anyInputLabel.ReplaceAllString(l.text, " ")
	}
	l.text = strings.ReplaceAll(strings.ReplaceAll(l.text, `\n`, " "), " / ", " ") // a case in a string, or on one line
	if l.scan(l.text) && !isEnumerator(l.text) {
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

// A line such as "N=6, K=3" names the problem's own variables.
var (
	anyInputLabel = regexp.MustCompile(`(?i)\b[NKL] *[=:]`)
	inputLabel    = regexp.MustCompile(`(?i)^[NKL] *[=:] *\d`)
)

// scanAfterLabel finds the data behind a label, which ends at its first joint or else is one word.
func (l *line) scanAfterLabel() {
	rest, found := afterJoint(l.text)
	if !found || !l.scan(rest) {
		rest = ""
		if end := strings.IndexAny(l.text, " \t"); end >= 0 {
			rest = l.text[end:]
		}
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

// caseStart matches N, K and the numbers after them, up to the first turn's letter.
var caseStart = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(\d+(?:[\s,;()\[\]]+\d+){3,}[\s,'"]*[LDR]\b.*)`)

// findCase returns text from where a case on one line starts, or nothing.
func findCase(text string) string {
	if len(text) < len("2 0 1 1D") {
		return ""
	}
	// An enumerator such as "2)" is not that case's N.
	if match := caseStart.FindStringSubmatch(text); match != nil {
		if _, rest, _ := strings.Cut(match[1], " "); isEnumerator(match[1]) {
			return rest
		}
		return match[1]
	}
	return ""
}

// plainTokens is a short cut for the lines that a large script is made of: one
// number, two, or a number and L or D. For any other it returns 0.
func plainTokens(text string) int {
	space := -1
	for i := range len(text) {
		switch b := text[i]; {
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

func isASCII(text string) bool { return utf8.RuneCountInString(text) == len(text) }

var leadingMarks = regexp.MustCompile(`^(?:[` + marks + `]|--? |\+ )*`)

func stripMarks(text string) (rest string, commented bool) {
	stripped := leadingMarks.FindString(text)
	return text[len(stripped):], strings.Contains(stripped, "#") || strings.Contains(stripped, "//")
}

func afterJoint(text string) (string, bool) {
	at := strings.IndexAny(text, joints)
	if at < 0 {
		return "", false
	}
	return strings.TrimLeft(text[at:], joints), true
}

// isEnumerator reports whether text opens like "2)" or "2. ", which label what follows.
func isEnumerator(text string) bool {
	rest := strings.TrimLeft(text, digits)
	return rest != text && (strings.HasPrefix(rest, ")") || strings.HasPrefix(rest, ". "))
}

func isRemarkMark(text string) bool { return strings.IndexAny(text, "#/<←") == 0 }

// scan splits text into data and a remark, and reports whether there is data.
func (l *line) scan(text string) bool {
	l.data, l.tokens, l.remark = text, 0, text
	for afterNumber := false; ; l.tokens++ {
		word, rest := nextWord(l.remark)
		_, isNumber := parseNumber(word)
		if !isNumber && (!afterNumber || !looksLikeLetter(word)) || isNumber && isGlued(rest) || l.tokens > 0 && isAside(l.remark) {
			l.remark = strings.TrimLeft(l.remark, gaps)
			return l.tokens > 0
		}
		afterNumber, l.remark = isNumber, rest
	}
}
