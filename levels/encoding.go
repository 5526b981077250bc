package levels

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// tidyings turn the rare line endings into "\n", and drop what editors and web pages add unseen.
var tidyings = [...][2]string{
	{"\u0085", "\n"}, {"\u2028", "\n"}, {"\u2029", "\n"},
	{"\u00a0", " "}, {"\ufeff", ""}, {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""}, {"\x1a", ""},
}

func decode(data string) string {
	text := withoutCRs(toUTF8(data))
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
		if text = rest; !strings.HasPrefix(rest, "\n") && !strings.HasPrefix(rest, "\r\n") {
			tidy.WriteByte('\n')
		}
	}
}

func toUTF8(data string) string {
	from := func(e encoding.Encoding) string {
		// These decoders never fail: they put U+FFFD for what they cannot read.
		text, _ := e.NewDecoder().String(data)
		return text
	}
	if wide := utf16Of(data[:min(len(data), sampleSize)]); wide != nil {
		return from(wide)
	}
	if utf8.ValidString(data) {
		return data
	}
	if text := from(korean.EUCKR); seemsKorean(data) && !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	return from(charmap.Windows1252)
}

const sampleSize = 1024

// utf16Of returns nil if the start of a file is not UTF-16. With no byte order mark, ASCII leaves a zero in every other byte.
func utf16Of(sample string) encoding.Encoding {
	var zeros [2]int
	for i := range len(sample) {
		if sample[i] == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case strings.HasPrefix(sample, "\xfe\xff"), zeros[0] > len(sample)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case strings.HasPrefix(sample, "\xff\xfe"), zeros[1] > len(sample)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	return nil
}

// seemsKorean holds if most pairs of bytes are CP949's everyday syllables and
// signs. Accented letters of Windows-1252 pair up as Chinese characters or rare syllables.
func seemsKorean(data string) bool {
	lead := 0
	for i := 0; i+1 < len(data); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if lead--; data[i] >= 0xa1 && data[i] <= 0xc8 && data[i+1] >= 0xa1 {
			lead += 2
		}
		i++
	}
	return lead > 0
}

// streamLines hands on the lines that a source would yield, without holding them all.
func streamLines(name string, r io.Reader, read func(number int, line string) error) error {
	buffered := bufio.NewReader(r)
	sample, _ := buffered.Peek(sampleSize) // the scanner meets any error again
	if r = buffered; utf16Of(string(sample)) != nil {
		r = utf16Of(string(sample)).NewDecoder().Reader(r)
	}
	scanner, number := bufio.NewScanner(r), 0
	for scanner.Buffer(nil, maxFileSize); scanner.Scan(); {
		for line := range strings.Lines(decode(scanner.Text() + "\n")) {
			if number++; strings.Contains(line, "\x00") {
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
