package levels_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

var everyDay = flag.Bool("every-day", false, "prove every daily puzzle, and not only a sample")

const (
	dailyPuzzles = 53 * 7
	lessons      = 2 // the puzzles that open a chapter, which need no foresight
)

// dailyAfter returns the puzzle of some days after Monday 4 January 2027.
func dailyAfter(days int) levels.Entry { return levels.DailyPuzzle(2027, time.January, 4+days) }

func TestTheCollectionsPuzzlesAreSound(t *testing.T) {
	for _, chapter := range levels.Chapters() {
		for i, puzzle := range chapter.Puzzles {
			t.Run(puzzle.File, func(t *testing.T) { prove(t, puzzle, i < lessons) })
		}
	}
}

func TestTheDailyPuzzlesAreSound(t *testing.T) {
	for day := range dailyPuzzles {
		if *everyDay || day%27 == 0 { // two of each weekday
			t.Run(fmt.Sprint(day), func(t *testing.T) { prove(t, dailyAfter(day), false) })
		}
	}
}

func prove(t *testing.T, puzzle levels.Entry, isLesson bool) {
	if par := parOf(t, puzzle.Level); par != puzzle.Par || par == 0 {
		t.Fatalf("its par is given as %d, and is %d", puzzle.Par, par)
	}
	for i, thing := range puzzle.Level.Things {
		without := puzzle.Level
		without.Things = slices.Delete(slices.Clone(without.Things), i, i+1)
		if len(without.Things.CellsOf(game.Apple)) > 0 && parOf(t, without) == puzzle.Par {
			t.Errorf("the %v at %v is not needed", thing.Kind, thing.At)
		}
	}
	if g, _ := game.New(puzzle.Level, 0); !isLesson && greedWins(g) {
		t.Error("heading for the nearest apple wins")
	}
}

// parOf is 0 if there is no win.
func parOf(t *testing.T, level game.Level) int {
	g, err := game.New(level, 0)
	if err != nil {
		return 0 // an apple is walled off
	}
	solution := autopilot.Solve(&g.Board, nil)
	if solution.Verdict == autopilot.NotProved {
		t.Fatal("there are too many positions")
	}
	return len(solution.Moves)
}

// greedWins holds if a player who always takes a shortest way to an apple can win, with luck in every tie.
func greedWins(g *game.Game) bool {
	return g.Outcome() == game.Won || slices.ContainsFunc(nearestMeals(g), greedWins)
}

// nearestMeals returns every position in which one more apple has been eaten as soon as can be.
func nearestMeals(start *game.Game) (meals []*game.Game) {
	seen := map[string]bool{}
	for layer := []*game.Game{start}; len(layer) > 0 && meals == nil; {
		var following []*game.Game
		for _, g := range layer {
			for d := range game.Direction(4) {
				next := g.Clone()
				next.Step(d)
				position := positionOf(next)
				switch {
				case next.Outcome().Dead(), seen[position]:
					continue
				case next.Length() > start.Length():
					meals = append(meals, next)
				default:
					following = append(following, next)
				}
				seen[position] = true
			}
		}
		layer = following
	}
	return meals
}

func positionOf(g *game.Game) string {
	text := []byte{byte(g.Heading())}
	for i := range g.Length() {
		text = append(text, byte(g.Segment(i).Row), byte(g.Segment(i).Col))
	}
	rows, cols := g.Size()
	for i := range rows * cols {
		text = append(text, byte(g.At(game.Cell{Row: i/cols + 1, Col: i%cols + 1})))
	}
	return string(text)
}

func TestChaptersAreSmallBoardsInRisingOrder(t *testing.T) {
	count := 0
	for _, chapter := range levels.Chapters() {
		if !slices.IsSortedFunc(chapter.Puzzles, func(a, b levels.Entry) int { return a.Par - b.Par }) {
			t.Errorf("the pars of %s do not rise", chapter.Name)
		}
		for _, puzzle := range chapter.Puzzles {
			if puzzle.Level.Rows > 7 || puzzle.Level.Cols > 11 {
				t.Errorf("%s is too large for a large scale at 80x24", puzzle.File)
			}
			count++
		}
	}
	if count < 40 {
		t.Errorf("there are only %d puzzles", count)
	}
}

func TestBuiltInLevelsShareNoNames(t *testing.T) {
	taken := map[string]bool{}
	for _, entry := range levels.Builtin() {
		if taken[entry.File] || taken[entry.Level.Name] {
			t.Errorf("%s or %q is taken", entry.File, entry.Level.Name)
		}
		taken[entry.File], taken[entry.Level.Name] = true, true
	}
}

func TestTheDailyPuzzlesAreFixed(t *testing.T) {
	digest := sha256.New()
	for day := range dailyPuzzles {
		puzzle := dailyAfter(day)
		fmt.Fprintln(digest, puzzle.Par, levels.Code(puzzle))
	}
	if got := fmt.Sprintf("%.8x", digest.Sum(nil)); got != "be8d8fa94cd3745a" {
		t.Errorf("the digest is %s; a day's puzzle must never change", got)
	}
}

func TestEachDayHasANewPuzzleLongerThanTheLastUntilSunday(t *testing.T) {
	seen := map[string]bool{}
	for day := range dailyPuzzles {
		puzzle := dailyAfter(day)
		if seen[levels.Code(puzzle)] {
			t.Errorf("day %d repeats a puzzle", day)
		}
		seen[levels.Code(puzzle)] = true
		if day%7 != 0 && puzzle.Par <= dailyAfter(day-1).Par {
			t.Errorf("day %d is no longer than the day before", day)
		}
	}
}

func TestEveryDateHasThePuzzleOfItsWeekday(t *testing.T) {
	for _, year := range []int{1, 1969, 2026, 2028, 9999} {
		weekday := time.Date(year, time.March, 1, 0, 0, 0, 0, time.UTC).Weekday()
		usual := dailyAfter(int(weekday+6) % 7).Par
		if par := levels.DailyPuzzle(year, time.March, 1).Par; par < usual-2 || par > usual+2 {
			t.Errorf("a %v in %d has par %d; expected about %d", weekday, year, par, usual)
		}
	}
}
