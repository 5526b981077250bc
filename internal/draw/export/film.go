package export

import (
	"fmt"
	"math"
	"time"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/timeline"
)

// The parts of a film: the start is held, the game is played, its ending has an effect, and the end is held.
const (
	startHold    = 600 * time.Millisecond
	shortestPlay = 3 * time.Second
	longestPlay  = 22 * time.Second
	endingTime   = 1200 * time.Millisecond
	endHold      = 2500 * time.Millisecond
)

const frameTime = 40 * time.Millisecond

// Film returns the whole game. It tells progress what share is done.
func (g Game) Film(progress func(share float64)) Film {
	return func(yield func(Picture, time.Duration) bool) {
		g.SeekNow(timeline.End) // a file may claim more moves than its game has
		moves := g.Second()
		g.SeekNow(0)
		more := yield(g.Still(), startHold)
		pace := timeline.NewPace(moves, longestPlay)
		playTime := min(max(pace.Duration(), shortestPlay), longestPlay)
		delay := max(playTime/300, frameTime)
		for now := delay; more && now < playTime; now += delay {
			share := float64(now) / float64(playTime)
			more = yield(g.playTo(pace.MovesAfter(time.Duration(share*float64(pace.Duration())))), delay)
			progress(share)
		}
		g.Advance(moves)
		for now := time.Duration(0); more && now < endingTime; now += frameTime {
			more = yield(g.ending(float64(now)/float64(endingTime)), frameTime)
		}
		_ = more && yield(g.ending(1), endHold)
	}
}

// playTo goes on to a number of moves, the last of which may be under way.
func (g Game) playTo(made float64) Still {
	const gulpMoves, watchedMoves = 3, 16
	second := int(math.Ceil(made))
	isSlow := second-g.Second() <= 2
	// The last moves are made one by one, for their meals to be noted.
	g.Advance(second - g.Second() - watchedMoves)
	for range second - g.Second() {
		g.Advance(1)
	}
	still := g.Still()
	if !isSlow {
		return still
	}
	still.Scene.Lag = float64(second) - made
	for _, since := range g.Swallows(0) {
		age := float64(since) - still.Scene.Lag
		if age >= 0 && age < gulpMoves {
			still.Scene.Effect = scene.Gulp
			still.Scene.Progress = age / gulpMoves
		}
	}
	return still
}

// ending returns the last position, part of the way through its shine or its daze.
func (g Game) ending(progress float64) Still {
	still := g.Still()
	still.Scene.Progress = progress
	if g.Board().Outcome() == game.Won {
		still.Scene.Effect = scene.Shine
	}
	return still
}

// CheckFill refuses at once to film a pilot that will play on to the goal, if that would overflow the tape.
// The moves grow with the apples to eat and with the cells to cross for each. A pilot that
// plans turns more often than a quick one, which keeps to a cycle.
func CheckFill(start *game.Board, isQuick bool) error {
	largestSide := 150.0
	if isQuick {
		largestSide = 200
	}
	rows, cols := start.Size()
	laps := float64(start.Goal()-start.Length()) / float64(max(start.Rules().Apples, 1))
	if laps*float64(rows*cols) > math.Pow(largestSide, 4) {
		return fmt.Errorf("the game is too long for a GIF, in which this pilot can fill up to %gx%[1]g; "+
			"try a smaller board, or a .png with --at", largestSide)
	}
	return nil
}
