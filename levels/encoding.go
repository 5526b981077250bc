package levels

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decoder reads UTF-8, or what a byte order mark announces. Bytes that are neither read as U+FFFD.
func decoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// tidyText ends every line with "\n", and drops what editors and web pages add unseen.
var tidyText = strings.NewReplacer(
	"\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n",
	"\u00a0", " ", "\ufeff", "", "\u200b", "", "\u200e", "", "\u200f", "", "\u2060", "", "\x1a", "",
).Replace

func asText(data []byte) string {
	text, _, _ := transform.Bytes(decoder(), data) // which replaces what it cannot read
	return tidyText(string(text))
}

func (s source) notText(line int) error {
	return s.errorf(line, "this is not a text file in UTF-8; it has a NUL byte")
}

// stream hands on the trimmed lines of a reader, without holding them all.
func (s source) stream(r io.Reader, read func(number int, line string) error) error {
	scanner := bufio.NewScanner(transform.NewReader(r, decoder()))
	scanner.Buffer(nil, maxFileSize)
	number := 0
	for scanner.Scan() {
		for line := range strings.Lines(tidyText(scanner.Text() + "\n")) {
			number++
			if strings.Contains(line, "\x00") {
				return s.notText(number)
			}
			if err := read(number, strings.TrimSpace(line)); err != nil {
				return err
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return s.errorf(number+1, "the line is longer than the limit of %d MiB", maxFileSize>>20)
	} else if scanner.Err() != nil {
		return s.unreadable(scanner.Err())
	}
	return nil
}
