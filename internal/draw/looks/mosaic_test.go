package looks

import (
	"image/color"
	"testing"

	"github.com/snake/snake/game"
)

func TestASnakeOfThePagesColourCanStillBeSeen(t *testing.T) {
	white := color.NRGBA{255, 255, 255, 255}
	mosaic := &game.Mosaic{Page: color.NRGBA{250, 250, 250, 255}, Colours: []color.NRGBA{white}}
	palette := PaletteOf("garden", 256, false).For(mosaic)
	if got := palette.paintOf(white).Snake; distance(got, mosaic.Page) < 50 {
		t.Errorf("the snake is %v", got)
	}
}
