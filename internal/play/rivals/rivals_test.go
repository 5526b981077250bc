package rivals

import (
	"flag"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/snake/snake/game"
)

var (
	rounds    = flag.Int("rounds", 0, "play that many of each pairing, and report them")
	firstSeed = flag.Int("first-seed", 1, "of those rounds")
)

func openDuel(t testing.TB, rows, cols, seed int, rules game.Rules) *game.Duel {
	rules.Apples, rules.Dealt = 3, true
	d, err := game.NewDuel(game.Level{
		Rows: rows, Cols: cols, Length: 3, Start: game.Cell{Row: rows/4 + 1, Col: 4},
		RivalStart: game.Cell{Row: rows - rows/4, Col: cols - 3}, RivalHeading: game.Left, Rules: rules,
	}, uint64(seed))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func playOut(d *game.Duel, first, second game.Pilot) {
	for !d.Over() {
		a, _ := first.Steer(d.Board(0))
		b, _ := second.Steer(d.Board(1))
		d.Step([2]game.Direction{a, b})
	}
}

func TestEachRivalBeatsTheOneBelow(t *testing.T) {
	named := func(name Name) func() game.Pilot { return func() game.Pilot { return New(name) } }
	yardstick := func(turns int) func() game.Pilot {
		return func() game.Pilot { return &plain{turns: turns} }
	}
	for _, pairing := range []struct {
		name          string
		better, worse func() game.Pilot
		usualRounds   int
	}{
		{"normal against easy", named("normal"), named("easy"), 60},
		{"hard against normal", named("hard"), named("normal"), 4},
		{"hard against two turns of alpha-beta", named("hard"), yardstick(2), 0},
		{"hard against five turns", named("hard"), yardstick(5), 0},
	} {
		count := max(*rounds, pairing.usualRounds)
		if count == 0 || testing.Short() && count < 10 {
			continue
		}
		results := make([]int, count) // the seat that won, or 2
		var group sync.WaitGroup
		for i := range results {
			group.Go(func() {
				d := openDuel(t, 11, 11, *firstSeed+i, game.Rules{})
				playOut(d, pairing.better(), pairing.worse())
				if seat, ok := d.Winner(); ok {
					results[i] = seat
				} else {
					results[i] = 2
				}
			})
		}
		group.Wait()
		var tally [3]int
		for _, result := range results {
			tally[result]++
		}
		if t.Logf("%s: %d won, %d lost, %d drawn", pairing.name, tally[0], tally[1], tally[2]); tally[0] <= tally[1] || pairing.usualRounds > 0 && tally[0] < 3*tally[1] {
			t.Errorf("%s is too close", pairing.name)
		}
	}
}

// The field is a second simulation of the rules, so it is held against the engine.
func TestAFieldKnowsWhatIsFatal(t *testing.T) {
	for seed := range 40 {
		rules := game.Rules{Wrap: seed%2 == 0, TailChase: seed%4 < 2}
		d, pilot := openDuel(t, 5, 8, seed, rules), New("normal")
		for f := newField(d.Board(0)); !d.Over(); {
			b := d.Board(0)
			f.load(b)
			ways, count := f.ways(me)
			for _, way := range [...]game.Direction{b.Heading(), b.Heading().TurnLeft(), b.Heading().TurnRight()} {
				to := b.Neighbor(b.Head(), way)
				isTail := to == b.Segment(b.Length()-1) || to == b.Rival().Segment(b.Rival().Length()-1)
				if isSafe := b.At(to) != game.Wall && (b.At(to) != game.Body || isTail && rules.TailChase); isSafe != slices.Contains(ways[:count], way) {
					t.Fatalf("seed %d, second %d: the field is wrong about going %v", seed, b.Second(), way)
				}
			}
			first, _ := pilot.Steer(b)
			second, _ := pilot.Steer(d.Board(1))
			d.Step([2]game.Direction{first, second})
		}
	}
}

func TestHardFillsItsOwnSpace(t *testing.T) {
	// Every cell of its yard holds an apple, so its tail never makes room.
	level := game.Level{Rows: 7, Cols: 40, Length: 3, Start: game.Cell{Row: 1, Col: 3}, RivalStart: game.Cell{Row: 1, Col: 9}, Judged: true}
	for row := 1; row <= 7; row++ {
		for col := 1; col <= 6; col++ {
			level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: game.Cell{Row: row, Col: col}})
		}
		if row > 1 {
			level.Walls = append(level.Walls, game.Cell{Row: row, Col: 7})
		}
	}
	d, err := game.NewDuel(level, 0)
	if err != nil {
		t.Fatal(err)
	}
	f := newField(d.Board(0))
	f.next[f.cell(game.Cell{Row: 1, Col: 6})][game.Right] = 0 // the gate, which a level needs, is shut
	for other := New("normal"); !d.Over(); {
		f.load(d.Board(0))
		way, _ := other.Steer(d.Board(1))
		d.Step([2]game.Direction{hard(f), way})
	}
	if b := d.Board(0); b.Length() < 7*6-1 {
		t.Errorf("it ends at length %d, in a yard of 42 cells", b.Length())
	}
}

func BenchmarkHardMove(b *testing.B) {
	seed, slowest := 0, time.Duration(0)
	d, hard, other := openDuel(b, 18, 30, seed, game.Rules{}), New("hard"), New("normal")
	for b.Loop() {
		start := time.Now()
		first, _ := hard.Steer(d.Board(0))
		slowest = max(slowest, time.Since(start))
		second, _ := other.Steer(d.Board(1))
		if d.Step([2]game.Direction{first, second}); d.Over() {
			seed++
			d = openDuel(b, 18, 30, seed, game.Rules{})
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
}
