package term

import (
	"io"
	"sync"
	"time"
)

const (
	// drainTime is the longest that leaving waits for the terminal to take its last bytes.
	drainTime = time.Second
	// answerTime is the longest that it waits for that and for answers together.
	answerTime = 1500 * time.Millisecond
	// A terminal that has not answered its first query in silenceTime is taken to answer none.
	silenceTime = 600 * time.Millisecond
	// lastQuery asks where the cursor is. Nothing else does, so its answer comes behind all others.
	lastQuery = "\x1b[6n"

	// Buffers on the way can hide a slow line for many seconds. So after every
	// probeGap bytes the terminal is asked for its status, and one that answers
	// is never sent much more than window bytes beyond its last answer.
	statusQuery = "\x1b[5n"
	probeGap    = 1024
	window      = 4096
	imageWindow = 16384           // in its place once there are images, whose frames are larger
	probeTime   = 5 * time.Second // after which an answer counts as lost
)

// An output is a queue of bytes for the terminal, which a goroutine of its own writes.
type output struct {
	tty     io.Writer
	changed chan struct{} // wakes the pump
	settled chan struct{} // wakes finish

	mu       sync.Mutex
	queue    []byte
	writing  bool
	finished bool
	window   int

	total, probedAt, answeredAt int   // counts of bytes
	probes                      []int // the totals at those that are not yet answered
	lastHeard                   time.Time
	awaitsLast                  bool // lastQuery is not yet answered
}

func newOutput(tty io.Writer) *output {
	return &output{tty: tty, window: window, changed: make(chan struct{}, 1), settled: make(chan struct{}, 1)}
}

func wake(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// enqueue needs the lock to be held.
func (o *output) enqueue(text string) {
	o.queue = append(o.queue, text...)
	o.total += len(text)
	wake(o.changed)
}

func (o *output) write(text string, mayProbe bool) {
	o.mu.Lock()
	o.enqueue(text)
	due := mayProbe && o.answeredAt > 0 && o.total-o.probedAt >= probeGap
	o.mu.Unlock()
	if due {
		o.probe()
	}
}

// probe queues the query and notes it under one lock, or a quick answer could come in between and be lost.
func (o *output) probe() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.enqueue(statusQuery)
	if len(o.probes) == 0 {
		o.lastHeard = time.Now()
	}
	o.probedAt = o.total
	o.probes = append(o.probes, o.total)
}

func (o *output) answered() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.probes) > 0 {
		o.answeredAt = o.probes[0]
		o.probes = o.probes[1:]
		o.lastHeard = time.Now()
	}
	wake(o.settled)
}

func (o *output) answeredLast() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.awaitsLast = false
	wake(o.settled)
}

func (o *output) congested() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if len(o.probes) > 0 && o.answeredAt > 0 && time.Since(o.lastHeard) > probeTime {
		o.answeredAt, o.probes = o.total, nil
	}
	isBehind := o.answeredAt > 0 && len(o.probes) > 0 && o.total-o.answeredAt > o.window
	return o.writing && len(o.queue) > 0 || isBehind
}

func (o *output) widen() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.window = imageWindow
}

func (o *output) pump() {
	for range o.changed {
		o.mu.Lock()
		data, finished := o.queue, o.finished
		o.queue, o.writing = nil, len(data) > 0
		o.mu.Unlock()
		if finished {
			return
		}
		_, _ = o.tty.Write(data) // if the terminal has gone, its reader says so
		o.mu.Lock()
		o.writing = false
		o.mu.Unlock()
		wake(o.settled)
	}
}

// dropBacklog discards the frames that the terminal has not taken, as they are about to be wiped.
func (o *output) dropBacklog() {
	o.mu.Lock()
	// Until this much has been written, the backlog may hold what the shell printed before.
	long := o.total > 2*window
	if long {
		o.queue = nil
	}
	o.mu.Unlock()
	if !long {
		return
	}
	// Discarding makes room for the rest of a write that is under way, which then has to go too.
	for end := time.Now().Add(drainTime / 4); ; {
		idle := o.isIdle()
		discardOutput()
		if idle || time.Now().After(end) {
			break
		}
		o.await(o.isIdle, 10*time.Millisecond)
	}
	// That may have cut a sequence short, or a frame.
	o.write("\x18"+endFrame, false)
}

func (o *output) isIdle() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return !o.writing && len(o.queue) == 0
}

// silenceLeft returns how much longer a first answer may take, if one is awaited.
func (o *output) silenceLeft() time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.answeredAt > 0 || len(o.probes) == 0 {
		return 0
	}
	return silenceTime - time.Since(o.lastHeard)
}

// askLast marks the end of any answers that are owed. They cannot be counted, as probes are dropped with the backlog.
func (o *output) askLast() {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.answeredAt > 0 && len(o.probes) > 0 {
		o.enqueue(lastQuery)
		o.awaitsLast = true
	}
}

func (o *output) isAnswered() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return !o.awaitsLast
}

func (o *output) isFinished() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.finished
}

func (o *output) await(done func() bool, limit time.Duration) {
	for late := time.After(limit); !done(); {
		select {
		case <-o.settled:
		case <-late:
			return
		}
	}
}

// awaitAnswers takes those that would otherwise be typed at the shell.
func (o *output) awaitAnswers(deadline time.Time) {
	o.await(func() bool { return o.silenceLeft() <= 0 }, o.silenceLeft())
	o.askLast()
	o.await(o.isAnswered, time.Until(deadline))
}

// finish waits for the queue to empty, and for the terminal's answers.
func (o *output) finish() {
	deadline := time.Now().Add(answerTime)
	o.await(o.isIdle, drainTime)
	if o.isIdle() {
		o.awaitAnswers(deadline)
	}
	o.mu.Lock()
	o.finished = true
	o.mu.Unlock()
	wake(o.changed)
}
