package program

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/snake/snake/internal/system/readable"
)

// Errors keeps the end of what a program writes to its standard error.
type Errors struct {
	mu   sync.Mutex
	kept []byte
}

func (e *Errors) Write(p []byte) (int, error) {
	const most = 128 << 10
	e.mu.Lock()
	defer e.mu.Unlock()
	e.kept = append(e.kept, p...)
	if len(e.kept) > 2*most {
		e.kept = slices.Delete(e.kept, 0, len(e.kept)-most)
	}
	return len(p), nil
}

var (
	stackFrame = regexp.MustCompile(`^\s+at `)
	message    = regexp.MustCompile(`^\S*(Error|Exception)\b|^(panic|fatal error|thread .* panicked|terminate called)`)
)

// Lines returns the last few, made harmless. A crash's message is among them, however long its stack trace.
func (e *Errors) Lines() (lines []string) {
	const most, mostFrames = 14, 2
	e.mu.Lock()
	defer e.mu.Unlock()
	frames, messageAt := 0, -1
	for line := range strings.Lines(string(e.kept)) {
		frames++
		if !stackFrame.MatchString(line) {
			frames = 0
		}
		line = strings.TrimRight(line, " \r\n")
		if line == "" || frames > mostFrames {
			continue
		}
		if message.MatchString(line) {
			messageAt = len(lines)
		}
		lines = append(lines, readable.Text(line[:min(len(line), 200)]))
	}
	first := max(len(lines)-most, 0)
	if messageAt >= 0 && messageAt < first {
		return slices.Concat(lines[messageAt:messageAt+1], []string{"..."}, lines[first:])
	}
	return lines[first:]
}

// A Failure is a fault of a program, with the end of its standard error.
type Failure struct {
	Cause  string
	Errors []string
}

func (f *Failure) Error() string { return f.Cause }
