package judge

import (
	"context"
	"errors"
	"sync"

	"golang.org/x/sync/errgroup"
)

// first runs tests side by side, and returns the place of the earliest whose run
// is wanted, or count. That is the same whatever Jobs is. A time-out counts only
// if it comes again with nothing else running, as even CPU time grows on a busy machine.
// Passed is called once for each of the others, and never twice at a time.
func (s Solution) first(
	ctx context.Context, count int, testAt func(int) test, isWanted func(Run) bool, passed func(),
) (int, Run, error) {
	counted := map[int]bool{} // as those beyond a time-out are run again
	pass := func(i int) {
		if !counted[i] {
			counted[i] = true
			passed()
		}
	}
	for from := 0; ; {
		at, run, err := s.race(ctx, from, count, testAt, isWanted, pass)
		if err == nil && run.Verdict == TimedOut && !s.isKnownSlow {
			run, err = s.run(ctx, testAt(at))
		}
		if err != nil || at == count || isWanted(run) {
			return at, run, err
		}
		from = at + 1
		pass(at)
	}
}

func (s Solution) race(
	ctx context.Context, next, end int, testAt func(int) test, isWanted func(Run) bool, passed func(int),
) (int, Run, error) {
	var mu sync.Mutex
	var found Run
	take := func() (int, bool) {
		mu.Lock()
		defer mu.Unlock()
		next++
		return next - 1, next <= end
	}
	group, ctx := errgroup.WithContext(ctx)
	for range max(s.Jobs, 1) {
		group.Go(func() error {
			for i, ok := take(); ok; i, ok = take() {
				run, err := s.run(ctx, testAt(i))
				if err != nil {
					return err
				}
				mu.Lock()
				if i < end && (isWanted(run) || run.Verdict == TimedOut) {
					end, found = i, run
				} else if i < end {
					passed(i)
				}
				mu.Unlock()
			}
			return nil
		})
	}
	err := group.Wait()
	return end, found, err
}

var errTimeOut = errors.New("time-out")

// runAll runs every test, side by side. It stops short at a time-out or an error.
func (s Solution) runAll(ctx context.Context, tests []test) []Run {
	runs := make([]Run, len(tests))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(s.Jobs, 1))
	for i, t := range tests {
		group.Go(func() error {
			run, err := s.run(ctx, t)
			if err == nil && run.Verdict == TimedOut {
				return errTimeOut
			} else if err == nil {
				runs[i] = run
			}
			return err
		})
	}
	_ = group.Wait() // a run that was not made has no verdict
	return runs
}
