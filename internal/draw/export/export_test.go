package export

import (
	"bytes"
	"context"
	"encoding/xml"
	"flag"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

var garden = Style{Palette: looks.PaletteOf("garden", 256, false)}

var GIF, MP4, PNG, SVG = formats[0], formats[1], formats[2], formats[3]

func gifOf(g Game) ([]byte, error) {
	return GIF.Film(context.Background(), g.Film(GIF.Timing(0), func(float64) {}), garden)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// cycleGame returns the cycle pilot's game, at its end or after so many moves.
func cycleGame(rows, cols, moves int) Game {
	p := must(timeline.Open(levels.Recording{Level: game.Level{Rows: rows, Cols: cols}, Seed: 1}, nil))
	pilot := must(autopilot.NewCycle(p.Board()))
	p.Write(timeline.Pilots{pilot}, moves)
	return Game{Playhead: p, Cycle: func(*game.Board) scene.Cycle { return pilot.Direction }}
}

func TestAFilmOfAnyLengthCanBeWatched(t *testing.T) {
	duel := levels.Recording{Mode: timeline.DuelMode, Seconds: 50}
	duel.Level = game.Level{Rows: 4, Cols: 6, RivalStart: game.Cell{Row: 4, Col: 6}, RivalHeading: game.Left}
	games := map[string]Game{
		"no moves": cycleGame(4, 4, 0),
		"one move": cycleGame(4, 4, 1),
		"won":      cycleGame(6, 6, 1e6),
		"duel":     {Playhead: must(timeline.Open(duel, nil))},
	}
	for name, g := range games {
		film := must(gif.DecodeAll(bytes.NewReader(must(gifOf(g)))))
		shown := image.NewRGBA(film.Image[0].Rect)
		ticks := 0
		for i, frame := range film.Image {
			draw.Draw(shown, frame.Rect, frame, frame.Rect.Min, draw.Over)
			ticks += film.Delay[i]
			if film.Delay[i] < 2 {
				t.Errorf("%s: frame %d is too brief", name, i)
			}
		}
		if len(film.Image) < 100 || ticks < 500 || ticks > 6000 {
			t.Errorf("%s: %d frames in %d ticks", name, len(film.Image), ticks)
		}
		last := g.frame(moment{isEnding: true, progress: 1})
		want := image.NewRGBA(shown.Rect)
		sheet := sheet{style: garden, room: filmSize}
		draw.Draw(want, want.Rect, must(sheet.paint(last)), image.Point{}, draw.Src)
		if !g.IsAtEnd() || !bytes.Equal(shown.Pix, want.Pix) {
			t.Errorf("%s: the frames do not add up to the last position", name)
		}
	}
}

func TestAFilmTakesItsDurationAndAGIFNeedsNoThinning(t *testing.T) {
	games := []Game{cycleGame(4, 4, 3), cycleGame(12, 12, 1e6)}
	rapid.Check(t, func(t *rapid.T) {
		g := rapid.SampledFrom(games).Draw(t, "game")
		duration := time.Duration(rapid.IntRange(2000, 90_000).Draw(t, "milliseconds")) * time.Millisecond
		var took time.Duration
		frames, moves := 0, 0
		for picture, delay := range g.Film(GIF.Timing(duration), func(float64) {}) {
			now := picture.(Still).Scene.Snakes[0].Moves
			if now < moves || now > moves+1 {
				t.Fatalf("the snake's pattern jumps from move %d to %d", moves, now)
			}
			took, frames, moves = took+delay, frames+1, now
		}
		if (took-duration).Abs() > time.Millisecond || frames > postable.frames || !g.IsAtEnd() {
			t.Errorf("%d frames took %v, and got to move %d", frames, took, g.Second())
		}
	})
}

func TestAFilmOfAPuzzleShowsThreeMovesASecond(t *testing.T) {
	level := game.Level{Rows: 1, Cols: 31, Puzzle: true, Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 31})}
	g := Game{Playhead: must(timeline.Open(levels.Recording{Level: level, Seconds: 30}, nil))}
	var took time.Duration
	for _, delay := range g.Film(GIF.Timing(0), func(float64) {}) {
		took += delay
	}
	if took < 10*time.Second {
		t.Errorf("it took %v", took)
	}
}

func TestTheCaptionOfADuelHasBothLengths(t *testing.T) {
	duel := levels.Recording{Mode: timeline.DuelMode, Seed: 1, Seconds: 1}
	duel.Level = game.Level{
		Rows: 4, Cols: 6, RivalStart: game.Cell{Row: 4, Col: 6}, RivalHeading: game.Left,
		Things: game.Lay(game.Apple, game.Cell{Row: 1, Col: 2}),
	}
	g := Game{Playhead: must(timeline.Open(duel, nil))}
	g.SeekNow(timeline.End)
	if note := g.Still().Note; note != "length 2 to 1, 1 move" {
		t.Errorf("it says %q", note)
	}
}

func TestATitleStaysTextInAnSVG(t *testing.T) {
	still := cycleGame(5, 5, 40).Still()
	still.Title = "<b>a & b</b>\x1b\xff"
	var read struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(must(SVG.Still(still, garden)), &read); err != nil {
		t.Fatal(err)
	}
	if !strings.HasPrefix(read.Texts[0], "<b>a & b</b>?") {
		t.Errorf("the texts are %q", read.Texts)
	}
}

func TestAPictureReplacesOnlyOneThatWeMade(t *testing.T) {
	g := cycleGame(2, 2, 1)
	unmarked := map[*Format][]byte{
		&PNG: must(PNG.Still(g.Still(), garden)),
		&SVG: must(SVG.Still(g.Still(), garden)),
		&MP4: []byte("\x00\x00\x00\x10ftypisom and a video"),
		&GIF: must(gifOf(g)),
	}
	for format := range unmarked {
		for other, data := range unmarked {
			if format.Kind().Starts(data) {
				t.Errorf("%s would replace a %s with no mark", format.Ending, other.Ending)
			}
			marked := other.Mark(bytes.Clone(data), "snake cycle 2 2")
			if format.Kind().Starts(marked) != (format == other) {
				t.Errorf("%s mistakes our %s", format.Ending, other.Ending)
			}
			marked[bytes.LastIndex(marked, data[len(data)-10:])] ^= 1
			if format.Kind().Starts(marked) {
				t.Errorf("%s would replace a %s that has been edited", format.Ending, other.Ending)
			}
		}
	}
}

func TestAMarkedPictureStillOpens(t *testing.T) {
	g := cycleGame(2, 2, 1)
	command := "snake autopilot '<미로>" + strings.Repeat("-", 600) + ".txt'"
	if _, err := png.Decode(bytes.NewReader(PNG.Mark(must(PNG.Still(g.Still(), garden)), command))); err != nil {
		t.Error(err)
	}
	if _, err := gif.DecodeAll(bytes.NewReader(GIF.Mark(must(gifOf(g)), command))); err != nil {
		t.Error(err)
	}
	var read struct {
		Mark string `xml:"desc"`
	}
	err := xml.Unmarshal(SVG.Mark(must(SVG.Still(g.Still(), garden)), command), &read)
	if err != nil || !strings.HasPrefix(read.Mark, "Made with: "+command+" # ") {
		t.Errorf("the SVG says %q: %v", read.Mark, err)
	}
}

func BenchmarkFilm(b *testing.B) {
	const mostBytes = 3_000_000
	for b.Loop() {
		data := must(gifOf(cycleGame(18, 30, 1e6)))
		b.ReportMetric(float64(len(data))/1e6, "MB")
		if len(data) > mostBytes {
			b.Errorf("the GIF has %d bytes", len(data))
		}
	}
}

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it
