package timeline_test

import (
	"slices"
	"testing"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func TestSwallowsTravelDownTheBody(t *testing.T) {
	apples := []game.Cell{{Row: 1, Col: 3}, {Row: 1, Col: 6}}
	level := game.Level{Rows: 2, Cols: 9, Things: game.Lay(game.Apple, apples...), Judged: true}
	p, err := timeline.Open(levels.Recording{Level: level, Seconds: 6}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range [][]int{nil, {0}, {1}, {2}, {3, 0}, {4, 1}} {
		p.Advance(1)
		if got := p.Swallows(0); !slices.Equal(got, want) {
			t.Errorf("second %d: got %v, want %v", p.Second(), got, want)
		}
	}
	p.SeekNow(1)
	if got := p.Swallows(0); got != nil {
		t.Errorf("before any meal: got %v", got)
	}
}
