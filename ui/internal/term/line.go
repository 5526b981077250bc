package term

import (
	"errors"
	"io"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/transform"
)

// escapeTime is how long the rest of an escape sequence may take to arrive.
const escapeTime = 40 * time.Millisecond

// repaintTime is ample for tcell to repaint after a resize, which it does on a goroutine of its own.
const repaintTime = 30 * time.Millisecond

// A line stands between tcell and the tty. tcell gets no input from it, and its writes never block.
type line struct {
	tcell.Tty
	terminal *Terminal
	out      *output
	stopping chan struct{} // closed when tcell begins to give the terminal up
	readers  sync.WaitGroup
	trimmer  trimmer

	hasImages, hasKittyImages bool
}

func newLine(tty tcell.Tty, t *Terminal) *line {
	return &line{Tty: tty, terminal: t, trimmer: trimmer{onWindows: runtime.GOOS == "windows"}}
}

func (l *line) Start() error {
	if err := l.Tty.Start(); err != nil {
		return err
	}
	l.stopping, l.out = make(chan struct{}), newOutput(l.Tty)
	chunks := make(chan []byte)
	stopping := l.stopping
	out := l.out
	l.readers.Add(1)
	l.terminal.run(out.pump)
	l.terminal.run(func() { defer l.readers.Done(); l.read(chunks, out) })
	l.terminal.run(func() { l.decode(chunks, stopping, out) })
	return nil
}

// Read keeps tcell's own reader waiting.
func (l *line) Read([]byte) (int, error) {
	<-l.stopping
	return 0, io.EOF
}

func (l *line) Write(p []byte) (int, error) {
	text := l.trimmer.trim(string(p))
	l.out.write(text, strings.HasPrefix(string(p), beginFrame))
	return len(p), nil
}

// ask costs no wait: the answer, if there is one, comes as an event.
func (l *line) ask(query string) {
	l.out.write(query, false)
	l.out.probe() // so that leaving waits for that answer
}

func (l *line) sendImages(protocol Protocol, text string) {
	l.out.widen()
	l.hasImages = true
	l.hasKittyImages = l.hasKittyImages || protocol == Kitty
	l.out.write(beginFrame+text+endFrame, true)
}

// NotifyResize tells the loop too. tcell repaints on every such signal, which
// wipes sixels, but has an event only for a change in the rows or columns.
func (l *line) NotifyResize(notify func()) {
	if notify == nil {
		l.Tty.NotifyResize(nil)
		return
	}
	l.Tty.NotifyResize(func() {
		notify()
		time.AfterFunc(repaintTime, func() { l.terminal.send(&Reshape{}) })
	})
}

// Drain comes before tcell writes what restores the terminal.
func (l *line) Drain() error {
	close(l.stopping)
	l.out.dropBacklog()
	if l.hasImages {
		l.out.write("\x1b\\"+endFrame, false) // an image that was cut short would swallow all that follows
	}
	if l.hasKittyImages {
		l.out.write(deleteAllImages, false)
	}
	return nil
}

// Stop comes after that.
func (l *line) Stop() error {
	l.out.finish()
	err := l.Tty.Drain()
	l.readers.Wait()
	return errors.Join(err, l.Tty.Stop())
}

func (l *line) read(chunks chan<- []byte, out *output) {
	defer close(chunks)
	for !out.isFinished() {
		chunk := make([]byte, 1024)
		n, err := l.Tty.Read(chunk)
		if err != nil {
			return
		}
		chunks <- chunk[:n]
	}
}

// decode turns input into events. Once the terminal is being given up, it looks only for answers to probes.
func (l *line) decode(chunks <-chan []byte, stopping <-chan struct{}, out *output) {
	send := func(event tcell.Event) {
		select {
		case <-stopping:
		default:
			select {
			case l.terminal.Events <- event:
			case <-stopping:
			}
		}
	}
	defer func() {
		for range chunks { // after a panic, so that the reader can end
			continue
		}
	}()
	d := newDecoder(send, out)
	var charset transform.Transformer = transform.Nop
	if isKorean(l.terminal.CharacterSet()) {
		charset = tcell.GetEncoding("EUC-KR").NewDecoder()
	}
	text := transform.NewWriter(d, charset)
	for {
		var late <-chan time.Time
		if d.isWaiting() {
			late = time.After(d.patience())
		}
		select {
		case chunk, open := <-chunks:
			if !open {
				send(&Quit{})
				return
			}
			_, _ = text.Write(chunk) // the decoders put U+FFFD for what they cannot read
		case <-late:
			d.giveUp()
		}
	}
}

func isKorean(charset string) bool {
	return strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "EUCKR")
}
