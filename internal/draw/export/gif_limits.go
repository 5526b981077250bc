package export

import (
	"context"
	"errors"
	"time"
)

// A GIF within these limits can be posted nearly anywhere.
const (
	mostGIFFrames = 350
	mostGIFBytes  = 2_990_000 // which leaves room for the mark
)

// encodeGIF leaves out frames if it must, to keep within the limits. The film takes as long as before.
func encodeGIF(ctx context.Context, film Film, style Style) ([]byte, error) {
	for every := 1; ; {
		shown := &thinning{every: every}
		gif, err := writeGIF(ctx, film, style, shown)
		excess := max(float64(len(gif))/mostGIFBytes, float64(shown.kept)/mostGIFFrames)
		switch {
		case err != nil || excess <= 1:
			return gif, err
		case every > mostGIFFrames/10:
			return nil, errors.New("the film does not fit in a GIF of 3 MB; try a smaller --width, or an .mp4")
		}
		every = int(float64(every)*excess) + 1
	}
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
