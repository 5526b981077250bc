package levels

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Any word may introduce a stated answer. These only settle what else a
// number beside a word could be.
var (
	answerWords = []string{"answer", "ans", "output", "out", "expected", "result", "correct", "답", "출력", "결과", "기대"}
	wrongWords  = []string{"wrong", "my", "mine", "got", "actual", "오답", "틀린", "내 ", "나의"}
	titleWords  = []string{
		"case", "test", "testcase", "tc", "ex", "example", "counterexample", "sample", "input", "problem", "no", "part",
		"source", "from", "by", "boj", "baekjoon", "http", "https", "date",
		"예제", "예시", "입력", "반례", "테스트", "테케", "케이스", "문제", "출처", "백준",
	}
)

// hasWord matches English words whole. Korean ones take particles, so they match anywhere.
func hasWord(text string, words []string) bool {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		return slices.Contains(fields, word) || !isASCII(word) && strings.Contains(text, word)
	})
}

// answer returns the answer that a gap states for the case that ends on the
// line last, and its line; or two zeros. The next case would be the ordinal-th.
func (g gap) answer(last scriptLine, next *caseReader, ordinal int) (answer, line int) {
	isHeading := func(n int) bool { return next != nil && n == ordinal }
	for _, l := range g.bare {
		if !l.commented || !isHeading(l.value()) {
			return l.value(), l.number
		}
	}
	if n, sure := statement(last.remark); n > 0 && sure {
		return n, last.number
	}
	first := true
	for _, l := range g.lines {
		n, sure := statement(l.text)
		switch {
		case n > 0 && sure:
			return n, l.number
		case n > 0 && first && !isHeading(n):
			answer, line = n, l.number
		}
		// Further down, a number beside an unknown word is more likely part of a credit.
		first = first && !strings.ContainsFunc(l.text, unicode.IsLetter)
	}
	return answer, line
}

// labelledNumber matches a label, which may have a number of its own before a
// joint, and then a number that is not part of a date or a fraction.
var labelledNumber = regexp.MustCompile(`^((?:\D*\d+\W*[` + joints + `])?\D*)(\d{1,9})(?:$|[^\d.:/-]|\.$|\. )`)

// statement returns the number that a line could state as an answer, or 0. It
// is sure if an arrow or a word such as "answer" says so.
func statement(text string) (n int, sure bool) {
	match := labelledNumber.FindStringSubmatch(text)
	if match == nil {
		return 0, false
	}
	label := match[1]
	n, _ = strconv.Atoi(match[2])
	joined := strings.ContainsAny(label, joints)
	switch {
	case hasWord(label, wrongWords):
		return 0, false
	case hasWord(label, answerWords) && (joined || !hasWord(label, titleWords)):
		return n, true
	case hasWord(text, titleWords):
		return 0, false
	}
	return n, joined && !strings.ContainsFunc(label, unicode.IsLetter)
}
