// Package background runs slow work beside a loop that must go on answering keys.
package background

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"
)

// A Task is work under way, or its result.
type Task[T any] struct {
	done      chan struct{}
	result    T
	panicked  string
	percent   atomic.Int32
	cancelled atomic.Bool
}

// Start gives the work a function to tell its progress to, which returns false once the task is cancelled.
func Start[T any](work func(progress func(share float64) bool) T) *Task[T] {
	t := &Task[T]{done: make(chan struct{})}
	go func() {
		defer close(t.done)
		defer func() {
			if value := recover(); value != nil {
				t.panicked = fmt.Sprintf("%v\n\n%s", value, debug.Stack())
			}
		}()
		t.result = work(func(share float64) bool {
			t.percent.Store(int32(100 * share))
			return !t.cancelled.Load()
		})
	}()
	return t
}

// Cancel asks the work to end early.
func (t *Task[T]) Cancel() { t.cancelled.Store(true) }

// Percent returns the progress that the work has last told.
func (t *Task[T]) Percent() int { return int(t.percent.Load()) }

// Result waits for the result, however long that takes.
func (t *Task[T]) Result() T {
	<-t.done
	result, _ := t.Wait(0)
	return result
}

// Wait returns the result, or false if that takes longer than a limit, which may
// be 0. A panic in the work comes out here, where the terminal can be restored.
func (t *Task[T]) Wait(limit time.Duration) (result T, done bool) {
	if limit > 0 {
		select {
		case <-t.done:
		case <-time.After(limit):
		}
	}
	select {
	case <-t.done:
		if t.panicked != "" {
			panic(t.panicked)
		}
		return t.result, true
	default:
		return result, false
	}
}
