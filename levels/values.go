package levels

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

var sizePattern = regexp.MustCompile(`^\s*(\d+)\s*[xX×*]\s*(\d+)\s*$`)

// ParseSize reads a board's size, written ROWSxCOLS.
func ParseSize(text string) (rows, cols int, err error) {
	match := sizePattern.FindStringSubmatch(text)
	if match == nil {
		return 0, 0, fmt.Errorf("found %s; expected ROWSxCOLS, such as 18x30", readable.Quote(text))
	}
	// Out of range, Atoi returns the greatest int.
	rows, _ = strconv.Atoi(match[1])
	cols, _ = strconv.Atoi(match[2])
	if min(rows, cols) < 1 || max(rows, cols) > game.MaxSide {
		return 0, 0, fmt.Errorf("found %s; each side must be from 1 to the limit of %d", readable.Quote(text), game.MaxSide)
	}
	return rows, cols, nil
}

func parseCount(text string, least, most int) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("found %s; expected a whole number from %d to %d", readable.Quote(text), least, most)
	}
	return n, nil
}

func parseSwitch(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "on", "true":
		return true, nil
	case "no", "off", "false":
		return false, nil
	}
	return false, fmt.Errorf("found %s; expected yes or no", readable.Quote(text))
}

func parseHeading(text string) (game.Direction, error) {
	for d := range game.Direction(4) {
		if strings.EqualFold(text, d.String()) {
			return d, nil
		}
	}
	return 0, fmt.Errorf("found %s; expected up, down, left or right", readable.Quote(text))
}

var startPattern = regexp.MustCompile(`^\(?([1-9]\d{0,3})[, ]+([1-9]\d{0,3})\)?[, ]+(\w+)$`)

func parseStart(text string) (at game.Cell, heading game.Direction, err error) {
	match := startPattern.FindStringSubmatch(text)
	if match == nil {
		return at, 0, fmt.Errorf("found %s; expected a row, a column and a heading, such as 5,12,left", readable.Quote(text))
	}
	at.Row, _ = strconv.Atoi(match[1])
	at.Col, _ = strconv.Atoi(match[2])
	heading, err = parseHeading(match[3])
	return at, heading, err
}
