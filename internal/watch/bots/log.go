package bots

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"sync"

	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/readable"
)

const logHeader = "snake log 1\n"

// The limits of a log are apart, so that no amount of printing pushes out the game itself.
const (
	LogPrintedMB  = 32 // for what programs print
	logExchangeMB = 64 // for what they are sent and answer
)

var logKind = disk.Kind{Name: "a log", Starts: regexp.MustCompile(`^snake log \d`).Match}

// A Log is a [Listener] that writes lines to a file as they come, so that a long run takes no memory.
type Log struct {
	target disk.File

	mu       sync.Mutex
	file     *os.File // nil until the first line, so that a run that never starts leaves the old log alone
	exchange logShare
	printed  logShare
	err      error
	isClosed bool
}

// A logShare is the room that a log has for some kinds of line.
type logShare struct {
	kinds   string
	limitMB int
	used    int // in bytes
	isCut   bool
}

// entry returns a line as harmless text or, if that does not fit, the note that ends the share.
func (s *logShare) entry(line Line) string {
	where := fmt.Sprintf("seed %d %s move %d", line.Seed, line.Seat, line.Move)
	entry := fmt.Sprintf("%s %s %s\n", where, line.Verb, readable.Text(line.Text))
	s.used += len(entry)
	s.isCut = s.used > s.limitMB<<20
	if s.isCut {
		const cut = "%s cut here: %s lines have reached their limit of %d MB, so the log has no more of them\n"
		return fmt.Sprintf(cut, where, s.kinds, s.limitMB)
	}
	return entry
}

// NewLog refuses a path where writing would lose something, such as one of the inputs.
func NewLog(path string, inputs []string) (*Log, error) {
	target := disk.File{Path: path, Replaces: logKind, Inputs: inputs}
	if err := target.Check(); err != nil {
		return nil, err
	}
	return &Log{
		target:   target,
		exchange: logShare{kinds: "sent and answered", limitMB: logExchangeMB},
		printed:  logShare{kinds: "printed", limitMB: LogPrintedMB},
	}, nil
}

// Hear implements [Listener]. Games run side by side, so each line says whose it is.
func (l *Log) Hear(line Line) {
	l.mu.Lock()
	defer l.mu.Unlock()
	share := l.shareFor(line.Verb)
	if l.isClosed || l.err != nil || share.isCut {
		return
	}
	if l.file == nil {
		l.err = l.open()
	}
	if l.err == nil {
		_, l.err = l.file.WriteString(share.entry(line))
	}
}

func (l *Log) shareFor(verb Verb) *logShare {
	if verb == Printed {
		return &l.printed
	}
	return &l.exchange
}

func (l *Log) open() (err error) {
	if !l.target.IsStream() {
		if err := l.target.Write(nil); err != nil {
			return err
		}
	}
	l.file, err = os.OpenFile(l.target.Path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	_, err = l.file.WriteString(logHeader)
	return err
}

// Close returns the first fault in writing. A nil log has none.
func (l *Log) Close() error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.isClosed = true
	if l.file != nil {
		l.err = cmp.Or(l.err, l.file.Close())
	}
	if l.err != nil {
		return fmt.Errorf("the log is not whole: %w", l.err)
	}
	return nil
}
