package export

import (
	"math"
	"time"

	"github.com/snake/snake/internal/timeline"
)

// The parts of a film: the start is held, the game is played, its ending has an effect, and the end is held.
const (
	startHold    = 500 * time.Millisecond
	shortestPlay = 4 * time.Second
	longestPlay  = 16400 * time.Millisecond
	endingTime   = 800 * time.Millisecond
	endHold      = 2300 * time.Millisecond

	frameTime = 40 * time.Millisecond
	// easyMove is how long a move takes in a game that is short enough.
	easyMove = 125 * time.Millisecond
	// puzzleMove is that for a puzzle, in which every move matters.
	puzzleMove = time.Second / 3
)

// A Timing is what a film of games must fit in.
type Timing struct {
	Duration   time.Duration // or 0 for one that suits the games
	mostFrames int           // or 0 for any number
}

// Timing returns that of a film in the format, which takes so long, or for 0 as long as suits it.
func (f Format) Timing(duration time.Duration) Timing { return Timing{duration, f.mostFrames} }

// A moment is what a frame shows beyond the positions of its games.
type moment struct {
	lag      float64 // how much of the last move is still to be shown
	isEnding bool
	progress float64 // of the ending
}

// film shows whole tapes side by side, as a reel cuts them. It has each frame drawn from their playheads.
func (t Timing) film(games []*timeline.Playhead, draw func(moment) Picture, progress func(share float64)) Film {
	return func(yield func(Picture, time.Duration) bool) {
		for _, g := range games {
			g.SeekNow(timeline.End) // a file may claim more moves than its game has
			g.SeekNow(0)
		}
		start, play, ending, end := t.parts(timeline.ForecastOf(games...).Seconds, games[0].Level().Puzzle)
		frames, endingFrames := int(play/frameTime), int(ending/frameTime)
		if t.mostFrames > 0 {
			frames = min(frames, t.mostFrames-endingFrames-2)
		}
		// With more than a move to a frame, the snake would hop.
		reel := timeline.NewReel(min(int(play.Seconds()*timeline.GlideSpeed), frames), games...)
		reel.Cue()
		more := yield(draw(moment{}), start)
		for frame, steps := 1, 0; more && frame <= frames; frame++ {
			made := float64(reel.Moves()*frame) / float64(frames)
			for ; float64(steps) < made; steps++ {
				reel.Cue()
				reel.Step()
			}
			more = yield(draw(moment{lag: math.Ceil(made) - made}), play/time.Duration(frames))
			progress(float64(frame) / float64(frames))
		}
		for frame := 0; more && frame < endingFrames; frame++ {
			share := float64(frame) / float64(endingFrames)
			more = yield(draw(moment{isEnding: true, progress: share}), ending/time.Duration(endingFrames))
		}
		if more {
			yield(draw(moment{isEnding: true, progress: 1}), end)
		}
	}
}

// parts shares out the time. In a brief film the holds give way, so that most of it is play.
func (t Timing) parts(moves int, isPuzzle bool) (start, play, ending, end time.Duration) {
	const holds, brief = startHold + endingTime + endHold, 12 * time.Second
	move := easyMove
	if isPuzzle {
		move = puzzleMove
	}
	if t.Duration == 0 {
		return startHold, min(max(time.Duration(moves)*move, shortestPlay), longestPlay), endingTime, endHold
	}
	shorten := func(d time.Duration) time.Duration {
		return time.Duration(float64(d) * min(t.Duration.Seconds()/brief.Seconds(), 1))
	}
	return shorten(startHold), t.Duration - shorten(holds), shorten(endingTime), shorten(endHold)
}
