package program

import (
	"fmt"
	"time"
)

// MB is the unit in which the judge counts memory.
const MB = 1 << 20

// Limits are what one run may use.
type Limits struct {
	CPU    time.Duration
	Memory int64         // in bytes
	Idle   time.Duration // asleep or blocked, which no limit on CPU would end
}

func judgeLimits(seconds time.Duration, megabytes int64) Limits {
	cpu := seconds * time.Second
	return Limits{CPU: cpu, Memory: megabytes * MB, Idle: cpu + 2*time.Second}
}

func (l Limits) String() string {
	if !measuresMemory {
		return fmt.Sprintf("%g s of CPU time; memory is not measured on this system", l.CPU.Seconds())
	}
	return fmt.Sprintf("%g s of CPU time and %d MB", l.CPU.Seconds(), l.Memory/MB)
}

// Spent is what a run has used.
type Spent struct {
	CPU     time.Duration
	Memory  int64 // the most that was resident, in bytes
	Idle    time.Duration
	Stopped bool // it did not end by itself, so it would have used more
}

func (s *Spent) raiseTo(other Spent) {
	s.CPU = max(s.CPU, other.CPU)
	s.Memory = max(s.Memory, other.Memory)
}

// isFarOver leaves some slack, so that a near miss runs to its end and its true figure can be told.
func (s Spent) isFarOver(l Limits) bool {
	return s.CPU > l.CPU+min(l.CPU, time.Second) || s.Memory > l.Memory+256*MB || s.Idle >= l.Idle
}

// WaitWithin is Wait, but stops a process that goes far over its limits.
// One that ends by itself may be over them too.
func (p *Process) WaitWithin(limits Limits) (Spent, error) {
	ended := make(chan struct{})
	watched := make(chan Spent)
	go func() { watched <- p.watch(limits, ended) }()
	err := p.Wait()
	close(ended)
	spent := <-watched
	if state := p.cmd.ProcessState; state != nil {
		spent.raiseTo(Spent{CPU: p.ProcessorTime(), Memory: peakMemory(state)})
	}
	return spent, err
}

func (p *Process) watch(limits Limits, ended <-chan struct{}) (spent Spent) {
	// Idle time is counted in beats, so a stop by Ctrl-Z costs only one, and a busy machine few.
	beat := min(50*time.Millisecond, limits.Idle)
	for !spent.isFarOver(limits) {
		select {
		case <-ended:
			return spent
		case <-time.After(beat):
		}
		now := spentSoFar(p.cmd.Process.Pid)
		if now.CPU <= spent.CPU {
			spent.Idle += beat
		}
		spent.raiseTo(now)
	}
	spent.Stopped = p.cmd.Cancel() == nil
	return spent
}
