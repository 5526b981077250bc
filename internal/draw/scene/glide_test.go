package scene

import (
	"math"
	"testing"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func TestAcrossACutOfLapsTheTailGrowsOutByDegrees(t *testing.T) {
	p, _ := timeline.Open(levels.Recording{Level: game.Level{Rows: 12, Cols: 12}, Seed: 1}, nil)
	pilot, _ := autopilot.NewCycle(p.Board())
	p.Write(timeline.Pilots{pilot}, math.MaxInt)
	p.SeekNow(0)
	reel := timeline.NewReel(300, p)
	for length := 1; !p.IsAtEnd(); reel.Step() {
		reel.Cue()
		s := At(p)
		if s.Snakes[0].Length() > length+3 {
			t.Fatalf("it grows from %d to %d", length, s.Snakes[0].Length())
		}
		length = s.Snakes[0].Length()
		for segment := range p.Board().Length() {
			at := p.Board().Segment(segment)
			if _, _, isSeen := s.SnakeAt(at); isSeen != (segment < length) || isSeen != (s.Content(at) == game.Body) {
				t.Fatalf("of %d segments in sight, number %d is on %v", length, segment, s.Content(at))
			}
		}
	}
}
