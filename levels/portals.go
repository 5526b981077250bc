package levels

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// portalKey is a setting that may be repeated.
const portalKey = "portal"

// A code has no spaces within an item, so commas may stand for them.
var portalPattern = regexp.MustCompile(
	`(?i)^` + cellPattern + `[, \t]+(?:(to[, \t]+)?` + cellPattern + `|(?:to[, \t]+)?(random))$`)

const cellPattern = `\(?(\d{1,9}), *(\d{1,9})\)?`

func parsePortal(text string) (game.Thing, error) {
	match := portalPattern.FindStringSubmatch(text)
	if match == nil {
		const forms = `two cells as row and column, such as "1,3 3,5", or "1,3 to 3,5", or "1,3 to random"`
		return game.Thing{}, fmt.Errorf("found %s; expected %s", readable.Quote(text), forms)
	}
	portal := game.Thing{Kind: game.Portal, At: cellOf(match[1], match[2]), To: cellOf(match[4], match[5])}
	switch {
	case match[6] != "":
		portal.Kind = game.RandomPortal
	case match[3] != "":
		portal.Kind = game.OneWayPortal
	}
	return portal, nil
}

// cellOf takes digits, or none for the zero Cell. Too many make the greatest int.
func cellOf(row, col string) (at game.Cell) {
	at.Row, _ = strconv.Atoi(row)
	at.Col, _ = strconv.Atoi(col)
	return at
}

func portalText(p game.Thing) string {
	switch p.Kind {
	case game.OneWayPortal:
		return fmt.Sprintf("%d,%d to %d,%d", p.At.Row, p.At.Col, p.To.Row, p.To.Col)
	case game.RandomPortal:
		return fmt.Sprintf("%d,%d to random", p.At.Row, p.At.Col)
	}
	return fmt.Sprintf("%d,%d %d,%d", p.At.Row, p.At.Col, p.To.Row, p.To.Col)
}

// portalsValue adds a portal each time that it is read, and is written as a line for each.
func portalsValue(things *game.Things) value {
	read := func(text string) error {
		portal, err := parsePortal(text)
		if err == nil {
			*things = append(*things, portal)
		}
		return err
	}
	write := func() string {
		var lines []string
		for _, portal := range things.Portals() {
			lines = append(lines, portalText(portal))
		}
		return strings.Join(lines, "\n")
	}
	return value{read, write}
}
