package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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

// isGlued reports whether a number goes on as a date, a time, a fraction or a size.
func isGlued(rest string) bool {
	return len(rest) > 1 && isDigit(rest[1]) && strings.ContainsRune(".-/:xX", rune(rest[0]))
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
	case "left", "right", "up", "down", "왼쪽", "오른쪽":
		return true
	}
	return len(word) == 2 && strings.Trim(word, "LDRldr") == ""
}
