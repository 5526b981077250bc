package term

import (
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// A farTerminal answers each query after a delay, and in order.
type farTerminal struct {
	out    *output
	delay  time.Duration
	owed   atomic.Int32
	latest chan struct{} // closed when the latest query has been answered
}

func newFarTerminal(delay time.Duration) *farTerminal {
	far := &farTerminal{delay: delay}
	far.out = newOutput(far)
	go far.out.pump()
	return far
}

func (f *farTerminal) Write(p []byte) (int, error) {
	for range strings.Count(string(p), statusQuery) {
		f.answerLater(f.out.answered)
	}
	if strings.Contains(string(p), lastQuery) {
		f.answerLater(f.out.answeredLast)
	}
	return len(p), nil
}

func (f *farTerminal) answerLater(answer func()) {
	f.owed.Add(1)
	previous, done := f.latest, make(chan struct{})
	f.latest = done
	time.AfterFunc(f.delay, func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		f.owed.Add(-1)
		answer()
	})
}

func timeToFinish(o *output) time.Duration {
	start := time.Now()
	o.finish()
	return time.Since(start)
}

func TestLeavingTakesEveryAnswer(t *testing.T) {
	const ms = time.Millisecond
	for _, delay := range []time.Duration{ms, 250 * ms, 550 * ms} {
		for _, played := range []time.Duration{0, 100 * ms, 300 * ms, time.Minute} {
			synctest.Test(t, func(t *testing.T) {
				far := newFarTerminal(delay)
				far.out.probe()
				time.Sleep(played)
				far.out.probe()
				took := timeToFinish(far.out)
				if far.owed.Load() > 0 || took > 2*delay {
					t.Errorf("on a line of %v, after %v: it took %v, and left %d answers", delay, played, took, far.owed.Load())
				}
			})
		}
	}
}

func TestLeavingDoesNotWaitForADroppedProbe(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		far := newFarTerminal(time.Millisecond)
		far.out.probe()
		time.Sleep(time.Second)
		far.out.mu.Lock()
		far.out.probes = append(far.out.probes, far.out.total) // noted, but never sent
		far.out.mu.Unlock()
		if took := timeToFinish(far.out); took != far.delay {
			t.Errorf("it took %v", took)
		}
	})
}

func TestLeavingGivesUpOnASilentTerminal(t *testing.T) {
	for played, want := range map[time.Duration]time.Duration{0: silenceTime, silenceTime: 0} {
		synctest.Test(t, func(t *testing.T) {
			o := newOutput(&strings.Builder{})
			go o.pump()
			o.probe()
			time.Sleep(played)
			if took := timeToFinish(o); took != want {
				t.Errorf("after %v, it took %v, want %v", played, took, want)
			}
		})
	}
}
