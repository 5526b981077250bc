package levels

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// asText reads UTF-8, or what a byte order mark announces. Bytes that are neither read as U+FFFD.
func asText(r io.Reader) io.Reader {
	return transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
}

// tidyings turn the rare line endings into "\n", and drop what editors and web pages add unseen.
var tidyings = [...][2]string{
	{"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
	{"\u00a0", " "}, {"\ufeff", ""}, {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""}, {"\x1a", ""},
}

func tidyText(text string) string {
	text = withoutCRs(text)
	for _, t := range tidyings {
		text = strings.ReplaceAll(text, t[0], t[1])
	}
	return text
}

// withoutCRs ends a line at each CR, CR LF, or CR CR LF, which converting twice leaves.
func withoutCRs(text string) string {
	if !strings.Contains(text, "\r") {
		return text
	}
	var tidy strings.Builder
	tidy.Grow(len(text))
	for {
		line, rest, found := strings.Cut(text, "\r")
		tidy.WriteString(line)
		if !found {
			return tidy.String()
		}
		text = rest
		if !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
			tidy.WriteByte('\n')
		}
	}
}

// streamLines hands on the lines that a source would yield, without holding them all.
func streamLines(name string, r io.Reader, read func(number int, line string) error) error {
	scanner := bufio.NewScanner(asText(r))
	scanner.Buffer(nil, maxFileSize)
	number := 0
	for scanner.Scan() {
		for line := range strings.Lines(tidyText(scanner.Text() + "\n")) {
			number++
			if strings.Contains(line, "\x00") {
				return source{name: name}.notText(number)
			}
			if err := read(number, strings.TrimSpace(line)); err != nil {
				return err
			}
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return source{name: name}.errorf(number+1, "the line is longer than the limit of %d MiB", maxFileSize>>20)
	} else if scanner.Err() != nil {
		return source{name: name}.unreadable(scanner.Err())
	}
	return nil
}
