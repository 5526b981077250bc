package game_test

// The pilots are tested against chosen apples here, because only this
// package's tests can choose them.

import (
	"fmt"
	"slices"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
)

// freeCells returns the cells where the next apple could fall.
func freeCells(b *game.Board) (cells []game.Cell) {
	rows, cols := b.Size()
	for at := range rows * cols {
		if c := (game.Cell{Row: at/cols + 1, Col: at%cols + 1}); b.At(c) != game.Body {
			cells = append(cells, c)
		}
	}
	return cells
}

func nearest(b *game.Board, to game.Cell) game.Cell {
	distance := func(c game.Cell) int { return max(c.Row-to.Row, to.Row-c.Row) + max(c.Col-to.Col, to.Col-c.Col) }
	return slices.MinFunc(freeCells(b), func(x, y game.Cell) int { return distance(x) - distance(y) })
}

var adversaries = map[string]func(*game.Board) game.Cell{
	"by chance":       func(b *game.Board) game.Cell { return slices.Collect(b.Apples())[0] },
	"right ahead":     func(b *game.Board) game.Cell { return nearest(b, b.Head().Next(b.Heading())) },
	"behind the tail": func(b *game.Board) game.Cell { return nearest(b, b.Segment(b.Length()-1)) },
	"in a corner":     func(b *game.Board) game.Cell { _, cols := b.Size(); return nearest(b, game.Cell{Row: 1, Col: cols}) },
}

// eat runs a pilot to the next apple.
func eat(t *testing.T, g *game.Game, pilot game.Pilot) {
	t.Helper()
	rows, cols := g.Size()
	for length, limit := g.Length(), g.Second()+4*rows*cols; g.Length() == length; {
		if more := g.Run(pilot, 1); !more && g.Outcome() != game.Won || g.Second() > limit {
			t.Fatalf("%v at second %d on %s", g.Outcome(), g.Second(), picture(&g.Board))
		}
	}
}

// looksSafe applies the tests that suit the board.
func looksSafe(b *game.Board) bool {
	rows, cols := b.Size()
	return (rows*cols > 36 || liesOnLongestCycle(b)) && (rows%2 == 1 || cols%2 == 1 || switchesFormForests(b))
}

// checkEscape checks a body that has just eaten and is not safe: no apple may take the guarantee away.
func checkEscape(t *testing.T, g *game.Game, course *autopilot.Course) {
	t.Helper()
	if g.Rules().Apples > 1 {
		t.Fatalf("several apples could block both ways out of %s", picture(&g.Board))
	}
	for _, apple := range freeCells(&g.Board) {
		next := g.Clone()
		next.MoveApple(apple)
		pilot := course.NewPlanner(&next.Board)
		if eat(t, next, pilot); !pilot.Guaranteed() {
			t.Fatalf("an apple at %v ends the guarantee on %s", apple, picture(&g.Board))
		}
	}
}

func TestPlannerIsSafeOrCanEscapeAtEveryApple(t *testing.T) {
	sizes := [][2]int{{2, 2}, {2, 9}, {3, 3}, {3, 8}, {4, 4}, {5, 5}, {5, 6}, {7, 5}, {6, 6}, {9, 9}, {10, 10}, {8, 14}, {16, 16}}
	for name, choose := range adversaries {
		for i, size := range sizes {
			t.Run(fmt.Sprint(name, size), func(t *testing.T) {
				for seed := range 100/(size[0]*size[1]) + 1 {
					level := game.Level{Rows: size[0], Cols: size[1], Rules: game.Rules{TailChase: (i+seed)%3 == 2, Apples: 1 + (i+seed)%4/3}}
					level.Start = game.Cell{Row: seed%size[0] + 1, Col: seed*3%size[1] + 1}
					course, err := autopilot.Survey(level, nil)
					if err != nil {
						t.Fatal(err)
					}
					g := start(t, level, uint64(seed))
					g.MoveApple(choose(&g.Board))
					for pilot := course.NewPlanner(&g.Board); ; g.MoveApple(choose(&g.Board)) {
						if eat(t, g, pilot); g.Outcome() == game.Won {
							break
						}
						if (size[0]*size[1] <= 64 || g.Rules().Apples > 1) && !looksSafe(&g.Board) {
							checkEscape(t, g, course)
						}
					}
				}
			})
		}
	}
}

func TestPlannerSurvivesEveryAppleSequence(t *testing.T) {
	for _, size := range [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 5}, {3, 3}, {3, 4}, {4, 4}, {3, 5}} {
		// A new planner takes over at each apple, so its moves depend on the position alone.
		seen := map[string]bool{}
		var explore func(g *game.Game)
		explore = func(g *game.Game) {
			for _, apple := range freeCells(&g.Board) {
				next := g.Clone()
				next.MoveApple(apple)
				if position := fmt.Sprint(next.Length(), picture(&next.Board)); !seen[position] {
					seen[position] = true
					if eat(t, next, autopilot.NewPlanner(&next.Board)); next.Outcome() != game.Won {
						explore(next)
					}
				}
			}
		}
		explore(start(t, game.Level{Rows: size[0], Cols: size[1]}, 0))
		t.Logf("%v: %d positions", size, len(seen))
	}
}

func TestCycleEatsFromTheCellLeftOut(t *testing.T) {
	for _, chase := range []bool{false, true} {
		g := start(t, game.Level{Rows: 5, Cols: 7, Rules: game.Rules{TailChase: chase}}, 0)
		pilot, err := autopilot.NewCycle(&g.Board)
		if err != nil {
			t.Fatal(err)
		}
		for g.Outcome() != game.Won {
			g.MoveApple(adversaries["in a corner"](&g.Board))
			if eat(t, g, pilot); g.Outcome() != game.Won && !looksSafe(&g.Board) {
				t.Fatalf("no longest cycle runs along %s", picture(&g.Board))
			}
		}
	}
}

// liesOnLongestCycle searches by brute force, knowing nothing of lanes.
// On an odd board the tail may be the cell left out, where it is in nobody's way.
func liesOnLongestCycle(b *game.Board) bool {
	rows, cols := b.Size()
	return startLiesOnLongestCycle(b, b.Length()) || rows*cols%2 == 1 && startLiesOnLongestCycle(b, b.Length()-1)
}

func startLiesOnLongestCycle(b *game.Board, length int) bool {
	rows, cols := b.Size()
	tail, taken := b.Segment(length-1), map[game.Cell]bool{}
	open := func(c game.Cell) bool { return b.At(c) != game.Wall && b.At(c) != game.Body && !taken[c] }
	free := freeCells(b)
	var extend func(head game.Cell, left int) bool
	extend = func(head game.Cell, left int) bool {
		stranded := 0
		for _, c := range free {
			ways := 0
			for d := range game.Direction(4) {
				if n := c.Next(d); open(n) || n == head || n == tail {
					ways++
				}
			}
			if open(c) && ways < 2 {
				stranded++
			}
		}
		for d := game.Right; d <= game.Up && stranded <= rows*cols%2; d++ {
			next := head.Next(d)
			if left == 0 && next == tail {
				return true
			}
			if left > 0 && open(next) {
				if taken[next] = true; extend(next, left-1) {
					return true
				}
				taken[next] = false
			}
		}
		return false
	}
	return extend(b.Head(), rows*cols-rows*cols%2-length)
}

// switchesFormForests tests the whole body with union-find, where the planner
// tests each step against a record of its trail.
func switchesFormForests(b *game.Board) bool {
	type region struct {
		corner   bool
		row, col int
	}
	rows, cols := b.Size()
	block := func(c game.Cell) region { return region{false, (c.Row - 1) / 2, (c.Col - 1) / 2} }
	corner := func(c game.Cell) region {
		if c.Row == 1 || c.Col == 1 || c.Row == rows || c.Col == cols {
			return region{corner: true}
		}
		return region{true, c.Row / 2, c.Col / 2}
	}
	parent, joined := map[region]region{}, map[region]bool{}
	root := func(r region) region {
		for next, ok := parent[r]; ok; next, ok = parent[r] {
			r = next
		}
		return r
	}
	for i := b.Length() - 1; i > 0; i-- {
		from, to := b.Segment(i), b.Segment(i-1)
		d := game.Right
		for from.Next(d) != to {
			d++
		}
		// A switch lies between two blocks. A step round a block has the other on its left.
		x, y, beyond := block(from), block(to), to
		if x == y {
			x, y, beyond = corner(from), corner(to), from.Next(d.TurnLeft())
		}
		if b.At(beyond) == game.Wall {
			continue
		}
		between := region{x.corner, block(from).row + block(beyond).row, block(from).col + block(beyond).col}
		if joined[between] {
			continue
		}
		if joined[between] = true; root(x) == root(y) {
			return false
		}
		parent[root(x)] = root(y)
	}
	return true
}
