package pilots

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"sync"

	"github.com/snake/snake/internal/disk"
)

const logHeader = "snake log 1\n"

var logKind = disk.Kind{Name: "a log", Starts: regexp.MustCompile(`^snake log \d`).Match}

// A Log is a [Listener] that writes every line to a file as it comes, so that a long run takes no memory.
type Log struct {
	target disk.File

	mu       sync.Mutex
	file     *os.File // nil until the first line, so that a run that never starts leaves the old log alone
	err      error
	isClosed bool
}

// NewLog refuses a path where writing would lose something, such as one of the inputs.
func NewLog(path string, inputs []string) (*Log, error) {
	target := disk.File{Path: path, Replaces: logKind, Inputs: inputs}
	if err := target.Check(); err != nil {
		return nil, err
	}
	return &Log{target: target}, nil
}

// Hear implements [Listener]. Games run side by side, so each line says whose it is.
func (l *Log) Hear(line Line) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.isClosed || l.err != nil {
		return
	}
	if l.file == nil {
		l.err = l.open()
	}
	if l.err == nil {
		_, l.err = fmt.Fprintf(l.file, "seed %d %s move %d %s %s\n",
			line.Seed, line.Seat, line.Move, line.Verb, line.Text)
	}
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
