package lesson

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"testing"
	"time"

	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/draw/looks"
)

func TestTheFilmHoldsEveryStepAndGrowsTheLine(t *testing.T) {
	steps, _ := Steps(3, 4)
	format, _ := export.FormatOf("lesson.gif")
	style := export.Style{Palette: looks.PaletteOf("garden", 256, false), Width: 200}
	data, err := format.Film(context.Background(), Film(steps, 0), style)
	if err != nil {
		t.Fatal(err)
	}
	film, _ := gif.DecodeAll(bytes.NewReader(data))
	held := 0
	for _, ticks := range film.Delay {
		if ticks >= 400 {
			held++
		}
	}
	if held != len(steps) || len(film.Delay) < held+4 {
		t.Errorf("for %d steps, the delays are %v", len(steps), film.Delay)
	}
}

func TestTheChessboardCanBeSeenOnASlide(t *testing.T) {
	steps, _ := Steps(2, 2)
	format, _ := export.FormatOf("slide.png")
	for _, theme := range looks.Themes() {
		style := export.Style{Palette: looks.PaletteOf(theme, 256, false), Width: 320}
		data, _ := format.Still(Slide(steps, int(theColours), 1), style)
		slide, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		grey := func(at image.Point) int { return int(color.GrayModel.Convert(slide.At(at.X, at.Y)).(color.Gray).Y) }
		if dark, light := grey(image.Pt(50, 50)), grey(image.Pt(130, 50)); light-dark < 75 {
			t.Errorf("on %s the cells are %d and %d", theme, dark, light)
		}
	}
}

func TestAFilmTakesTheTimeThatIsAskedFor(t *testing.T) {
	steps, err := Steps(5, 5)
	if err != nil {
		t.Fatal(err)
	}
	var total time.Duration
	for _, shown := range Film(steps, 10*time.Second) {
		total += shown
	}
	if total.Round(time.Millisecond) != 10*time.Second {
		t.Errorf("it takes %v", total)
	}
}
