// Package term is the terminal: its input and output, its signals, and a canvas
// with widgets to draw on. Every work-round for tcell is here.
//
// tcell draws, but the bytes both ways pass through this package. Input is
// decoded by ultraviolet, as tcell's decoder can be made to swallow every key.
// Output is queued, so that a slow or stopped line never holds the game up.
// A pause or Ctrl-C ends any input sequence. Frames are dropped while the queue
// is busy, or the terminal is late in answering a status query.
package term

import (
	"fmt"
	"image/color"
	"os"
	"os/signal"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
)

// Besides tcell's own events for keys, the mouse, pastes, focus and resizing, a terminal sends these.
type (
	// A Quit is a signal to end, or the loss of the terminal.
	Quit struct{ tcell.EventTime }
	// A Stop is a signal to suspend. Answer it with [Terminal.Suspend].
	Stop struct{ tcell.EventTime }
	// A Continue follows a stop that could not be caught. Answer it with [Terminal.Reclaim].
	Continue struct{ tcell.EventTime }
	// A Background is the terminal's answer to what colour it is.
	Background struct {
		tcell.EventTime
		Light  bool
		Colour color.NRGBA
	}
	// A Reshape is any change to the window, be it only to the font.
	Reshape struct{ tcell.EventTime }
	// A Panic carries a panic to the goroutine that can restore the terminal.
	Panic struct {
		tcell.EventTime
		Value string
	}
)

// A Terminal is an initialised screen and its events.
type Terminal struct {
	tcell.Screen
	Events chan tcell.Event

	line         *line // nil on a simulated screen
	colours      int
	shunsColour  bool
	takesQueries bool
	detector     detector
	signals      chan os.Signal
	closed       chan struct{}
}

// Open takes over the terminal, until Close.
func Open() (*Terminal, error) {
	tcell.RegisterEncoding("UTF-8", unicode.UTF8)
	tcell.RegisterEncoding("EUC-KR", korean.EUCKR)
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)
	t := newTerminal()
	signal.Notify(t.signals, watchedSignals...)
	if err := t.start(); err != nil {
		signal.Stop(t.signals)
		return nil, fmt.Errorf("cannot use this terminal (%w); "+
			"autopilot and replay work without one, with --headless", err)
	}
	t.listen()
	return t, nil
}

// Simulate returns a terminal on a screen that is already initialised, for tests.
func Simulate(screen tcell.Screen) *Terminal {
	t := newTerminal()
	t.Screen, t.colours = screen, screen.Colors()
	t.listen()
	return t
}

func newTerminal() *Terminal {
	t := &Terminal{Events: make(chan tcell.Event, 64), signals: make(chan os.Signal, 4), closed: make(chan struct{})}
	t.detector = detector{ask: t.ask, measure: t.measureTty}
	return t
}

func (t *Terminal) start() error {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return err
	}
	info := describeTerminal()
	t.colours = info.Colors
	t.shunsColour = os.Getenv("NO_COLOR") != ""
	// tcell looks at this for every character, and would drop the colours of a theme that is asked for by name.
	_ = os.Unsetenv("NO_COLOR")
	t.line = newLine(tty, t)
	t.Screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.line, info)
	if err != nil {
		return err
	}
	if err := t.Init(); err != nil {
		return err
	}
	t.EnableFocus()
	t.EnablePaste()
	t.EnableMouse(tcell.MouseDragEvents)
	t.takesQueries = info.XTermLike || info.Mouse != ""
	t.ask("\x1b]11;?\a") // asked with the other ending, urxvt ends its answer in a bare Esc
	return nil
}

func (t *Terminal) listen() {
	width, height := t.Size()
	t.run(func() { t.relay(width, height) })
	t.run(func() {
		for {
			select {
			case s := <-t.signals:
				t.send(signalEvent(s))
			case <-t.closed:
				return
			}
		}
	})
}

// relay passes tcell's events on, but for its news of the size at the start.
// That can come after the first key, and would pause the game as a resize does.
func (t *Terminal) relay(startWidth, startHeight int) {
	heardSize := false
	for event := t.PollEvent(); event != nil; event = t.PollEvent() {
		if resize, ok := event.(*tcell.EventResize); ok && !heardSize {
			heardSize = true
			if w, h := resize.Size(); w == startWidth && h == startHeight {
				continue
			}
		}
		t.send(event)
	}
}

// run starts a goroutine whose panic comes to the loop.
func (t *Terminal) run(work func()) {
	go func() {
		defer func() {
			if value := recover(); value != nil {
				t.send(&Panic{Value: fmt.Sprint(value)})
			}
		}()
		work()
	}()
}

func (t *Terminal) send(event tcell.Event) {
	select {
	case t.Events <- event:
	case <-t.closed:
	}
}

// Colors returns the size of the palette. tcell's own answer counts true colour, which says nothing of that.
func (t *Terminal) Colors() int { return t.colours }

// ShunsColour reports whether NO_COLOR is set.
func (t *Terminal) ShunsColour() bool { return t.shunsColour }

// SendImages is for [Canvas.UseGraphics].
func (t *Terminal) SendImages(protocol Protocol, text string) {
	if t.line != nil {
		t.line.sendImages(protocol, text)
	}
}

// SetClipboard asks any terminal to copy. tcell's own asks only those that it takes for xterm.
func (t *Terminal) SetClipboard(data []byte) {
	if t.line == nil {
		t.Screen.SetClipboard(data)
	} else if t.takesQueries && os.Getenv("TERM") != "linux" {
		t.line.out.write(ansi.SetSystemClipboard(string(data)), false)
	}
}

// Congested reports whether the line is still busy with earlier frames, so that the next should wait.
func (t *Terminal) Congested() bool { return t.line != nil && t.line.out.congested() }

// Beep rings the bell. tcell's own takes no lock, and so races with its redrawing after a resize.
func (t *Terminal) Beep() error {
	if t.line == nil {
		return t.Screen.Beep()
	}
	t.line.out.write("\a", false)
	return nil
}

// Close restores the terminal. It gives up on one that takes no output.
func (t *Terminal) Close() {
	close(t.closed)
	restored := make(chan struct{})
	go func() {
		defer close(restored)
		t.Fini()
	}()
	select {
	case <-restored:
	case <-time.After(2 * drainTime):
	}
	signal.Stop(t.signals)
}

// Reclaim sets the terminal up again, as a shell may have reset it.
func (t *Terminal) Reclaim() error {
	if err := t.Screen.Suspend(); err != nil {
		return err
	}
	return t.Resume()
}
