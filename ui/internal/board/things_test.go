package board

import (
	"fmt"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/picture"
)

// meadow is open floor, with a snake that is well away from the middle.
func meadow(t *testing.T) picture.Scene {
	return play(t, game.Level{Rows: 7, Cols: 9, Length: 2, Start: cell(1, 2), Judged: true}, "")
}

var middle = cell(5, 6)

func holding(content game.Content) func(*picture.Scene) {
	return func(s *picture.Scene) {
		rest := s.Content
		s.Content = func(at game.Cell) game.Content {
			if at == middle {
				return content
			}
			return rest(at)
		}
	}
}

func withEnd(content game.Content, end picture.End) func(*picture.Scene) {
	return func(s *picture.Scene) {
		holding(content)(s)
		s.Ends = map[game.Cell]picture.End{middle: end}
	}
}

var everyKind = map[string]func(*picture.Scene){
	"wall":   holding(game.Wall),
	"apple":  holding(game.Apple),
	"bonus":  func(s *picture.Scene) { s.Bonus = middle },
	"portal": withEnd(game.Pad, picture.End{Letter: 'A'}),
	"random": withEnd(game.Pad, picture.End{Letter: picture.RandomLetter}),
	"exit":   withEnd(game.Floor, picture.End{Letter: 'A', IsLanding: true}),
}

// inGlyphs returns all that is drawn of a scene at a scale, or false if the view has no such scale.
func inGlyphs(t *testing.T, d Display, view View, scene picture.Scene, scale int) (string, bool) {
	view.isASCII = d.ASCII
	area := areaFor(view, &scene, scale)
	c, screen := newScreen(t, d, area.W, area.H)
	view.Draw(c, &scene, area)
	c.Flush()
	cells, _, _ := screen.GetContents()
	return fmt.Sprint(cells), view.scale == scale
}

func TestNoThingLooksLikeFloorOrLikeAnother(t *testing.T) {
	drawings := map[string]func(picture.Scene) string{
		"an SVG": func(s picture.Scene) string { return string(picture.SVG(&s, picture.PaletteOf("garden", 256, false))) },
	}
	for _, size := range []int{1, 2, 4, 6, 7, 12, 40} {
		painter := picture.NewPainter(picture.PaletteOf("garden", 256, false), size)
		drawings[fmt.Sprint("pixels of ", size)] = func(s picture.Scene) string { return string(painter.Paint(&s).Pix) }
	}
	for name, display := range displays {
		for scale := dotScale; scale <= largestScale; scale++ {
			for _, view := range []View{{}, {WholeCells: true}} {
				if _, hasScale := inGlyphs(t, display, view, meadow(t), scale); !hasScale {
					continue
				}
				drawings[fmt.Sprintf("%s at scale %d, whole cells %v", name, scale, view.WholeCells)] = func(s picture.Scene) string {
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
		for kind, put := range everyKind {
			scene := meadow(t)
			put(&scene)
			drawn := draw(scene)
			if other, ok := seen[drawn]; ok {
				t.Errorf("in %s, %s looks like %s", way, kind, other)
			}
			seen[drawn] = kind
		}
	}
}
