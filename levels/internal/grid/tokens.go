package grid

import (
	"encoding/json"
	"fmt"
	"iter"
	"regexp"
	"strconv"
	"strings"
	"text/scanner"
)

// A token is a piece of JSON, or of source code in whatever language.
type token struct {
	sort rune // a bracket, ':' for what names a value, ';', or else scanner.Ident or scanner.String
	text string
	line int
}

func jsonTokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		decoder := json.NewDecoder(strings.NewReader(text))
		line, read := 1, int64(0)
		for value, err := decoder.Token(); err == nil; value, err = decoder.Token() {
			line += strings.Count(text[read:decoder.InputOffset()], "\n")
			read = decoder.InputOffset()
			t := token{sort: scanner.Ident, text: fmt.Sprint(value), line: line}
			if bracket, ok := value.(json.Delim); ok {
				t.sort = rune(bracket)
			} else if strings.HasPrefix(strings.TrimSpace(text[read:]), ":") {
				t.sort = ':'
			} else if text[read-1] == '"' {
				t.sort = scanner.String
			}
			if !yield(t) {
				return
			}
		}
	}
}

var (
	hashComment = regexp.MustCompile(`^# ?\pL{2}`) // and not a # that is a cell
	rowOfBits   = regexp.MustCompile(`^(?:0[bB]|B)([01]{3,})$`)
)

// codeTokens reads any language as if it were Go, whose strings and comments most share.
func codeTokens(text string) iter.Seq[token] {
	return func(yield func(token) bool) {
		text = strings.NewReplacer(`"""`, "`", "'''", "`").Replace(text)
		var s scanner.Scanner
		s.Init(strings.NewReader(text))
		s.Error = func(*scanner.Scanner, string) {}
		s.Whitespace |= 1 << ','
		s.IsIdentRune = func(r rune, i int) bool {
			return r > ' ' && !strings.ContainsRune(",[]{}():=;/\"'`", r) && (i > 0 || r != '+')
		}
		line := 0
		for sort := s.Scan(); sort != scanner.EOF; sort = s.Scan() {
			t := token{sort, s.TokenText(), s.Line}
			switch {
			case sort == '+':
				continue // it may join strings
			case t.text[0] == '#' && (s.Line > line || hashComment.MatchString(text[s.Offset:])):
				for s.Peek() != '\n' && s.Peek() != scanner.EOF {
					s.Next()
				}
				continue
			case rowOfBits.MatchString(t.text):
				t.sort, t.text = scanner.String, rowOfBits.ReplaceAllString(t.text, "$1")
			case sort == '=' && !strings.ContainsAny(text[max(s.Offset-2, 0):s.Offset], "+]"): // and does not add a row
				t.sort = ':'
			case sort == scanner.String, sort == scanner.Char, sort == scanner.RawString:
				t.sort, t.text = scanner.String, unquoted(t.text)
			}
			line = s.Line
			if !yield(t) {
				return
			}
		}
	}
}

func unquoted(literal string) string {
	body := strings.TrimSuffix(literal[1:], literal[:1])
	if unescaped, err := strconv.Unquote(`"` + body + `"`); err == nil {
		return unescaped
	}
	return body
}
