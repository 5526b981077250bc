package paint

import (
	"bytes"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

func TestAGateHasOneLetter(t *testing.T) {
	at := func(row, col int) game.Cell { return game.Cell{Row: row, Col: col} }
	ends := scene.EndsOf([]game.Portal{
		{From: at(1, 1), To: at(5, 1)}, {From: at(1, 2), To: at(5, 2)}, {From: at(1, 3), To: at(7, 7)},
	})
	got := string([]rune{ends[at(1, 1)].Letter, ends[at(5, 2)].Letter, ends[at(1, 3)].Letter, ends[at(7, 7)].Letter})
	if got != "AABB" {
		t.Errorf("got %s", got)
	}
}

func TestPadsOfOneColourStillDiffer(t *testing.T) {
	painter := NewPainter(looks.PaletteOf("garden", 256, false), leastForDetail)
	var seen [][]byte
	for letter := 'A'; letter <= 'Z'; letter++ {
		picture := scene.Scene{Rows: 1, Cols: 1, Content: func(game.Cell) game.Content { return game.Pad }}
		picture.Ends = map[game.Cell]scene.End{{Row: 1, Col: 1}: {Letter: letter}}
		pixels := bytes.Clone(painter.Paint(&picture).Pix)
		for i, other := range seen {
			if bytes.Equal(pixels, other) {
				t.Errorf("%c looks like %c", letter, 'A'+i)
			}
		}
		seen = append(seen, pixels)
	}
}

func TestALandingHasASmallLetterInPixels(t *testing.T) {
	inkOf := func(letter rune) string {
		var drawn svg
		artist{size: 40}.drawLetter(&drawn, letter, white)
		return drawn.String()
	}
	seen := map[string]rune{}
	for letter := 'A'; letter <= 'Z'; letter++ {
		for _, end := range []scene.End{{Letter: letter}, {Letter: letter, IsLanding: true}} {
			if other, ok := seen[inkOf(end.Shown())]; ok {
				t.Errorf("%c is drawn as %c", end.Shown(), other)
			}
			seen[inkOf(end.Shown())] = end.Shown()
		}
	}
}
