package ui

import (
	"flag"
	"image"
	"testing"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/ui/internal/term"
)

var playSeconds = flag.Int("seconds", 6, "how long TestBytesForImages plays")

var protocols = []term.Protocol{term.Kitty, term.Sixel}

// driveWithImages plays the usual board at the usual speed, and counts the bytes of its images.
func driveWithImages(t *testing.T, protocol term.Protocol, test func(h harness, sent *int)) {
	request := requestFor(t, toPlay, "")
	request.Setup.Speed = request.Settings.Speed
	request.Entries[0].Level = request.Settings.Level()
	drive(t, request, func(h harness) {
		sent := 0
		graphics := term.Graphics{Protocol: protocol, Character: image.Pt(10, 20)}
		h.canvas.UseGraphics(graphics, func(_ term.Protocol, text string) { sent += len(text) })
		h.pass(time.Second)
		test(h, &sent)
	})
}

// steerFor plays the planner's moves by hand.
func (h harness) steerFor(planner *autopilot.Planner, span time.Duration) {
	for end := time.Now().Add(span); time.Now().Before(end); {
		d, _ := planner.Steer(h.board())
		if d != h.board().Heading() || h.board().Second() == 0 {
			h.keys("dsaw"[d : d+1])
		}
		h.pass(time.Until(h.playing().Clock.Next()))
	}
}

func TestBytesForImages(t *testing.T) {
	seconds := *playSeconds
	for _, protocol := range protocols {
		driveWithImages(t, protocol, func(h harness, sent *int) {
			whole := *sent
			planner := autopilot.NewPlanner(h.board())
			h.steerFor(planner, time.Duration(seconds)*time.Second)
			rate := (*sent - whole) / seconds
			length := h.board().Length()
			h.Logf("%s: %d bytes for the board, and %d a second up to length %d", protocol, whole, rate, length)
			if rate == 0 || rate > 100_000 || h.playing().IsOver() {
				h.Errorf("%s: play took %d bytes a second", protocol, rate)
			}
			h.keys("p")
			h.pass(time.Second)
			*sent = 0
			h.pass(time.Minute)
			if *sent > 0 {
				h.Errorf("%s: a pause took %d bytes", protocol, *sent)
			}
		})
	}
}

func TestADazeIsSeenAndThenEnds(t *testing.T) {
	driveWithImages(t, term.Sixel, func(h harness, sent *int) {
		h.keys("d")
		for !h.playing().IsOver() {
			h.ticks(1)
		}
		h.pass(time.Second)
		*sent = 0
		h.pass(2 * time.Second)
		if *sent == 0 {
			h.Error("the stars stand still a second after the crash")
		}
		wake := h.Top().(interface{ Wake() time.Time }).Wake()
		if !wake.IsZero() {
			h.Errorf("a frame is still due in %v", time.Until(wake))
		}
	})
}
