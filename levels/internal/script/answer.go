package script

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Any word may introduce a stated answer. These settle which number is meant
// when there are several, as in "output 10, expected 9".
var (
	answerWords  = []string{"answer", "ans", "expected", "expect", "correct", "should", "답", "기대", "올바른"}
	outputWords  = []string{"output", "out", "result", "출력", "결과"}
	wrongWords   = []string{"wrong", "my", "mine", "got", "actual", "오답", "틀린", "잘못", "내 ", "제 ", "나의"}
	measureWords = []string{"time", "runtime", "memory", "시간", "메모리"}
	titleWords   = []string{
		"case", "test", "testcase", "tc", "ex", "example", "counterexample", "sample", "input", "problem", "no", "part",
		"source", "from", "by", "boj", "baekjoon", "http", "https", "date",
		"예제", "예시", "입력", "반례", "테스트", "테케", "케이스", "문제", "출처", "백준", "답변", "답글",
	}
)

// hasWord matches English words whole. Korean ones take particles and form
// compounds, so they match anywhere; but one with a space after it must stand alone.
func hasWord(text string, words []string) bool {
	fields := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) })
	return slices.ContainsFunc(words, func(word string) bool {
		if strings.HasSuffix(word, " ") {
			return strings.Contains(" "+text, " "+word)
		}
		return slices.Contains(fields, word) || word[0] > unicode.MaxASCII && strings.Contains(text, word)
	})
}

// A weight is how surely a number is the answer.
type weight int

const (
	notAnswer weight = iota
	possible         // beside an unknown word
	probable         // bare, behind an arrow, or called output
	certain          // called the answer
)

// claims are the numbers of the greatest weight seen so far.
type claims struct {
	weight  weight
	answers []Answer
}

func (c *claims) add(w weight, value, line int) {
	if w > c.weight {
		*c = claims{weight: w}
	}
	if w == c.weight && w != notAnswer {
		c.answers = append(c.answers, Answer{Value: value, Line: line})
	}
}

// claims weighs the numbers in a gap, and in the remark on the line before it.
// The case after the gap has the given ordinal, or 0 if there is none.
func (g gap) claims(before line, ordinal int) (c claims) {
	for _, s := range statements(before.remark) {
		if s.weight > possible {
			c.add(s.weight, s.value, before.number)
		}
	}
	first := true
	for _, l := range g.lines {
		if l.isBare() && (!l.commented || l.value() != ordinal) {
			c.add(probable, l.value(), l.number)
			continue
		}
		for _, s := range statements(l.text) {
			// Further down, a number beside an unknown word is more likely part of a credit.
			if s.weight > possible || first && s.value != ordinal {
				c.add(s.weight, s.value, l.number)
			}
		}
		first = first && !strings.ContainsFunc(l.text, unicode.IsLetter)
	}
	return c
}

// isAnswerHeading reports whether a line, such as "Sample Output 1", labels the number below it.
func isAnswerHeading(text string) bool {
	if strings.ContainsAny(afterJoint(text), digits) || !hasWord(text, slices.Concat(answerWords, outputWords, wrongWords)) {
		return false
	}
	return !strings.ContainsAny(text, digits) || hasWord(text, outputWords) || hasWord(text, titleWords)
}

type statement struct {
	value  int
	weight weight
}

var (
	// A number takes in the rest of a date, a time or a fraction, and then is no answer.
	numberInProse = regexp.MustCompile(`\d+(?:[-./:]\d+)*`)
	// What may follow an answer that no word vouches for.
	closing = regexp.MustCompile(`(?i)^\s*(?:초|s|sec|seconds?)?[\s.)\]*` + "`" + `]*$`)
)

// statements weighs each number in a line by its label, the text since the last one.
func statements(text string) (found []statement) {
	text = text[:min(len(text), 400)]
	numbers, from := numberInProse.FindAllStringIndex(text, -1), 0
	for i, at := range numbers {
		label, rest := text[from:at[0]], text[at[1]:]
		if i+1 < len(numbers) && strings.IndexAny(strings.TrimLeft(rest, " )-"), joints) == 0 {
			continue // as in "Output 1: 19", this number is part of the label
		}
		from = at[1]
		if value, err := strconv.Atoi(text[at[0]:at[1]]); err == nil {
			found = append(found, statement{value, weigh(label, rest, len(numbers) == 1)})
		}
	}
	return found
}

func weigh(label, rest string, alone bool) weight {
	joined := strings.ContainsAny(label, joints)
	switch {
	case hasWord(label, wrongWords), hasWord(label, titleWords) && !joined:
		return notAnswer
	case hasWord(label, answerWords):
		return certain
	case hasWord(label, outputWords):
		return probable
	case hasWord(label, titleWords), hasWord(label, measureWords), strings.IndexAny(strings.TrimLeft(rest, " "), "=-") == 0: // as in "== 2 =="
		return notAnswer
	case joined && !strings.ContainsFunc(label, unicode.IsLetter):
		return probable
	case alone && len(strings.Fields(strings.Trim(label, joints+" "))) < 2 && closing.MatchString(rest) && !enumerator.MatchString(label+"0"+rest):
		return possible
	}
	return notAnswer
}
