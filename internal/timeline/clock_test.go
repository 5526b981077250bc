package timeline

import (
	"testing"
	"time"
)

func TestTheClockNeitherDriftsNorBursts(t *testing.T) {
	start := time.Unix(1, 0)
	for _, speed := range []int{8, 60, 5000} {
		c, moves, now := Clock{Speed: speed}, 0, start
		for c.Start(start); now.Sub(start) < 100*time.Second; {
			now = c.next.Add(7 * time.Millisecond) // every wake-up is late
			moves += c.due(now)
		}
		if want := 100 * speed; moves < want || moves > want+1+speed/60 {
			t.Errorf("%d moves in 100 s at speed %d", moves, speed)
		}
		now = now.Add(3 * time.Second)
		if got := c.due(now) + c.due(now); got != max(speed/60, 1) {
			t.Errorf("%d moves after a stall at speed %d", got, speed)
		}
	}
}

func TestTheSpeedGoesToTheNextNotchFromAnywhere(t *testing.T) {
	for _, test := range []struct{ from, by, want int }{
		{8, 1, 10}, {8, -1, 6}, {7, 1, 8}, {7, -1, 6}, {1, -1, 1}, {FlatOut, 1, FlatOut},
	} {
		c := Clock{Speed: test.from}
		if c.Adjust(test.by, time.Unix(1, 0)); c.Speed != test.want || c.Running() {
			t.Errorf("%+v: the speed is %d, and it runs: %v", test, c.Speed, c.Running())
		}
	}
}
