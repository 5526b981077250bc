package looks

import (
	"image/color"
	"reflect"
	"slices"
	"testing"
)

func TestASnakeOfAnyColourIsLegible(t *testing.T) {
	levels := []uint8{0, 85, 170, 255}
	for _, theme := range Themes()[1:] {
		for _, colours := range []int{8, 16, 256, AllColours} {
			for i := range 64 {
				colour := color.NRGBA{levels[i/16], levels[i/4%4], levels[i%4], 255}
				if fault := faultOf(PaletteOf(theme, colours, false).Dyed(colour, colours), colours); fault != "" {
					t.Errorf("%v on %s, in %d colours: %s", colour, theme, colours, fault)
				}
			}
		}
	}
}

func faultOf(p Palette, colours int) string {
	skin := p.Snakes[0]
	all := slices.Concat(skin.Body, skin.Lanes[:], []int{skin.Head})
	switch {
	case slices.ContainsFunc(all, func(n int) bool { return contrast(RGB(n), RGB(p.Page)) < 2 }):
		return "it is lost on the floor"
	case colours < AllColours && slices.Max(all) >= colours:
		return "the display lacks a colour"
	case isLikeAny(skin.Body, skin.Head):
		return "its head is lost in its body"
	case isLikeAny(skin.Body, p.Apple), isLikeAny(skin.Body, p.Bonus):
		return "a prize is like it"
	case slices.Contains(skin.Body, p.Wall):
		return "the walls are like it"
	case skin.Body[0] == p.Snakes[1].Body[0]:
		return "its rival is like it"
	}
	return ""
}

func TestAColourThatShowsIsKeptExactly(t *testing.T) {
	garden, blue := PaletteOf("garden", 256, false), color.NRGBA{0x20, 0x40, 0xe0, 255}
	if got := RGB(garden.Dyed(blue, AllColours).Snakes[0].Body[0]); got != blue {
		t.Errorf("it is %v", got)
	}
	if !reflect.DeepEqual(garden.Dyed(color.NRGBA{}, 256), PaletteOf("garden", 256, false)) {
		t.Error("the theme's own snake has changed")
	}
}
