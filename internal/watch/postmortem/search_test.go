package postmortem

import (
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/endings"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// A staller heads for the apple, but only by moves that keep its tail in reach, and so ends up going round and round.
// It is stopped as a program would be.
type staller struct{ length, ate int }

func (s *staller) Steer(b *game.Board) (way game.Direction, goesOn bool) {
	if b.Length() != s.length {
		s.length, s.ate = b.Length(), b.Second()
	}
	rows, cols := b.Size()
	nearest := rows * cols
	for d := range game.Direction(4) {
		next := b.Neighbor(b.Head(), d)
		if b.Steered(d) != d || b.IsFatal(d) || !reachesTail(b, next) {
			continue
		}
		for apple := range b.Apples() {
			if distance := b.Distance(next, apple); distance < nearest {
				way, nearest = d, distance
			}
		}
	}
	return way, b.Second()-s.ate <= bots.MostHungryMoves(b)
}

func reachesTail(b *game.Board, from game.Cell) bool {
	tail := b.Segment(b.Length() - 1)
	seen := map[game.Cell]bool{from: true}
	for queue := []game.Cell{from}; len(queue) > 0; queue = queue[1:] {
		for d := range game.Direction(4) {
			next := b.Neighbor(queue[0], d)
			if next == tail && (queue[0] != from || b.At(from) != game.Apple) {
				return true
			}
			if !seen[next] && b.At(next) != game.Wall && b.At(next) != game.Body {
				seen[next] = true
				queue = append(queue, next)
			}
		}
	}
	return b.Length() < 3
}

type stall struct {
	recording levels.Recording
	level     survey.Level
	lastMeal  int
}

func stallOn(t testing.TB, drawn game.Level, seed uint64) stall {
	level, err := survey.Prepare(levels.Entry{Level: drawn}, false, nil)
	if err != nil {
		t.Fatal(err)
	}
	tape, err := timeline.Open(levels.Recording{Level: level.Played, Seed: seed}, nil)
	if err != nil {
		t.Fatal(err)
	}
	var pilot staller
	tape.Write(timeline.Pilots{&pilot}, 1<<20)
	recording, _ := tape.Recording()
	return stall{recording, level, pilot.ate}
}

// lastSure asks the planner about every position from the end back.
func (s stall) lastSure() int {
	second := s.recording.Seconds
	for second >= 0 && !pilots.PlannerFor(&gameAt(s.recording, second).Board, s.level).Guaranteed() {
		second--
	}
	return second
}

var withPillar = game.Level{
	Rows: 10, Cols: 10,
	Walls: []game.Cell{{Row: 5, Col: 5}, {Row: 5, Col: 6}, {Row: 6, Col: 5}, {Row: 6, Col: 6}},
}

func (s stall) postMortem(t testing.TB, e effort) endings.PostMortem {
	m, err := within(s.recording, s.level, e, always)
	if err != nil || m.LastSure == nil {
		t.Fatalf("got %+v, %v", m, err)
	}
	return m
}

func TestTheLastSureMoveIsFoundBehindALongStall(t *testing.T) {
	for _, level := range []game.Level{{Rows: 8, Cols: 8}, withPillar} {
		s := stallOn(t, level, 2)
		want := s.lastSure()
		if want > s.lastMeal {
			t.Fatalf("%d rows: the stall is not hopeless", level.Rows)
		}
		// There are too few tries for each move of the stall, but enough for each position in it.
		cells := level.Rows * level.Cols
		e := effortFor(cells)
		e.lastPositions = 2
		e.trySteps = stepsToTryACell * cells * (s.recording.Seconds - want) * 3 / 4
		m := s.postMortem(t, e)
		if *m.LastSure != want || !m.IsExact || m.StalledFrom != s.lastMeal+1 {
			t.Errorf("%d rows: got move %d in %+v, want %d, and a stall after %d", level.Rows, *m.LastSure, m, want, s.lastMeal)
		}
	}
}

func TestGlancesFindALateMoveButAreNeverExact(t *testing.T) {
	s := stallOn(t, withPillar, 2)
	m := s.postMortem(t, effort{glanceSteps: 1_000_000})
	if want := s.lastSure(); *m.LastSure != want || m.IsExact {
		t.Errorf("got move %d in %+v, want %d", *m.LastSure, m, want)
	}
}

func TestAFewTriesFindTheEndOfALongRun(t *testing.T) {
	const last, tries = 70_001, 20
	tape, err := timeline.Open(circling(100_000), nil)
	if err != nil {
		t.Fatal(err)
	}
	const price = 1_000_000 // beside which replaying is free
	isEarly := func(b *game.Board) (bool, int) { return b.Second() <= last, price }
	search := sureSearch{tape: tape, lastMeal: timeline.End, goesOn: always}
	s := search.newSieve(isEarly, noSecond, tape.Seconds(), tries*price)
	if isExact := s.run(); isExact || s.latest != last {
		t.Errorf("got move %d, exact %v", s.latest, isExact)
	}
}

// circling returns a game on 4x4 in which the snake goes round a square and never eats.
func circling(moves int) levels.Recording {
	level := game.Level{Rows: 4, Cols: 4, Start: game.Cell{Row: 1, Col: 1}, Things: game.Lay(game.Apple, game.Cell{Row: 4, Col: 4})}
	tape, _ := timeline.Open(levels.Recording{Level: level}, nil)
	tape.Write(timeline.Pilots{circler{}}, moves)
	recording, _ := tape.Recording()
	return recording
}

type circler struct{}

func (circler) Steer(b *game.Board) (game.Direction, bool) {
	return game.Direction(b.Second() % 4), true
}

func TestAStallIsMoreThanALapWithNoApple(t *testing.T) {
	for moves, want := range map[int]int{16: 0, 17: 1} {
		m, err := Of(circling(moves), survey.Level{}, always)
		if err != nil || m.StalledFrom != want {
			t.Errorf("%d moves: got %+v, %v", moves, m, err)
		}
	}
}

func TestAPostMortemThatIsCalledOffClaimsNothing(t *testing.T) {
	m, err := Of(circling(17), survey.Level{}, func() bool { return false })
	if err != nil || m.LastSure != nil || m.IsExact {
		t.Errorf("got %+v, %v", m, err)
	}
}

func BenchmarkPostMortemOfAStall(b *testing.B) {
	s := stallOn(b, withPillar, 2)
	for b.Loop() {
		s.postMortem(b, effortFor(withPillar.Rows*withPillar.Cols))
	}
}
