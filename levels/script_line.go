package levels

import (
	"regexp"
	"slices"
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
// Two or more tokens of data, or a number with no words round it, are always
// data. A lone number among words may be data or prose: the parser decides.
type scriptLine struct {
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

// colourCode is what copying from a terminal's log leaves in a line.
var colourCode = regexp.MustCompile(`\x1b\[[\d;]*m`)

func readLine(number int, text string) scriptLine {
	if tokens := plainTokens(text); tokens > 0 {
		return scriptLine{number: number, text: text, tokens: tokens, data: text}
	}
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	if !isASCII(text) {
		text = norm.NFKC.String(text) // full-width digits, and the many kinds of space
	}
	l := scriptLine{number: number}
	l.text, l.commented = stripMarks(text)
	if l.scan(l.text) && !isEnumerator(l.text) {
		l.worded = l.tokens == 1 && l.remark != "" && !isRemarkMark(l.remark)
		return l
	}
	// A label ends at its first joint, or else is one word.
	rest, found := afterJoint(l.text)
	if !found || !l.scan(rest) {
		rest = ""
		if end := strings.IndexAny(l.text, " \t"); end >= 0 {
			rest = l.text[end:]
		}
	}
	if l.scan(rest) {
		l.worded = l.tokens == 1
	} else if word := strings.TrimSpace(rest); len(word) == 1 && isTurnLetter(word) && strings.ContainsAny(l.text, digits) && !hasWord(l.text, titleWords) {
		// "l5 D" is a mistyped turn, which must not pass for a title.
		l.data, l.tokens = l.text, 2
	}
	return l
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

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func stripMarks(text string) (rest string, commented bool) {
	rest = text
	for rest != "" && !isDigit(rest[0]) {
		trimmed := strings.TrimLeft(rest, marks)
		for _, bullet := range [...]string{"- ", "-- ", "+ ", "<!--", "<pre>", "<code>"} {
			trimmed = strings.TrimPrefix(trimmed, bullet)
		}
		if trimmed == rest {
			break
		}
		rest = trimmed
	}
	stripped := text[:len(text)-len(rest)]
	return rest, strings.Contains(stripped, "#") || strings.Contains(stripped, "//")
}

func afterJoint(text string) (string, bool) {
	at := strings.IndexAny(text, joints)
	if at < 0 {
		return "", false
	}
	return strings.TrimLeft(text[at:], joints), true
}

// isEnumerator reports whether text opens like "2)" or "2:", which label what follows.
func isEnumerator(text string) bool {
	rest := strings.TrimLeft(text, digits)
	return rest != text && (strings.HasPrefix(rest, ")") || strings.HasPrefix(rest, ". "))
}

func isRemarkMark(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "/") || strings.HasPrefix(text, "<") || strings.HasPrefix(text, "←")
}

// scan splits text into data and a remark, and reports whether there is data.
func (l *scriptLine) scan(text string) bool {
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

// nextWord returns the first number or run of letters in text.
func nextWord(text string) (word, rest string) {
	for text != "" && text[0] == ' ' {
		text = text[1:]
	}
	if text == "" || !isDigit(text[0]) && !isTurnLetter(text[:1]) {
		text = strings.TrimLeft(text, gaps)
	}
	end := 0
	if len(text) > 1 && (text[0] == '-' || text[0] == '+') && isDigit(text[1]) {
		end++
	}
	for end < len(text) && isDigit(text[end]) {
		end++
	}
	if end == 0 {
		end = len(text) - len(strings.TrimLeftFunc(text, unicode.IsLetter))
	}
	return text[:end], text[end:]
}

// isAside reports whether text opens with brackets that hold words, and so no apple or turn.
func isAside(text string) bool {
	text = strings.TrimLeft(text, " ")
	if text == "" || text[0] != '(' {
		return false
	}
	inside, _, _ := strings.Cut(text[:min(len(text), 80)], ")")
	return slices.ContainsFunc(strings.FieldsFunc(inside, func(r rune) bool { return !unicode.IsLetter(r) }), func(word string) bool { return len(word) > 1 })
}

// isGlued reports whether a number goes on as a date, a time or a fraction.
func isGlued(rest string) bool {
	return len(rest) > 1 && isDigit(rest[1]) && strings.ContainsRune(".-/:", rune(rest[0]))
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

// hugeNumber stands for any number too long to matter.
const hugeNumber = 1_000_000_000_000_000

func parseNumber(word string) (n int64, ok bool) {
	if word == "" || !isDigit(word[len(word)-1]) {
		return 0, false
	}
	for i := range len(word) {
		if isDigit(word[i]) {
			n = min(n*10+int64(word[i]-'0'), hugeNumber)
		} else if i > 0 {
			return 0, false
		}
	}
	if word[0] == '-' {
		n = -n
	}
	return n, true
}

func isTurnLetter(word string) bool {
	return len(word) == 1 && strings.IndexByte("LDRldr", word[0]) >= 0
}

// looksLikeLetter reports whether a word after a number is a turn's letter, or an attempt at one.
func looksLikeLetter(word string) bool {
	if isTurnLetter(word) {
		return true
	}
	if r, size := utf8.DecodeRuneInString(word); size == len(word) {
		isSyllable := '가' <= r && r <= '힣' // a whole word, such as 초 or 번
		return size > 0 && !isSyllable && r != 's'
	}
	switch strings.ToLower(word) {
	case "left", "right", "up", "down":
		return true
	}
	return len(word) == 2 && strings.Trim(word, "LDRldr") == ""
}
