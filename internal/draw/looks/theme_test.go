package looks_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

func TestBandsGoThereAndBack(t *testing.T) {
	skin := looks.Skin{Body: []int{1, 2, 3}}
	var got []int
	for move := -1; move < 14; move++ {
		got = append(got, skin.Band(move))
	}
	if !slices.Equal(got, []int{1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 2, 2, 2, 1, 1}) {
		t.Errorf("the bands are %v", got)
	}
}

func TestTheAutoThemeFollowsTheBackground(t *testing.T) {
	for name, onLight := range map[string]bool{"garden": false, "paper": true} {
		if !reflect.DeepEqual(looks.PaletteOf(looks.AutoTheme, 256, onLight), looks.PaletteOf(name, 256, !onLight)) {
			t.Errorf("with light %v, the theme is not %s", onLight, name)
		}
	}
}

func TestTheFirstFourPortalsDifferInColour(t *testing.T) {
	for _, theme := range looks.Themes() {
		for _, palette := range []looks.Palette{looks.PaletteOf(theme, 256, false), looks.PaletteOf(theme, 8, false)} {
			seen := map[int]bool{}
			for gate := range 4 {
				seen[palette.ColourOf(scene.Thing{Kind: scene.Kind(game.Portal), Tint: gate})] = true
			}
			if len(seen) < 4 {
				t.Errorf("%s has only the colours %v", theme, seen)
			}
		}
	}
}

func TestNoKeyOrPortalHasTheColourOfAWallOrAnApple(t *testing.T) {
	for _, theme := range looks.Themes() {
		for _, colours := range []int{8, 256} {
			p := looks.PaletteOf(theme, colours, false)
			if slices.Contains(p.Tints, p.Wall) || slices.Contains(p.Tints, p.Apple) {
				t.Errorf("%s in %d colours has the tints %v", theme, colours, p.Tints)
			}
		}
	}
}
