package levels_test

import (
	"image"
	"image/color"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

var red, blue = color.NRGBA{220, 30, 30, 255}, color.NRGBA{30, 60, 220, 255}

func mosaicOf(t *testing.T, options levels.Options, img image.Image) game.Level {
	t.Helper()
	level := readPicture(t, options, asPNG(t, img)).Level
	if level.Mosaic == nil {
		t.Fatal("it is no mosaic")
	}
	return level
}

// sketch has r and b for those colours, ? for any other, a dot for a corridor and # for a wall.
func sketch(level game.Level) string {
	rows := strings.Fields(pictureMap(levels.Entry{Level: level}))
	for y, row := range rows {
		marks := []byte(row)
		for x := range marks {
			if c, ok := level.Mosaic.At(game.Cell{Row: y + 1, Col: x + 1}); ok {
				marks[x] = max(map[color.NRGBA]byte{red: 'r', blue: 'b'}[c], '?')
			}
		}
		rows[y] = string(marks)
	}
	return strings.Join(rows, " ")
}

// photograph has no two edges alike.
func photograph(brightest int) *image.NRGBA {
	img := canvas(90, 60, color.Black)
	for i := range 90 * 60 {
		x, y := i%90, i/90
		img.Set(x, y, color.NRGBA{uint8(brightest * x / 90), uint8(brightest * y / 60), uint8(brightest / 2), 255})
	}
	return img
}

func TestAMosaicIsItsPartsInTheirColoursOnAnyGround(t *testing.T) {
	const want = "############# ############# rrrr....bbbb# rrrr....bbbb# rrrr####bbbb# rrrr####bbbb# ############# #############"
	for _, ground := range []color.Color{color.White, color.Black, color.Transparent} {
		img := canvas(400, 200, ground)
		paint(img, image.Rect(100, 50, 150, 100), red)
		paint(img, image.Rect(200, 50, 250, 100), blue)
		paint(img, image.Rect(390, 190, 392, 192), red) // a speck
		if got := sketch(mosaicOf(t, levels.Options{Rows: 8, Cols: 13}, img)); got != want {
			t.Errorf("on %v: %s", ground, got)
		}
	}
}

func TestAllOfAMosaicCanBeFilled(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		upTo := func(most int) int { return rapid.IntRange(1, most).Draw(t, "") }
		img := canvas(60, 50, color.White)
		for range upTo(8) {
			paint(img, image.Rect(0, 0, upTo(15), upTo(15)).Add(image.Pt(upTo(40), upTo(30))), red)
		}
		options := levels.Options{Rows: 7 + upTo(30), Cols: 7 + upTo(30), Invert: upTo(4) == 4}
		entry, err := options.Mosaic("f", img)
		if err != nil {
			t.Fatal(err)
		}
		level := entry.Level
		course, err := autopilot.Survey(level, nil)
		if err != nil || course.Measures().Length != options.Rows*options.Cols-len(level.Walls) {
			t.Fatal(err, sketch(level))
		}
	})
}

func TestAPhotographFillsItsRectangle(t *testing.T) {
	level := mosaicOf(t, levels.Options{}, photograph(255))
	if strings.ContainsAny(sketch(level), "#.") || level.Rows != 50 || level.Cols != 76 {
		t.Error(sketch(level))
	}
}

func TestAMosaicStandsOutFromItsPage(t *testing.T) {
	ring := func(ink, ground color.Color) image.Image { return ringPicture(64, 12, ink, ground) }
	for name, c := range map[string]struct {
		img     image.Image
		isLight bool
	}{
		"black, cut out":       {ring(color.Black, color.Transparent), true},
		"white, cut out":       {ring(color.White, color.Transparent), false},
		"red on black":         {ring(red, color.Black), false},
		"navy on black":        {ring(color.NRGBA{0, 0, 70, 255}, color.Black), true},
		"a photograph":         {photograph(255), false},
		"a photograph at dusk": {photograph(90), true},
	} {
		if page := mosaicOf(t, levels.Options{}, c.img).Mosaic.Page; page.G > 128 != c.isLight {
			t.Errorf("%s is on %v", name, page)
		}
	}
}

func TestAMosaicIsFineEnoughForItsSmallParts(t *testing.T) {
	img := canvas(300, 300, color.White)
	paint(img, image.Rect(20, 20, 280, 240), red)
	plain := mosaicOf(t, levels.Options{}, img)
	for x := 20; x < 280; x += 22 {
		paint(img, image.Rect(x, 255, x+16, 280), red)
	}
	if fine := mosaicOf(t, levels.Options{}, img); plain.Cols > 44 || fine.Cols < 60 {
		t.Errorf("%d columns, and with a row of small parts %d", plain.Cols, fine.Cols)
	}
}

func TestInvertPaintsTheGround(t *testing.T) {
	rows := strings.Fields(sketch(mosaicOf(t, levels.Options{Invert: true, Rows: 20, Cols: 20}, ringPicture(64, 64, red, blue))))
	if rows[0][0] != 'b' || rows[10][10] != '#' {
		t.Error(rows)
	}
}

func TestAHairlineIsPaintedWithoutABreak(t *testing.T) {
	got := sketch(mosaicOf(t, levels.Options{Rows: 40, Cols: 40}, ringPicture(600, 1.2, red, color.White)))
	if strings.Count(got, "r") < 240 || strings.Contains(got, ".") {
		t.Error(got)
	}
}

func TestBlockLetterIsNoMaze(t *testing.T) {
	img := canvas(200, 200, color.Black)
	paint(img, image.Rect(50, 50, 70, 150), color.White)
	paint(img, image.Rect(50, 50, 140, 60), color.White)
	paint(img, image.Rect(50, 90, 120, 110), color.White)
	paint(img, image.Rect(50, 140, 140, 150), color.White)
	mosaicOf(t, levels.Options{}, img)
}

func TestAPictureOfSpecksIsRefused(t *testing.T) {
	img := canvas(700, 700, color.White)
	img.Set(9, 9, color.Black)
	img.Set(690, 690, color.Black)
	if _, err := (levels.Options{Rows: 20, Cols: 20}).Mosaic("f", img); err == nil || !strings.Contains(err.Error(), "specks") {
		t.Errorf("got %v", err)
	}
}
