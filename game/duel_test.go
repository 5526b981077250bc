package game_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/snake/snake/game"
)

// drawnDuel reads rows in which A and B are heads, a and b straight bodies, and * apples.
func drawnDuel(t *testing.T, picture string, rules game.Rules) *game.Duel {
	rows := strings.Fields(picture)
	level := game.Level{Rows: len(rows), Cols: len(rows[0]), Length: 1 + strings.Count(picture, "a"), Rules: rules, Judged: true}
	cells := map[rune][]game.Cell{}
	for i, glyph := range strings.Join(rows, "") {
		cells[glyph] = append(cells[glyph], game.Cell{Row: i/level.Cols + 1, Col: i%level.Cols + 1})
	}
	heading := func(head, body rune) (d game.Direction) {
		for !slices.Contains(cells[body], cells[head][0].Next(d.Opposite())) {
			d++
		}
		return d
	}
	level.Start, level.Heading, level.RivalStart, level.RivalHeading = cells['A'][0], heading('A', 'a'), cells['B'][0], heading('B', 'b')
	level.Things, level.Walls = game.Lay(game.Apple, cells['*']...), cells['#']
	d, err := game.NewDuel(level, 0)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestMeetings(t *testing.T) {
	chase := game.Rules{TailChase: true}
	for _, test := range []struct {
		name, board, movesA, movesB string
		rules                       game.Rules
		want                        string // both outcomes, and the winner
	}{
		{"head to head", "aA.Bb", "R", "L", game.Rules{}, "rival rival -"},
		{"head to head, one longer", "aA*..Bb", "RR", "LL", game.Rules{}, "rival rival A"},
		{"swapping cells", "aABb", "R", "L", chase, "rival rival -"},
		{"one apple", "aA*Bb", "R", "L", game.Rules{}, "rival rival -"},
		{"a body", "aaA. .bbB", "D", "U", game.Rules{}, "rival playing B"},
		{"a tail", "aAbB.", "R", "R", game.Rules{}, "rival playing B"},
		{"a tail that moves first", "aAbB.", "R", "R", chase, "playing playing -"},
		{"a tail that stays for an apple", "aAbB*", "R", "R", chase, "rival playing B"},
		{"two tails", "aA Bb", "D", "U", chase, "playing playing -"},
		{"both at walls", "aA.# bB*#", "RR", "RR", game.Rules{}, "wall wall B"},
		{"the longer at a wall", "aA*# bB..", "RR", "RR", game.Rules{}, "wall playing B"},
		{"its own tail", "aaaA ....  bbbB .... ....", "DLU", "DDL", game.Rules{}, "tail playing B"},
		{"a reverse goes straight on", "aA. bB.", "L", "L", game.Rules{}, "playing playing -"},
		{"across a join", "Aa.bB.", "L", "R", game.Rules{Wrap: true}, "rival rival -"},
		{"time is up", "aA*. bB..", strings.Repeat("R", 40), strings.Repeat("R", 40), game.Rules{Wrap: true}, "playing playing A"},
	} {
		d := drawnDuel(t, test.board, test.rules)
		for i := range test.movesA {
			d.Step([2]game.Direction{game.Direction(strings.IndexByte("RDLU", test.movesA[i])), game.Direction(strings.IndexByte("RDLU", test.movesB[i]))})
		}
		got, winner := d.Board(0).Outcome().String()+" "+d.Board(1).Outcome().String(), " -"
		if seat, ok := d.Winner(); ok {
			winner = [...]string{" A", " B"}[seat]
		}
		if got+winner != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got+winner, test.want)
		}
	}
}

func bodyOf(b *game.Board) (cells []game.Cell) {
	for i := range b.Length() {
		cells = append(cells, b.Segment(i))
	}
	return cells
}

func TestSwappingTheSeatsMirrorsADuel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		level := game.Level{
			Rows: rapid.IntRange(3, 5).Draw(t, "rows"), Cols: 5, Length: 3, Start: game.Cell{Row: 1, Col: 3}, Bare: []game.Cell{{Row: 2, Col: 1}},
			RivalStart: game.Cell{Row: 3, Col: 3}, RivalHeading: game.Left,
			Rules: game.Rules{Apples: 3, Wrap: rapid.Bool().Draw(t, "wrap"), TailChase: rapid.Bool().Draw(t, "chase"), Dealt: rapid.Bool().Draw(t, "dealt")},
		}
		seed := rapid.Uint64().Draw(t, "seed")
		d, _ := game.NewDuel(level, seed)
		level.Start, level.Heading, level.RivalStart, level.RivalHeading = level.RivalStart, level.RivalHeading, level.Start, level.Heading
		swapped, _ := game.NewDuel(level, seed)
		for !d.Over() {
			var ways [2]game.Direction
			for seat := range ways {
				b := d.Board(seat)
				ways[seat] = game.Direction(rapid.IntRange(0, 3).Draw(t, "way"))
				for try := 0; try < 3 && slices.Contains([]game.Content{game.Wall, game.Body}, b.At(b.Neighbor(b.Head(), ways[seat]))); try++ {
					ways[seat] = ways[seat].TurnRight()
				}
			}
			d.Step(ways)
			swapped = swapped.Clone()
			swapped.Step([2]game.Direction{ways[1], ways[0]})
			for seat := range ways {
				a, b := d.Board(seat), swapped.Board(1-seat)
				if !slices.Equal(bodyOf(a), bodyOf(b)) || a.Outcome() != b.Outcome() || !slices.Equal(slices.Collect(a.Apples()), slices.Collect(b.Apples())) {
					t.Fatalf("seat %d has %v, and swapped %v", seat, bodyOf(a), bodyOf(b))
				}
				for i, c := range bodyOf(a) {
					own, isOwn := a.SegmentAt(c)
					if _, isOther := a.Rival().SegmentAt(c); own != i || !isOwn || isOther {
						t.Fatalf("segment %d of seat %d is not its own alone", i, seat)
					}
				}
			}
		}
		winner, ok := d.Winner()
		if other, otherOK := swapped.Winner(); ok != otherOK || ok && winner == other {
			t.Fatal("the same seat wins both")
		}
	})
}
