package levels_test

import (
	"image/color"
	"reflect"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

var flagMosaic = &game.Mosaic{
	Page:    color.NRGBA{0xfa, 0xfa, 0xfa, 255},
	Colours: []color.NRGBA{{0xe0, 0x20, 0x20, 255}, {0x20, 0x40, 0xe0, 255}},
	Rows:    []string{"aa__bb", "aa__bb", "aa"},
}

func TestColoursAreKeptInLevelsCodesAndRecordings(t *testing.T) {
	level, recording := fixture(t, "version-4.level"), fixture(t, "version-4.snake")
	entry := mustRead(t, level)[0]
	for _, text := range []string{level, recording, levels.Code(entry)} {
		got := mustRead(t, text)[0]
		if !reflect.DeepEqual(got.Level.Mosaic, flagMosaic) || got.Warnings != nil {
			t.Errorf("%s gives %+v, %v", text, got.Level.Mosaic, got.Warnings)
		}
	}
	if got := written(t, entry); got != level {
		t.Errorf("wrote %s", got)
	}
	if got, err := mustRead(t, recording)[0].Recording.MarshalText(); string(got) != recording {
		t.Errorf("wrote %s, %v", got, err)
	}
}

func TestBadColours(t *testing.T) {
	for _, test := range [][3]string{
		{"e02020", "red", `f:3: colours: found "red"`},
		{"e02020", "e020", `f:3: colours: found "e020"`},
		{" e02020 2040e0", "", "f:3: colours: expected the page's colour and from 1 to 36 more"},
		{" e02020", strings.Repeat(" e02020", 36), "from 1 to 36 more"},
		{"aa__bb", "aa_cbb", `f:4: paint: found "c"; expected one of _ab`},
		{"colours", "; colours", `f:4: paint: expected a line "colours:"`},
		{"paint: aa\n", strings.Repeat("paint: aa\n", 1999), "at most 2000 rows"},
	} {
		wantError(t, strings.Replace(fixture(t, "version-4.level"), test[0], test[1], 1), test[2])
	}
}
