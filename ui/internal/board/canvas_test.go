package board

import (
	"image/color"
	"math"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/ui/internal/term"
)

// luminance is as the Web Content Accessibility Guidelines define it.
func luminance(c color.NRGBA) float64 {
	linear := func(channel uint8) float64 { return math.Pow((float64(channel)/255+0.055)/1.055, 2.4) }
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

func TestTextCanBeReadOnAWhiteGround(t *testing.T) {
	for _, colours := range []int{8, 16, 256} {
		c := NewCanvas(term.NewCanvas(), Display{Theme: looks.AutoTheme, Colours: colours, Light: true})
		styles := map[string]tcell.Style{"accent": c.Accent, "good": c.Good, "bad": c.Bad, "first": c.Side(0), "second": c.Side(1)}
		for name, style := range styles {
			ink, _, attributes := style.Decompose()
			number := int(ink - tcell.ColorValid)
			if number < 8 && attributes&tcell.AttrBold != 0 {
				number += 8 // as xterm shows it
			}
			if contrast := 1.05 / (luminance(looks.RGB(number)) + 0.05); contrast < 2 {
				t.Errorf("with %d colours, the %s style has a contrast of %.1f", colours, name, contrast)
			}
		}
	}
}
