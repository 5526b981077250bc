package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/watch/bots"
	"github.com/snake/snake/internal/watch/pilots"
)

// programOutput is where the lines of a command's outside pilots go: to --log, and headless to our standard error.
type programOutput struct {
	logPath string
	log     *bots.Log
	echo    echo
}

func (o *programOutput) add(cmd *cobra.Command) {
	cmd.Flags().StringVar(&o.logPath, "log", "", "write what a program is sent, answers and prints to `FILE`, up to 96 MB")
}

// programsIn returns the programs among some pilots, so that they can be tapped in place.
func programsIn(choices []pilots.Choice) (programs []*pilots.Choice) {
	for i := range choices {
		if choices[i].IsProgram() {
			programs = append(programs, &choices[i])
		}
	}
	return programs
}

// open taps the programs among some pilots, unless the log would lose something. It must be followed by close.
func (o *programOutput) open(cmd *cobra.Command, args []string, choices []pilots.Choice, isHeadless bool) error {
	programs := programsIn(choices)
	var listeners []bots.Listener
	if isHeadless {
		listeners = append(listeners, &o.echo)
	}
	if cmd.Flags().Changed("log") {
		if err := o.openLog(cmd, args, programs); err != nil {
			return err
		}
		listeners = append(listeners, o.log)
	}
	o.echo.namesSeat = len(programs) > 1
	for _, p := range programs {
		p.Tap.Listeners = listeners
	}
	return nil
}

func (o *programOutput) openLog(cmd *cobra.Command, args []string, programs []*pilots.Choice) (err error) {
	switch {
	case len(programs) == 0:
		return usagef("--log needs --program")
	case o.logPath == "":
		return usagef("--log needs the name of a file")
	}
	for _, name := range []string{"record", "export"} {
		flag := cmd.Flags().Lookup(name)
		if flag != nil && flag.Changed && isSamePath(flag.Value.String(), o.logPath) {
			return usagef("--log and --%s cannot write to one file", name)
		}
	}
	inputs := slices.Clone(args)
	for _, p := range programs {
		inputs = append(inputs, p.Command...) // any word may be the bot's file
	}
	o.log, err = bots.NewLog(o.logPath, inputs)
	return err
}

// isSamePath is for files that may not exist yet.
func isSamePath(a, b string) bool {
	fullA, errA := filepath.Abs(a)
	fullB, errB := filepath.Abs(b)
	return errA == nil && errB == nil && fullA == fullB
}

// close adds any fault of the log to the command's own.
func (o *programOutput) close(err error) error {
	if fault := o.log.Close(); fault != nil {
		return errors.Join(err, fault)
	}
	return err
}

// An echo passes on what programs print, in whole lines.
type echo struct {
	namesSeed, namesSeat bool // where there are several

	mu       sync.Mutex
	eraseBar func() // nil unless a progress bar is up
}

// Hear implements [bots.Listener].
func (e *echo) Hear(line bots.Line) {
	if line.Verb != bots.Printed {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.dropBar()
	fmt.Fprintln(os.Stderr, e.label(line)+readable.Text(line.Text))
}

func (e *echo) label(line bots.Line) string {
	switch {
	case e.namesSeed && e.namesSeat:
		return fmt.Sprintf("seed %d %s: ", line.Seed, line.Seat)
	case e.namesSeed:
		return fmt.Sprintf("seed %d: ", line.Seed)
	case e.namesSeat:
		return line.Seat + ": "
	}
	return ""
}

// progress is [newProgress] for a run of games. The bar gives way for good to the first line that is printed.
func (e *echo) progress(total int, what string) (step, erase func()) {
	e.namesSeed = total > 1
	stepBar, eraseBar := newProgress(total, what)
	e.eraseBar = eraseBar
	step = func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		if e.eraseBar != nil {
			stepBar()
		}
	}
	erase = func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		e.dropBar()
	}
	return step, erase
}

func (e *echo) dropBar() {
	if e.eraseBar != nil {
		e.eraseBar()
		e.eraseBar = nil
	}
}
