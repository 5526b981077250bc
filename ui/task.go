package ui

import (
	"sync/atomic"
	"time"

	"github.com/snake/snake/internal/play"
)

// A task is slow work that runs beside the loop.
type task[T any] struct {
	result    chan func() T
	percent   atomic.Int32
	cancelled atomic.Bool
	lookAt    time.Time // when to poll
}

// startTask gives the work a function to tell its progress to, which returns false once it is cancelled.
func startTask[T any](work func(progress func(share float64) bool) T) *task[T] {
	t := &task[T]{result: make(chan func() T, 1), lookAt: time.Now().Add(time.Millisecond)}
	go func() {
		defer func() {
			if value := recover(); value != nil {
				t.result <- func() T { panic(value) } // where the terminal can be restored
			}
		}()
		result := work(func(share float64) bool {
			t.percent.Store(int32(100 * share))
			return !t.cancelled.Load()
		})
		t.result <- func() T { return result }
	}()
	return t
}

func (t *task[T]) cancel() { t.cancelled.Store(true) }

func (t *task[T]) poll(now time.Time) (result T, done bool) {
	select {
	case finish := <-t.result:
		return finish(), true
	default:
		t.lookAt = now.Add(play.FrameTime)
		return result, false
	}
}
