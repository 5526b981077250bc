package board

import (
	"fmt"
	"strings"
	"testing"

	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
)

// forEachArt runs a test at each scale of pixel art, with a function that draws a scene and returns its characters.
func forEachArt(t *testing.T, test func(t *testing.T, v *View, draw drawer)) {
	for scale := glyphScale; scale <= largestScale; scale++ {
		t.Run(fmt.Sprint("scale ", scale), func(t *testing.T) {
			c, _ := newScreen(t, rich, 90, 45)
			view := View{scale: scale}
			test(t, &view, func(s scene.Scene) string {
				c.Begin()
				return text(c, view.Draw(c, &s, areaFor(view, &s, scale)))
			})
		})
	}
}

// count returns how many pixels have a mark.
func (v *View) count(m mark) (n int) {
	for _, p := range v.pixels.pixels {
		if p.mark == m {
			n++
		}
	}
	return n
}

// straightSnake is seven cells long, in the middle of a board of nine by nine.
func straightSnake(t *testing.T, heading game.Direction) scene.Scene {
	head := cell(5, 5).Next(heading).Next(heading).Next(heading)
	return play(t, game.Level{Rows: 9, Cols: 9, Start: head, Heading: heading, Length: 7, Judged: true}, "")
}

func TestCoilsNeverTouch(t *testing.T) {
	g, err := game.New(game.Level{Rows: 8, Cols: 8}, 1)
	if err != nil {
		t.Fatal(err)
	}
	g.Run(autopilot.NewPlanner(&g.Board), 300)
	picture := scene.Of(&g.Board)
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		draw(picture)
		for segment := 1; segment < g.Length()-1; segment++ {
			at := g.Segment(segment)
			middle := v.corner(at).plus(v.side()/2, v.side()/2)
			for d := range game.Direction(4) {
				hasGap := false
				for distance := range v.scale {
					hasGap = hasGap || v.pixels.at(middle.moved(d, distance)).mark != bodyMark
				}
				isJoined := picture.BodySides(g, segment).Has(d)
				if hasGap == isJoined && at.Next(d) != g.Head() && at.Next(d) != picture.Snakes[0].Tail() {
					t.Errorf("at %v, to the side %v: joined %v, gap %v", at, d, isJoined, hasGap)
				}
			}
		}
	})
}

func TestABodyIsTheSameOnBothSidesOfItsSpine(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for heading := range game.Direction(4) {
			draw(straightSnake(t, heading))
			width := 9*v.scale + v.margin(v.scale)
			for i := range width * width {
				at := point{i % width, i / width}
				mirrored := point{width - 1 - at.x, at.y}
				if isAcross(heading) {
					mirrored = point{at.x, width - 1 - at.y}
				}
				if v.pixels.at(at).mark == bodyMark && v.pixels.isFloor(mirrored) {
					t.Fatalf("heading %v, there is body at %v and floor at %v", heading, at, mirrored)
				}
			}
		}
	})
}

func TestEveryHeadHasTwoEyes(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for at := range 9 * 4 { // in corners and along walls, and in rows that start in either half of a character
			picture := openFloor(3, 3, cell(1+at%3, 1+at/3%3))
			picture.Snakes[0].Heading = game.Direction(at / 9)
			frame := draw(*picture)
			eyes := strings.Count(frame, "•")
			if v.girth() > slimGirth {
				eyes = v.patches(tcell.PaletteColor(richFeatures.pupil))
			}
			if eyes != 2 {
				t.Errorf("%v has %d:\n%s", picture.Snakes[0], eyes, frame)
			}
		}
	})
}

func TestAGhostHasEyesThatNeverCutASnake(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for heading := range game.Direction(4) {
			for col, want := range map[int]int{2: 4, 4: 2, 5: 2} { // apart, beside it, and under it
				picture := straightSnake(t, game.Down)
				level := game.Level{Rows: 9, Cols: 9, Start: cell(4, col), Heading: heading, Length: 2, Judged: true}
				picture.Ghost = play(t, level, "").Snakes[0].Body
				frame := draw(picture)
				eyes := strings.Count(frame, "•") + v.patches(tcell.PaletteColor(richFeatures.pupil))
				if eyes != want {
					t.Errorf("there are %d eyes, and not %d:\n%s", eyes, want, frame)
				}
			}
		}
	})
}

// patches counts the rectangles of a colour, by their top left corners.
func (v *View) patches(colour tcell.Color) (n int) {
	has := func(at point) bool { return v.pixels.at(at).colour == colour }
	for y := range 2*v.inside.H + 1 {
		for x := range v.inside.W {
			if has(point{x, y}) && !has(point{x - 1, y}) && !has(point{x, y - 1}) {
				n++
			}
		}
	}
	return n
}

func TestBothSnakesHaveTheSameWeight(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		picture := straightSnake(t, game.Right)
		lone := scene.Start(cell(1, 1), game.Right)
		weights := map[int]bool{}
		for _, snakes := range [][]scene.Snake{{picture.Snakes[0], lone}, {lone, picture.Snakes[0]}} {
			picture.Snakes = snakes
			draw(picture)
			weights[v.count(bodyMark)+v.count(rivalMark)] = true
		}
		if len(weights) != 1 || weights[0] {
			t.Errorf("the bodies have %v pixels", weights)
		}
	})
}

func TestAnAppleCoversNoWallAndNoOtherApple(t *testing.T) {
	level := game.Level{Rows: 7, Cols: 7, Start: cell(7, 7), Judged: true}
	level.Walls = []game.Cell{cell(1, 2), cell(2, 1), cell(2, 3), cell(5, 4)}
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		draw(play(t, level, ""))
		walls := v.count(wallMark)
		withApples := level
		withApples.Things = game.Lay(game.Apple, cell(2, 2), cell(4, 4), cell(4, 1), cell(4, 2))
		frame := draw(play(t, withApples, ""))
		if v.count(wallMark) != walls {
			t.Errorf("a wall is hidden:\n%s", frame)
		}
		between := v.pixels.at(v.corner(cell(4, 2)).plus(0, v.side()/2))
		if between.mark == shapeMark && (between.blank == 0 || v.scale == glyphScale) {
			t.Errorf("two apples are one:\n%s", frame)
		}
	})
}

func TestNothingSticksThroughAWall(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for heading := range game.Direction(4) {
			picture := openFloor(1, 1, cell(1, 1))
			picture.Snakes[0].Heading = heading
			picture.Effect = scene.Gulp
			picture.Progress = 0.3
			frame := draw(*picture)
			for y := -2; y < 2*v.inside.H+2; y++ {
				for x := -1; x <= v.inside.W; x++ {
					isInside := min(x, y) >= 0 && max(x, y) < v.side()
					if m := v.pixels.at(point{x, y}).mark; !isInside && m != wallMark && m != noMark {
						t.Fatalf("heading %v, something is at %d,%d:\n%s", heading, x, y, frame)
					}
				}
			}
		}
	})
}

// strictBody refuses a segment that it does not have, which a board would answer with an old one.
type strictBody struct {
	scene.Body
	t *testing.T
}

func (b strictBody) Segment(behindHead int) game.Cell {
	if behindHead >= b.Length() {
		b.t.Fatalf("segment %d of %d was asked for", behindHead, b.Length())
	}
	return b.Body.Segment(behindHead)
}

func TestAShortSnakeSlidesWithinItsLength(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for i := range 3 * 2 * v.scale {
			level := game.Level{Rows: 2, Cols: 6, Start: cell(1, 3), Length: 1 + i%3, Judged: true}
			picture := play(t, level, "RR"[i/3%2:])
			picture.Snakes[0].Body = strictBody{picture.Snakes[0].Body, t}
			picture.Lag = float64(1+i/6) / float64(v.scale)
			draw(picture)
		}
	})
}

func TestAnOrchardOfSmallApplesIsDots(t *testing.T) {
	c, _ := newScreen(t, rich, 20, 10)
	picture := openFloor(6, 6, cell(1, 1))
	picture.Content = func(at game.Cell) game.Content {
		if at.Row > 2 {
			return game.Apple
		}
		return game.Floor
	}
	var view View
	frame := text(c, view.Draw(c, picture, areaFor(view, picture, glyphScale)))
	if strings.Count(frame, "●") != 24 {
		t.Errorf("there are not 24:\n%s", frame)
	}
}

func TestNothingCutsASnakeThatPassesAnApple(t *testing.T) {
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		for heading := range game.Direction(4) {
			picture := straightSnake(t, heading)
			content := picture.Content
			picture.Content = func(at game.Cell) game.Content {
				if at == cell(5, 5).Next(heading.TurnLeft()) || at == cell(5, 5).Next(heading.TurnRight()) {
					return game.Apple
				}
				return content(at)
			}
			frame := draw(picture)
			for i := range v.inside.W * v.inside.H {
				upper, lower := v.pixels.under(point{v.inside.X + i%v.inside.W, v.inside.Y + i/v.inside.W})
				hasBody := upper.mark == bodyMark || lower.mark == bodyMark
				if hasBody && (upper.glyph != 0 || lower.glyph != 0) {
					t.Fatalf("heading %v, a character hides the body:\n%s", heading, frame)
				}
			}
		}
	})
}

func TestWallsThatTouchByACornerAreJoined(t *testing.T) {
	level := game.Level{Rows: 4, Cols: 5, Start: cell(4, 1), Judged: true}
	level.Walls = []game.Cell{cell(2, 2), cell(3, 3), cell(2, 4)}
	picture := play(t, level, "")
	forEachArt(t, func(t *testing.T, v *View, draw drawer) {
		frame := draw(picture)
		for _, way := range []struct{ from, step int }{{2, 1}, {4, -1}} {
			middle := v.corner(cell(2, way.from)).plus((v.side()-max(way.step, 0))/2, (v.side()-1)/2)
			for i := range v.scale {
				if v.pixels.at(middle.plus(i*way.step, i)).mark != wallMark {
					t.Fatalf("there is a hole after column %d:\n%s", way.from, frame)
				}
			}
		}
	})
}

func TestNoFullBlockLeavesASeam(t *testing.T) {
	c, _ := newScreen(t, rich, 90, 45)
	picture := duel(t, yard())
	picture.Snakes[0] = play(t, yard(), "DD").Snakes[0]
	for scale := dotScale; scale <= largestScale; scale++ {
		var view View
		c.Begin()
		frame := view.Draw(c, &picture, areaFor(view, &picture, scale))
		for i := range frame.W * frame.H {
			glyph, _, style, _ := c.GetContent(frame.X+i%frame.W, frame.Y+i/frame.W)
			ink, paper, _ := style.Decompose()
			if glyph == '█' && ink != paper {
				t.Errorf("at scale %d a block of %v is on %v", scale, ink, paper)
			}
		}
	}
}
