package export

import (
	"context"
	"errors"
	"time"
)

// gifLimits are the most that a GIF may have.
type gifLimits struct{ frames, bytes int }

// postable is what can be posted nearly anywhere. It leaves room in 3 MB for the mark.
var postable = gifLimits{frames: 350, bytes: 2_990_000}

// encode leaves out frames if it must, to keep within the limits. The film takes as long as before.
func (most gifLimits) encode(ctx context.Context, film Film, style Style) ([]byte, error) {
	const sparsest = 25 // beyond which it is no film
	for every := 1; every <= sparsest; {
		shown := &thinning{every: every}
		gif, err := writeGIF(ctx, film, style, shown)
		excess := max(float64(len(gif))/float64(most.bytes), float64(shown.kept)/float64(most.frames))
		if err != nil || excess <= 1 {
			return gif, err
		}
		every = int(float64(every)*excess) + 1
	}
	return nil, errors.New("the film does not fit in a GIF of 3 MB; try a smaller --width, or an .mp4")
}

// A thinning keeps one of every few frames, and all that are held to be looked at.
type thinning struct{ every, seen, kept int }

func (t *thinning) keeps(delay time.Duration) bool {
	const held = time.Second / 2
	t.seen++
	if (t.seen-1)%t.every != 0 && delay < held {
		return false
	}
	t.kept++
	return true
}
