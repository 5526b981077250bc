package script

import (
	"regexp"
	"strings"
	"unicode"
)

// hugeNumber stands for any number too long to matter.
const hugeNumber = 1_000_000_000_000_000

var (
	// An aside is in brackets and has words, so it is no apple or turn.
	aside = regexp.MustCompile(`^ *\([^)]{0,80}\pL\pL`)
	// What is glued to a number makes it a date, a time, a fraction or a size.
	glued = regexp.MustCompile(`^[-./:xX]\d`)
	// An enumerator, such as "2)" or "2. ", labels what follows.
	enumerator = regexp.MustCompile(`^\d+(\)|\. )`)
	// After a number, these are a turn's letter or an attempt at one. A Korean syllable, such as 초, is a whole word.
	turnWord = regexp.MustCompile(`^(?:[^가-힣s\d]|(?i:[LDR]{2}|left|right|up|down)|왼쪽|오른쪽)$`)
)

// nextWord returns the first number or run of letters in text.
func nextWord(text string) (word, rest string) {
	text = strings.TrimPrefix(text, " ")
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

// parseNumber takes a word from nextWord.
func parseNumber(word string) (n int64, ok bool) {
	if word == "" || !isDigit(word[len(word)-1]) {
		return 0, false
	}
	for _, digit := range []byte(strings.TrimLeft(word, "+-")) {
		n = min(n*10+int64(digit-'0'), hugeNumber)
	}
	if word[0] == '-' {
		n = -n
	}
	return n, true
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isTurnLetter(word string) bool { return len(word) == 1 && strings.ContainsAny(word, "LDRldr") }
