package board

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/paint"
	"github.com/snake/snake/internal/draw/scene"
)

// meadow is open floor, with a snake that is well away from the middle.
func meadow(t *testing.T) scene.Scene {
	return play(t, game.Level{Rows: 4, Cols: 5, Length: 2, Start: cell(1, 2), Judged: true}, "")
}

var middle = cell(3, 4)

// everyKind returns a way to put each in the middle: those of the engine, the others that have looks, and one that has none.
func everyKind() map[string]func(*scene.Scene) {
	holding := func(content game.Content, things ...scene.Thing) func(*scene.Scene) {
		return func(s *scene.Scene) {
			rest := s.Content
			s.Content = func(at game.Cell) game.Content {
				if at == middle {
					return content
				}
				return rest(at)
			}
			s.Things = things
		}
	}
	all := map[string]func(*scene.Scene){
		"wall":       holding(game.Wall),
		"bonus":      holding(game.Floor, scene.Thing{Kind: scene.Bonus, At: middle}),
		"exit":       holding(game.Floor, scene.Thing{Kind: scene.Exit, At: middle, Letter: 'a'}),
		"a stranger": holding(game.Floor, scene.Thing{Kind: 200, At: middle}),
	}
	for i, kind := range game.Kinds() {
		for which := range uint8(4) {
			thing := scene.ThingsOf(game.Things{{Kind: kind, At: middle, To: cell(4, 5), Which: which}})[0]
			if kind.IsPad() && kind != game.Portal && thing.Letter == 'A' { // only their letters and tints tell portals apart
				thing.Letter, thing.Tint = 'A'+rune(i), 5
			}
			if kind.IsOneOfFour() {
				all[fmt.Sprint(kind, " #", which)] = holding(kind, thing)
			} else {
				all[kind.String()] = holding(kind, thing)
			}
		}
	}
	return all
}

// inGlyphs returns all that is drawn of a scene at a scale, or false if the view has no such scale.
func inGlyphs(t *testing.T, d Display, view View, picture scene.Scene, scale int) (string, bool) {
	view.isASCII = d.ASCII
	area := areaFor(view, &picture, scale)
	c, screen := newScreen(t, d, area.W, area.H)
	view.Draw(c, &picture, area)
	c.Flush()
	cells, _, _ := screen.GetContents()
	var drawn []byte
	for _, one := range cells {
		ink, paper, attributes := one.Style.Decompose()
		drawn = append(drawn, one.Bytes...)
		for _, number := range [...]uint64{uint64(ink), uint64(paper), uint64(attributes)} {
			drawn = binary.AppendUvarint(drawn, number)
		}
	}
	return string(drawn), view.scale == scale
}

// areAkin holds for two arrows, and for a key and its gate.
func areAkin(one, other string) bool {
	shared := strings.NewReplacer("key", "gate", "arrow #1", "arrow #0", "arrow #2", "arrow #0", "arrow #3", "arrow #0")
	return shared.Replace(one) == shared.Replace(other)
}

func TestNoThingLooksLikeFloorOrLikeAnother(t *testing.T) {
	drawings := map[string]func(scene.Scene) string{
		"an SVG": func(s scene.Scene) string { return string(paint.SVG(&s, looks.PaletteOf("garden", 256, false))) },
	}
	for _, size := range []int{1, 2, 4, 6, 7, 12, 40} {
		painter := paint.NewPainter(looks.PaletteOf("garden", 256, false), size)
		drawings[fmt.Sprint("pixels of ", size)] = func(s scene.Scene) string { return string(painter.Paint(&s).Pix) }
	}
	for name, display := range displays {
		for scale := dotScale; scale <= largestScale; scale++ {
			for _, view := range []View{{}, {WholeCells: true}} {
				if _, hasScale := inGlyphs(t, display, view, meadow(t), scale); !hasScale {
					continue
				}
				drawings[fmt.Sprintf("%s at scale %d, whole cells %v", name, scale, view.WholeCells)] = func(s scene.Scene) string {
					text, _ := inGlyphs(t, display, view, s, scale)
					return text
				}
			}
		}
	}
	if len(drawings) < 45 {
		t.Fatalf("there are only %d ways to draw", len(drawings))
	}
	for way, draw := range drawings {
		seen := map[string]string{draw(meadow(t)): "floor"}
		for kind, put := range everyKind() {
			picture := meadow(t)
			put(&picture)
			drawn := draw(picture)
			// In so few pixels a thing is only its colour, which a key shares with its gates, and an arrow with the others.
			isOnlyColour := way == "pixels of 1" || way == "pixels of 2"
			if other, ok := seen[drawn]; ok && (!isOnlyColour || !areAkin(kind, other)) {
				t.Errorf("in %s, %s looks like %s", way, kind, other)
			}
			seen[drawn] = kind
		}
	}
}
