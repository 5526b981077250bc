package timeline

import (
	"slices"
	"time"

	"github.com/snake/snake/game"
)

// A Forecast is how long a game will turn out to be.
type Forecast struct {
	Seconds int
	// Work is what the pilot needs for the rest, at the rate that it has had.
	Work    time.Duration
	IsExact bool // the whole game is on the tape
}

// Forecast goes by the apples that the writer has eaten, until the game is all written.
func (p *Playhead) Forecast() Forecast {
	if !p.IsBeingWritten() {
		return Forecast{Seconds: p.tape.end, IsExact: true}
	}
	b := p.Board()
	rows, cols := b.Size()
	apples := float64(max(b.Goal()-p.mealsFrom.length, 1))
	written := float64(p.tape.end - p.mealsFrom.second)
	total := apples * float64(rows*cols) / 4
	if len(p.meals) > 0 {
		// Along a cycle an apple takes moves in proportion to the free cells, and other pilots are not far from that.
		uneaten := 1 - float64(len(p.meals))/apples
		total = written / (1 - uneaten*uneaten)
	}
	total = max(total, written+1)
	work := min(p.writer.work().Seconds()*(total-written)/max(written, 1), LongestForecast.Seconds())
	return Forecast{Seconds: p.mealsFrom.second + int(total), Work: time.Duration(work * float64(time.Second))}
}

// ForecastOf returns that of the game that will go on for longest.
func ForecastOf(games ...*Playhead) Forecast {
	all := Forecast{IsExact: true}
	for _, g := range games {
		one := g.Forecast()
		all.Seconds = max(all.Seconds, one.Seconds)
		all.Work = max(all.Work, one.Work)
		all.IsExact = all.IsExact && one.IsExact
	}
	return all
}

// LongestForecast keeps the time for a vast board from overflowing.
const LongestForecast = 1000 * time.Hour

// LengthAt returns the snake's length at a second that a writer or [Playhead.Write] has written.
func (p *Playhead) LengthAt(second int) int {
	eaten, _ := slices.BinarySearch(p.meals, second+1)
	return p.mealsFrom.length + eaten
}

// A growth is a snake's length at a second.
type growth struct{ second, length int }

// A mealWatcher is a pilot that notes the seconds at which its snake has eaten.
type mealWatcher struct {
	game.Pilot
	length int
	meals  []int
}

func (m *mealWatcher) Steer(b *game.Board) (game.Direction, bool) {
	m.look(b)
	return m.Pilot.Steer(b)
}

func (m *mealWatcher) look(b *game.Board) {
	if b.Length() > m.length {
		m.length = b.Length()
		m.meals = append(m.meals, b.Second())
	}
}
