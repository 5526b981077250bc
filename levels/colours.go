package levels

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"image/color"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

// A mosaic is two settings: its colours, with the page's first, and then a line of paint for each row.
const coloursKey, paintKey = "colours", "paint"

func coloursValue(level *game.Level) value {
	read := func(text string) error {
		var colours []color.NRGBA
		for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
			rgb, err := hex.DecodeString(word)
			if err != nil || len(rgb) != 3 {
				return fmt.Errorf("found %s; expected a colour such as ff8000", readable.Quote(word))
			}
			colours = append(colours, color.NRGBA{rgb[0], rgb[1], rgb[2], 255})
		}
		if len(colours) < 2 || len(colours) > 1+len(game.MosaicMarks) {
			return fmt.Errorf("expected the page's colour and from 1 to %d more, such as ffffff ff8000", len(game.MosaicMarks))
		}
		level.Mosaic = &game.Mosaic{Page: colours[0], Colours: colours[1:]}
		return nil
	}
	write := func() (text string) {
		if m := level.Mosaic; m != nil {
			for _, c := range append([]color.NRGBA{m.Page}, m.Colours...) {
				text += fmt.Sprintf(" %02x%02x%02x", c.R, c.G, c.B)
			}
		}
		return strings.TrimSpace(text)
	}
	return value{read, write}
}

func paintValue(level *game.Level) value {
	read := func(row string) error {
		m := level.Mosaic
		if m == nil || len(m.Rows) == game.MaxSide {
			return fmt.Errorf(`expected a line "colours:", and then at most %d rows`, game.MaxSide)
		}
		marks := string(game.NoColour) + game.MosaicMarks[:len(m.Colours)]
		if row == "" || strings.Trim(row, marks) != "" {
			return fmt.Errorf("found %s; expected one of %s for each cell", readable.Quote(strings.Trim(row, marks)), marks)
		}
		m.Rows = append(m.Rows, row)
		return nil
	}
	return value{read, func() string { return strings.Join(cmp.Or(level.Mosaic, &game.Mosaic{}).Rows, "\n") }}
}
