package levels

import (
	"fmt"
	"regexp"

	"github.com/snake/snake/game"
)

// portalKey is a setting that may be repeated.
const portalKey = "portal"

// A code has no spaces within an item, so commas may stand for them.
var portalPattern = regexp.MustCompile(
	`(?i)^` + cellPattern + `[, \t]+(?:(to[, \t]+)?` + cellPattern + `|(?:to[, \t]+)?(random))$`)

const cellPattern = `\(?(\d{1,9}), *(\d{1,9})\)?`

// portalsValue adds a portal each time that it is read, and is written as a line for each.
func portalsValue(things *game.Things) value {
	read := func(text string) error {
		match := portalPattern.FindStringSubmatch(text)
		if match == nil {
			return expect(false, text, `two cells as row and column, such as "1,3 3,5", or "1,3 to 3,5", or "1,3 to random"`)
		}
		portal := game.Thing{Kind: game.Portal, At: cellOf(match[1], match[2]), To: cellOf(match[4], match[5])}
		switch {
		case match[6] != "":
			portal.Kind = game.RandomPortal
		case match[3] != "":
			portal.Kind = game.OneWayPortal
		}
		*things = append(*things, portal)
		return nil
	}
	write := func() (lines string) {
		for _, p := range things.Portals() {
			to := fmt.Sprintf("%d,%d", p.To.Row, p.To.Col)
			if p.Kind == game.RandomPortal {
				to = "random"
			}
			lines += fmt.Sprintf("%d,%d %s%s\n", p.At.Row, p.At.Col, when(p.Kind != game.Portal, "to "), to)
		}
		return lines
	}
	return value{read, write}
}
