package timeline

import (
	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// A Playhead is the position at one second of a tape. Its boards may be new ones after a seek.
type Playhead struct {
	*Position
	tape    *tape
	cursors [2]cursor
	writer  *Writer // nil unless one has more to write

	meals     []int  // the seconds at which the latest writer's snake has eaten
	mealsFrom growth // where that writer began

	furthest    int
	formerTails [2]game.Cell
	swallowed   [2][]int // by seat, the seconds of the latest meals
	glide       glide
	seeking     *seek // nil once it is there
}

// Open returns a recorded game at second 0. A new game is one with no moves. With nil scoring it has no tally.
func Open(recording levels.Recording, scoring Scoring) (*Playhead, error) {
	position, err := Start(recording, scoring)
	if err != nil {
		return nil, err
	}
	t := newTape(recording, position.Seats())
	p := &Playhead{Position: position, tape: t, furthest: recording.Seconds}
	p.cursors = [2]cursor{{runs: &t.runs[0]}, {runs: &t.runs[1]}}
	p.mealsFrom.length = p.Board().Length()
	t.keep(p.snapshot())
	return p, nil
}

func (p *Playhead) snapshot() snapshot { return snapshot{p.Clone(), p.cursors} }

// Level returns the level that is being played.
func (p *Playhead) Level() game.Level { return p.tape.header.Level }

// Seed returns the game's seed.
func (p *Playhead) Seed() uint64 { return p.tape.header.Seed }

// Seconds returns the length of the tape, as far as it is written.
func (p *Playhead) Seconds() int { return p.tape.end }

// SecondOf returns that of the game that has gone on for longest.
func SecondOf(games ...*Playhead) (second int) {
	for _, g := range games {
		second = max(second, g.Second())
	}
	return second
}

// IsWhole reports whether the tape still has its start. One that grows too long loses it.
func (p *Playhead) IsWhole() bool { return p.tape.start() == 0 }

// IsBeingWritten reports whether a writer has more to add.
func (p *Playhead) IsBeingWritten() bool { return p.writer != nil }

// IsAtEnd reports whether there are no more moves, written or to come.
func (p *Playhead) IsAtEnd() bool {
	return p.IsOver() || p.Second() == p.tape.end && !p.IsBeingWritten()
}

// Furthest returns the latest second that has been shown, or was in the recording.
func (p *Playhead) Furthest() int { return p.furthest }

// Recording returns the game up to the furthest second, or ErrTooLong.
func (p *Playhead) Recording() (levels.Recording, error) { return p.tape.recording(p.furthest) }

// FormerTail returns where a snake's tail was before the last move, or zero after a jump.
func (p *Playhead) FormerTail(seat int) game.Cell { return p.formerTails[seat] }

// Advance makes at most so many of the moves that are written.
func (p *Playhead) Advance(moves int) {
	moves = min(moves, p.tape.end-p.Second())
	if moves <= 0 {
		return
	}
	p.replay(moves - 1)
	if !p.IsOver() {
		p.noteTails()
		p.replay(1)
		p.noteMeals()
	}
}

func (p *Playhead) noteTails() {
	for seat := range p.Seats() {
		b := p.BoardOf(seat)
		p.formerTails[seat] = b.Segment(b.Length() - 1)
	}
}

// replay follows the tape, and leaves snapshots on it.
func (p *Playhead) replay(moves int) {
	target := p.Second() + moves
	for p.Second() < target && !p.IsOver() {
		due := p.tape.nextSnapshot()
		if p.Second() >= due {
			p.tape.keep(p.snapshot())
			continue
		}
		p.Run(Pilots{&p.cursors[0], &p.cursors[1]}, min(target, due)-p.Second())
	}
	p.furthest = max(p.furthest, p.Second())
	if p.IsOver() && p.Second() < p.tape.end {
		p.Cut() // an edited file may go on after the end
	}
	p.shorten()
}

// shorten drops what lies behind the playhead, if the tape is too long to keep.
func (p *Playhead) shorten() {
	if p.cursors[0].run < maxTurns {
		return
	}
	for seat := range p.Seats() {
		p.cursors[seat].dropEarlier()
	}
	p.tape.snapshots = []snapshot{p.snapshot()}
	p.tape.nearby = snapshot{}
}

// Cut ends the tape at the playhead, and stops any writer.
func (p *Playhead) Cut() {
	p.StopWriter()
	p.ShowAll()
	p.furthest = p.Second()
	if p.tape.end == p.Second() {
		return
	}
	for seat := range p.Seats() {
		p.cursors[seat].dropLater()
	}
	p.tape.end = p.Second()
	p.tape.snapshots = p.tape.snapshotsUpTo(p.Second())
	p.tape.nearby = snapshot{}
}

// Write cuts the tape, and is then [Position.Run] with the moves added to it.
func (p *Playhead) Write(pilots Pilots, moves int) bool {
	p.Cut()
	p.noteTails()
	eaten := p.LengthAt(p.Second()) - p.mealsFrom.length
	watcher := &mealWatcher{Pilot: pilots[0], length: p.Board().Length(), meals: p.meals[:eaten]}
	recorders := Pilots{recorder{watcher, &p.tape.runs[0]}, recorder{pilots[1], &p.tape.runs[1]}}
	goesOn := p.Run(recorders, moves)
	watcher.look(p.Board())
	p.meals = watcher.meals
	if moves == 1 && goesOn {
		p.noteMeals()
	}
	p.tape.end = p.Second()
	p.furthest = p.Second()
	for seat := range p.Seats() {
		p.cursors[seat].toEnd()
	}
	if p.Second() >= p.tape.nextSnapshot() {
		p.tape.keep(p.snapshot())
	}
	p.shorten()
	return goesOn
}

// PathToApple returns the cells that the first snake enters next on the tape:
// as far as an apple, and at most so many.
func (p *Playhead) PathToApple(most int) []game.Cell {
	return p.tape.pathToApple(snapshot{p.Position, p.cursors}, most)
}

func (t *tape) pathToApple(from snapshot, most int) []game.Cell {
	b, ahead := from.position.Board(), from.cursors[0]
	at := b.Head()
	var path []game.Cell
	for len(path) < min(most, t.end-b.Second()) && b.At(at) != game.Apple {
		d, _ := ahead.Steer(b)
		at = b.Neighbor(at, d)
		if b.At(at).IsPad() {
			break // there is no telling where a random portal leads
		}
		path = append(path, at)
	}
	return path
}
