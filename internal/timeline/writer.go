package timeline

import (
	"sync"
	"time"

	"github.com/snake/snake/game"
)

// A writer waits for the playhead once it is this far ahead, in work or in memory.
const (
	workLead  = 20 * time.Second
	turnsLead = maxTurns / 2
)

// A Writer lets a pilot play on from a playhead, on a goroutine of its own. The
// playhead collects the moves, so the tape itself needs no lock.
type Writer struct {
	game *Position

	mu       sync.Mutex
	caughtUp sync.Cond
	written  runs  // and not yet collected
	meals    []int // likewise
	spent    effort
	marks    []effort // at rising seconds, from the last one that the playhead has passed

	isClosed, isStopped bool
}

// An effort is what it has taken to write up to a second.
type effort struct {
	second, turns int
	work          time.Duration
}

// NewWriter cuts the tape of a game for one, and returns what will write the rest.
func (p *Playhead) NewWriter() *Writer {
	p.Cut()
	w := &Writer{game: &Position{solo: p.solo.Clone()}}
	w.caughtUp.L = &w.mu
	w.spent.second = p.Second()
	w.marks = []effort{w.spent}
	p.writer = w
	p.meals = nil
	p.mealsFrom = growth{p.Second(), p.Board().Length()}
	return w
}

// Board returns the writer's own game, for the goroutine that calls Run.
func (w *Writer) Board() *game.Board { return w.game.Board() }

// Run writes until the game ends, the pilot gives up or the writer is stopped.
// A pilot whose moves take less time than a lock should make a batch of them at once.
func (w *Writer) Run(pilot game.Pilot, batch int) {
	var moves runs
	watcher := &mealWatcher{Pilot: pilot, length: w.Board().Length()}
	pilots := Pilots{recorder{watcher, &moves}}
	for goesOn := true; goesOn && w.awaitPlayhead(); {
		start := time.Now()
		moves, watcher.meals = moves[:0], watcher.meals[:0]
		goesOn = w.game.Run(pilots, batch)
		watcher.look(w.Board())
		w.publish(moves, watcher.meals, time.Since(start))
	}
}

// Close tells the playhead that no more moves will come.
func (w *Writer) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.isClosed = true
}

// awaitPlayhead returns false once the writer has been stopped.
func (w *Writer) awaitPlayhead() bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for !w.isStopped && w.isFarAhead() {
		w.caughtUp.Wait()
	}
	return !w.isStopped
}

func (w *Writer) work() time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.spent.work
}

func (w *Writer) isFarAhead() bool {
	passed := w.marks[0]
	return w.spent.work-passed.work > workLead || w.spent.turns-passed.turns > turnsLead
}

func (w *Writer) publish(moves runs, meals []int, work time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	before := len(w.written)
	for _, r := range moves {
		w.written.add(r.direction(), r.moves())
	}
	w.meals = append(w.meals, meals...)
	w.spent = effort{w.game.Second(), w.spent.turns + len(w.written) - before, w.spent.work + work}

	const marksInLead = 100
	last := w.marks[len(w.marks)-1]
	if w.spent.work-last.work > workLead/marksInLead || w.spent.turns-last.turns > turnsLead/marksInLead {
		w.marks = append(w.marks, w.spent)
	}
}

// collect moves what has been written onto the tape, and tells the writer how far the playhead is.
func (p *Playhead) collect() {
	w := p.writer
	if w == nil {
		return
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, r := range w.written {
		p.tape.runs[0].add(r.direction(), r.moves())
	}
	p.tape.end = w.spent.second
	p.meals = append(p.meals, w.meals...)
	w.written, w.meals = w.written[:0], w.meals[:0]
	for len(w.marks) > 1 && w.marks[1].second <= p.furthest {
		w.marks = w.marks[1:]
	}
	w.caughtUp.Signal()
	if w.isClosed {
		p.writer = nil
	}
}

// StopWriter ends the tape at what has been collected. It does not wait for a pilot that is thinking.
func (p *Playhead) StopWriter() {
	w := p.writer
	if w == nil {
		return
	}
	p.writer = nil
	w.mu.Lock()
	defer w.mu.Unlock()
	w.isStopped = true
	w.caughtUp.Signal()
}
