package levels

import (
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
	return mosaicValue(level, read, " ", func(m *game.Mosaic) (words []string) {
		for _, c := range append([]color.NRGBA{m.Page}, m.Colours...) {
			words = append(words, hex.EncodeToString([]byte{c.R, c.G, c.B}))
		}
		return words
	})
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
	return mosaicValue(level, read, "\n", func(m *game.Mosaic) []string { return m.Rows })
}

// mosaicValue writes nothing for a level that is no mosaic.
func mosaicValue(level *game.Level, read func(string) error, between string, parts func(*game.Mosaic) []string) value {
	return value{read, func() string {
		if level.Mosaic == nil {
			return ""
		}
		return strings.Join(parts(level.Mosaic), between)
	}}
}
