package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// noise is a film of walls that change at random, and so take many bytes.
func noise(side, frames int, delay time.Duration) Film {
	return func(yield func(Picture, time.Duration) bool) {
		random := rand.New(rand.NewPCG(1, 2))
		content := func(game.Cell) game.Content {
			return []game.Content{game.Floor, game.Wall, game.Sealed}[random.IntN(3)]
		}
		for range frames {
			if !yield(Still{Scene: scene.Scene{Rows: side, Cols: side, Content: content}}, delay) {
				return
			}
		}
	}
}

func textsOf(svg []byte) []string {
	var read struct {
		Texts []string `xml:"text"`
	}
	must(0, xml.Unmarshal(svg, &read))
	return read.Texts
}

func TestAGIFKeepsItsLimitsAndItsTime(t *testing.T) {
	for _, most := range []gifLimits{{frames: 15, bytes: 1e6}, {frames: 100, bytes: 20_000}} {
		data := must(most.encode(context.Background(), noise(4, 40, 25*time.Millisecond), garden))
		film := must(gif.DecodeAll(bytes.NewReader(data)))
		ticks := 0
		for _, delay := range film.Delay {
			ticks += delay
		}
		if len(data) > most.bytes || len(film.Delay) > most.frames || ticks != 100 {
			t.Errorf("within %v: %d bytes, and %d frames in %d ticks", most, len(data), len(film.Delay), ticks)
		}
	}
	if _, err := (gifLimits{100, 100}).encode(context.Background(), noise(4, 2, time.Second), garden); err == nil {
		t.Error("a film fits in 100 bytes")
	}
}

func TestAVideoSaysThatItNeedsFFmpeg(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	if err := MP4.Check(garden); err == nil || !strings.Contains(err.Error(), "ffmpeg, which is not on the PATH") {
		t.Errorf("it says %v", err)
	}
}

func TestOnlyAnSVGTakesLettersThatOurFontLacks(t *testing.T) {
	caption := "Жé 뱀"
	style := Style{Caption: &caption}
	if err := PNG.Check(style); err == nil || !strings.Contains(err.Error(), "'뱀'") || SVG.Check(style) != nil {
		t.Errorf("it says %v", err)
	}
}

func TestAPictureIsExactlyAsWideAsAsked(t *testing.T) {
	style := garden
	for _, style.Width = range []int{200, 333, 1000} {
		for _, g := range []Game{cycleGame(2, 2, 1), cycleGame(4, 100, 1), cycleGame(100, 4, 1)} {
			picture := must(png.DecodeConfig(bytes.NewReader(must(PNG.Still(g.Still(), style)))))
			if picture.Width != style.Width || picture.Height > 3*style.Width {
				t.Errorf("asked for %d, it is %dx%d", style.Width, picture.Width, picture.Height)
			}
		}
	}
	if _, err := PNG.Still(cycleGame(2, 1000, 1).Still(), style); err == nil {
		t.Error("1,000 columns and their margins fit in 1,000 pixels")
	}
}

func TestACaptionTakesTheLinesThatItNeeds(t *testing.T) {
	var heights []int
	for _, caption := range []string{"", "<b>Tom & Jerry</b>", strings.Repeat("MANY WORDS ", 12) + "end"} {
		style, still := garden, cycleGame(4, 4, 1).Still()
		style.Caption = &caption
		if said := strings.Join(textsOf(must(SVG.Still(still, style))), " "); said != caption {
			t.Errorf("%q is shown as %q", caption, said)
		}
		heights = append(heights, must(style.pageOf(still, stillSize)).size.Y)
	}
	if !slices.IsSorted(heights) || len(slices.Compact(heights)) != 3 {
		t.Errorf("the heights are %v", heights)
	}
}
