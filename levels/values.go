package levels

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A value can be read, and written unless it is the default.
// One that may be repeated is written as several lines.
type value struct {
	read  func(string) error
	write func() string
}

// expect returns an error unless a text is sound.
func expect(isSound bool, text, expected string) error {
	if isSound {
		return nil
	}
	return fmt.Errorf("found %s; expected %s", readable.Quote(text), expected)
}

func textValue(text *string) value {
	return value{func(s string) error { *text = s; return nil }, func() string { return oneLine(*text) }}
}

func seedValue(seed *uint64) value {
	read := func(text string) (err error) {
		*seed, err = strconv.ParseUint(text, 10, 64)
		return expect(err == nil, text, "a whole number")
	}
	return value{read, func() string { return strconv.FormatUint(*seed, 10) }}
}

func countValue(n *int, least, most int) value {
	read := func(text string) (err error) {
		*n, err = strconv.Atoi(text)
		return expect(err == nil && least <= *n && *n <= most, text, fmt.Sprintf("a whole number from %d to %d", least, most))
	}
	return value{read, func() string { return when(*n >= least, strconv.Itoa(min(*n, most))) }}
}

// lengthValue reads a length of 1, but leaves it unwritten.
func lengthValue(n *int) value {
	return value{countValue(n, 1, game.MaxSide).read, countValue(n, 2, game.MaxSide).write}
}

var switches = map[string]bool{"yes": true, "on": true, "true": true, "no": false, "off": false, "false": false}

func switchValue(on *bool) value {
	read := func(text string) error {
		var isKnown bool
		*on, isKnown = switches[strings.ToLower(text)]
		return expect(isKnown, text, "yes or no")
	}
	return value{read, func() string { return when(*on, "yes") }}
}

var sizePattern = regexp.MustCompile(`^\s*(\d+)\s*[xX×*]\s*(\d+)\s*$`)

// ParseSize reads a board's size, written ROWSxCOLS.
func ParseSize(text string) (rows, cols int, err error) {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, expect(false, text, "ROWSxCOLS, such as 18x30")
	}
	corner := cellOf(match[1], match[2])
	if !corner.IsWithin(game.MaxSide, game.MaxSide) {
		return 0, 0, fmt.Errorf("found %s; each side must be from 1 to the limit of %d", readable.Quote(text), game.MaxSide)
	}
	return corner.Row, corner.Col, nil
}

func sizeValue(level *game.Level) value {
	return value{
		func(s string) (err error) { level.Rows, level.Cols, err = ParseSize(s); return err },
		func() string { return fmt.Sprintf("%dx%d", level.Rows, level.Cols) },
	}
}

var startPattern = regexp.MustCompile(`^\(?([1-9]\d{0,3})[, ]+([1-9]\d{0,3})\)?[, ]+(\w+)$`)

func startValue(at *game.Cell, heading *game.Direction) value {
	read := func(text string) (err error) {
		match := startPattern.FindStringSubmatch(text)
		if match == nil {
			return expect(false, text, "a row, a column and a heading, such as 5,12,left")
		}
		*at = cellOf(match[1], match[2])
		*heading, err = parseHeading(match[3])
		return err
	}
	return value{read, func() string { return when(*at != game.Cell{}, fmt.Sprintf("%d,%d,%v", at.Row, at.Col, *heading)) }}
}

func parseHeading(text string) (game.Direction, error) {
	for d := range game.Direction(4) {
		if strings.EqualFold(text, d.String()) {
			return d, nil
		}
	}
	return 0, expect(false, text, "up, down, left or right")
}

// cellOf takes digits, or none for the zero Cell. Too many make the greatest int.
func cellOf(row, col string) (at game.Cell) {
	at.Row, _ = strconv.Atoi(row)
	at.Col, _ = strconv.Atoi(col)
	return at
}
