package paint

import (
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
)

func TestEveryLetterDiffersInPixels(t *testing.T) {
	painter := NewPainter(looks.PaletteOf("garden", 256, false), leastForDetail)
	seen := map[string]rune{}
	for _, letter := range "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz?" {
		picture := scene.Scene{Rows: 1, Cols: 1, Content: func(game.Cell) game.Content { return game.Portal }}
		picture.Things = []scene.Thing{{Kind: scene.Kind(game.Portal), At: game.Cell{Row: 1, Col: 1}, Letter: letter}}
		pixels := string(painter.Paint(&picture).Pix)
		if other, ok := seen[pixels]; ok {
			t.Errorf("%c looks like %c", letter, other)
		}
		seen[pixels] = letter
	}
}
