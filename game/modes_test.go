package game_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// meals returns where a pilot eats its first apples.
func meals(g *game.Game, pilot game.Pilot, count int) (cells []game.Cell) {
	for length := g.Length(); len(cells) < count && g.Run(pilot, 1); length = g.Length() {
		if g.Length() > length {
			cells = append(cells, g.Head())
		}
	}
	return cells
}

func TestDealtApplesDoNotDependOnThePath(t *testing.T) {
	level := game.Level{Rows: 18, Cols: 30, Start: game.Cell{Row: 9, Col: 9}, Length: 3, Rules: game.Rules{Dealt: true}}
	one, other := start(t, level, 7), start(t, level, 7)
	cycle, err := autopilot.NewCycle(&one.Board)
	if err != nil {
		t.Fatal(err)
	}
	got := meals(one, cycle, 6)
	// Recordings rely on these, so they must never be edited.
	if !slices.Equal(got, meals(other, autopilot.NewPlanner(&other.Board), 6)) || fmt.Sprint(got) != "[(12,9) (12,7) (12,18) (3,10) (8,14) (9,11)]" {
		t.Errorf("the apples were %v", got)
	}
}

func TestRisingWallsKeepTheirDistance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := game.Level{Rows: rapid.IntRange(6, 12).Draw(t, "rows"), Cols: 10, Rules: game.Rules{Dealt: true, RisingWalls: true}}
		g, _ := game.New(level, rapid.Uint64().Draw(t, "seed"))
		var walls []game.Cell
		for pilot := autopilot.NewPlanner(&g.Board); g.Run(pilot, 1) && g.Length() < 30; {
			for _, c := range freeCells(&g.Board) {
				checkWall(t, g, c, walls)
				if g.At(c) == game.Wall && !slices.Contains(walls, c) {
					walls = append(walls, c)
				}
			}
			if g.Goal() > level.Rows*level.Cols-len(walls) {
				t.Fatalf("the goal is %d, with %d walls", g.Goal(), len(walls))
			}
			if len(walls) > (g.Length()-1)/2 || g.Length() == 3 && len(walls) != 1 || pilot.Guaranteed() {
				t.Fatalf("%d walls at length %d, or a guarantee", len(walls), g.Length())
			}
		}
	})
}

func checkWall(t *rapid.T, g *game.Game, c game.Cell, known []game.Cell) {
	apart := func(a, b game.Cell) (int, int) { return max(a.Row-b.Row, b.Row-a.Row), max(a.Col-b.Col, b.Col-a.Col) }
	ways := 0
	for d := range game.Direction(4) {
		if g.At(c.Next(d)) != game.Wall {
			ways++
		}
	}
	if g.At(c) != game.Wall && ways < 2 {
		t.Fatalf("%v is a dead end", c)
	}
	if g.At(c) != game.Wall || slices.Contains(known, c) {
		return
	}
	touches := func(wall game.Cell) bool { rows, cols := apart(c, wall); return max(rows, cols) < 2 }
	if rows, cols := apart(c, g.Head()); rows+cols < 4 || slices.ContainsFunc(known, touches) {
		t.Fatalf("a wall has risen at %v, with the head at %v and others at %v", c, g.Head(), known)
	}
}

func TestALongerSnakeNeedsRoomBehindIt(t *testing.T) {
	level := game.Level{Rows: 4, Cols: 4, Start: game.Cell{Row: 3, Col: 2}, Heading: game.Down, Length: 3}
	if g := start(t, level, 0); g.Length() != 3 || g.Segment(2) != (game.Cell{Row: 1, Col: 2}) {
		t.Errorf("the snake is %s", picture(&g.Board))
	}
	level.Heading = game.Right
	if _, err := game.New(level, 0); err == nil {
		t.Error("its tail is off the board")
	}
}
