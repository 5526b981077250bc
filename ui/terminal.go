package ui

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// A terminal is an initialised screen and its events.
type terminal struct {
	tcell.Screen
	events chan tcell.Event
	muted  *atomic.Bool // while set, input is read and dropped
}

// A panicEvent carries a panic to the loop, which can restore the terminal.
type panicEvent struct {
	tcell.EventTime
	value string
}

func openTerminal() (*terminal, error) {
	// tcell's own UTF-8 decoder spins for ever on a byte that is not valid.
	tcell.RegisterEncoding("UTF-8", unicode.UTF8)
	tcell.RegisterEncoding("UTF8", unicode.UTF8)
	tcell.RegisterEncoding("EUC-KR", korean.EUCKR)
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	muted := new(atomic.Bool)
	screen, err := newScreen(muted)
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use this terminal (%w); autopilot and replay work without one, with --headless", err)
	}
	return listen(screen, muted), nil
}

func listen(screen tcell.Screen, muted *atomic.Bool) *terminal {
	screen.EnableFocus()
	screen.EnablePaste()
	t := &terminal{Screen: screen, events: make(chan tcell.Event, 64), muted: muted}
	go func() {
		defer close(t.events)
		defer func() {
			if value := recover(); value != nil {
				t.events <- &panicEvent{value: fmt.Sprint(value)}
			}
		}()
		for event := t.PollEvent(); event != nil; event = t.PollEvent() {
			t.events <- event
		}
	}()
	return t
}

// release runs stop, which gives up the terminal. tcell hangs if it is stopped
// with input backed up, so input is dropped until then.
func (t *terminal) release(stop func()) {
	t.muted.Store(true)
	defer t.muted.Store(false)
	for quiet := false; !quiet; {
		select {
		case _, open := <-t.events:
			quiet = !open
		case <-time.After(10 * time.Millisecond):
			quiet = true
		}
	}
	stopped := make(chan struct{})
	defer close(stopped)
	go func() {
		for open := true; open; {
			select {
			case _, open = <-t.events:
			case <-stopped:
				return
			}
		}
	}()
	stop()
}
