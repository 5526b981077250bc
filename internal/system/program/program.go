// Package program runs other people's programs: solutions to be tested, and pilots.
package program

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/mattn/go-shellwords"
)

// A Command is a program and its arguments. No shell ever runs it.
type Command []string

// Parse splits a command into words as a shell would.
func Parse(line string) (Command, error) {
	words, err := split(line, filepath.Separator)
	switch {
	case err != nil:
		return nil, err
	case len(words) == 0:
		return nil, errors.New("expected a command")
	case strings.Contains(words[0], "="):
		return nil, errors.New("no shell runs the command, so to set a variable, put env before it")
	default:
		home, _ := os.UserHomeDir()
		for i, word := range words {
			if strings.HasPrefix(word, "~/") && home != "" {
				words[i] = filepath.Join(home, word[1:])
			}
		}
		return words, nil
	}
}

// split takes a backslash for part of a word where it is the separator of paths, and otherwise for an escape.
func split(line string, separator rune) ([]string, error) {
	const standIn = "\x00" // hides a backslash from the parser
	if strings.Contains(line, standIn) {
		return nil, errors.New("a command cannot hold a NUL byte")
	}
	if separator == '\\' {
		line = strings.ReplaceAll(line, `\`, standIn)
	}
	parser := shellwords.NewParser()
	parser.SetExcludeSeparators('(', ')') // with no shell they mean nothing, and a browser puts them in file names
	words, err := parser.Parse(line)
	switch {
	case err != nil:
		return nil, errors.New("a quote is not closed, or a \\ has nothing after it")
	case parser.Position >= 0:
		return nil, errors.New("no shell runs the command, so it can have no pipe, ; or redirection")
	}
	for i, word := range words {
		words[i] = strings.ReplaceAll(word, standIn, `\`)
	}
	return words, nil
}

func (c Command) String() string {
	words := make([]string, len(c))
	for i, word := range c {
		words[i] = word
		if strings.ContainsAny(word, " \t'") {
			words[i] = `"` + word + `"`
		}
	}
	return strings.Join(words, " ")
}

// A Process is a command that has been started.
type Process struct {
	cmd    *exec.Cmd
	family *family
}

// Start runs the command until it exits or ctx ends, which also ends its children.
func (c Command) Start(ctx context.Context, stdin *os.File, stdout, stderr io.Writer) (*Process, error) {
	p := &Process{cmd: exec.CommandContext(ctx, c[0], c[1:]...)}
	if errors.Is(p.cmd.Err, exec.ErrDot) {
		p.cmd.Err = nil // on Windows, a program in this folder is run by its bare name
	}
	p.cmd.Stdin = stdin
	p.cmd.Stdout = stdout
	p.cmd.Stderr = stderr
	p.cmd.WaitDelay = 200 * time.Millisecond // a child left behind may hold the pipes open
	var err error
	p.family, err = startFamily(p.cmd)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), c.explain(err))
	}
	return p, nil
}

// Wait returns how the process ended, once it has, and ends whatever it left behind.
func (p *Process) Wait() error {
	defer p.family.cleanUp()
	if err := p.cmd.Wait(); !errors.Is(err, exec.ErrWaitDelay) {
		return err
	}
	return nil
}

// ProcessorTime returns what the process has used, once Wait has returned.
// That includes the children that it waited for, and on Windows all of them.
func (p *Process) ProcessorTime() time.Duration {
	state := p.cmd.ProcessState
	if state == nil {
		return 0
	}
	return max(state.UserTime()+state.SystemTime(), p.family.processorTime())
}

// explain says what was likely meant by a command that cannot be started.
func (c Command) explain(err error) error {
	name := c[0]
	info, statErr := os.Stat(name)
	isMissing := errors.Is(err, exec.ErrNotFound) || errors.Is(err, fs.ErrNotExist)
	switch {
	case statErr != nil && strings.Contains(name, " ") && len(c) == 1:
		return fmt.Errorf("there is no program called %q; if that is a whole command, leave off the quotes", name)
	case statErr != nil && isMissing && filepath.Base(name) == name && filepath.Ext(name) == "":
		return fmt.Errorf("%s: there is no such program; is it installed, and on the PATH?", name)
	case statErr != nil && isMissing:
		return fmt.Errorf("%s: there is no such file", name)
	case statErr == nil && info.IsDir():
		return fmt.Errorf("%s: this is a folder", name)
	case statErr == nil && filepath.Base(name) == name && info.Mode()&0o111 != 0:
		return fmt.Errorf("%s is not on the PATH; for the one in this folder, write ./%[1]s", name)
	case statErr == nil:
		return fmt.Errorf("%s cannot be run by itself; put before it the program that runs it, such as python3", name)
	}
	return err
}

// After is [time.After], except that time spent stopped, as by Ctrl-Z, does not count. It lasts until ctx ends.
func After(ctx context.Context, d time.Duration) <-chan struct{} {
	const beat = 50 * time.Millisecond
	passed := make(chan struct{})
	go func() {
		// However long a stop lasts, it takes up only one beat.
		for left := d; left > 0; left -= beat {
			select {
			case <-ctx.Done():
				return
			case <-time.After(min(left, beat)):
			}
		}
		close(passed)
	}()
	return passed
}
