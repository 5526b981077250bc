package game_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
)

func init() { _ = flag.Set("rapid.seed", "1") } // -rapid.seed still overrides it

// TestAgainstAModel checks every move against the rules, applied to a plain slice.
func TestAgainstAModel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := game.Level{
			Rows: rapid.IntRange(2, 5).Draw(t, "rows"), Cols: rapid.IntRange(2, 5).Draw(t, "cols"),
			Rules: game.Rules{Wrap: rapid.Bool().Draw(t, "wrap"), TailChase: rapid.Bool().Draw(t, "chase"), Apples: rapid.IntRange(1, 9).Draw(t, "apples")},
		}
		level.Things = anyPortals(t, level.Rows, level.Cols)
		g, err := game.New(level, rapid.Uint64().Draw(t, "seed"))
		if err != nil && len(level.Things.Portals()) > 0 && strings.Contains(err.Error(), "no room") {
			return // the pads have shut the snake in
		}
		if err != nil {
			t.Fatal(err)
		}
		body := []game.Cell{g.Head()}
		for moves := 0; g.Outcome() == game.Playing && moves < 300; moves++ {
			d := game.Direction(rapid.IntRange(0, 3).Draw(t, "direction"))
			if rapid.IntRange(0, 9).Draw(t, "care") < 9 {
				for i := 0; i < 4 && !slices.Contains([]game.Content{game.Floor, game.Apple}, g.At(g.Neighbor(g.Head(), d))); i++ {
					d = d.TurnRight()
				}
			}
			twin := g.Clone()
			twin.Step(d)
			var want game.Outcome
			body, want = modelStep(level, &g.Board, body, d, twin.Head())
			if g.IsFatal(d) != want.Dead() {
				t.Fatalf("IsFatal(%v) is wrong on %s", d, picture(&g.Board))
			}
			g.Step(d)
			if g.Outcome() != want || picture(&g.Board) != picture(&twin.Board) {
				t.Fatalf("got %v, want %v; the board is %s and its clone %s", g.Outcome(), want, picture(&g.Board), picture(&twin.Board))
			}
			checkBoard(t, &g.Board, body)
		}
	})
}

// modelStep takes a random portal's landing as it comes, if that is free floor.
func modelStep(
	level game.Level, b *game.Board, body []game.Cell, d game.Direction, landing game.Cell,
) ([]game.Cell, game.Outcome) {
	if len(body) > 1 && d == b.Heading().Opposite() {
		d = b.Heading()
	}
	next, isRandom := modelMove(level, body[0], d)
	if isRandom && strings.Contains(picture(b), ".") {
		next = landing
		if b.At(landing) != game.Floor {
			return nil, game.Playing
		}
	}
	switch hit := slices.Index(body, next); {
	case b.At(next) == game.Wall, b.At(next) == game.Sealed, slices.Contains(level.Things.Obstacles(), next):
		return body, game.HitWall
	case hit >= 0 && hit < len(body)-1:
		return body, game.HitBody
	case hit >= 0 && !b.Rules().TailChase:
		return body, game.HitTail
	case b.At(next) != game.Apple:
		return slices.Insert(body[:len(body)-1], 0, next), game.Playing
	case len(body)+1 == b.Goal():
		return slices.Insert(body, 0, next), game.Won
	}
	return slices.Insert(body, 0, next), game.Playing
}

func checkBoard(t *rapid.T, b *game.Board, body []game.Cell) {
	for i, c := range body {
		if at, ok := b.SegmentAt(c); b.Length() != len(body) || b.Segment(i) != c || !ok || at != i {
			t.Fatalf("the board is %s; want the body %v", picture(b), body)
		}
	}
	rows, cols := b.Size()
	room := rows*cols - strings.Count(picture(b), "O") - strings.Count(picture(b), "-")
	apples := slices.Collect(b.Apples())
	if want := min(b.Rules().Apples, room-len(body)); len(apples) != want && b.Outcome() != game.Won {
		t.Fatalf("%d apples, want %d", len(apples), want)
	}
	for _, apple := range apples {
		if b.At(apple) != game.Apple {
			t.Fatalf("the apple at %v is not on the board %s", apple, picture(b))
		}
	}
}
