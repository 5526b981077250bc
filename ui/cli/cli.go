// Package cli is the command line, with a file for each command.
package cli

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"strings"
	"syscall"
	"unicode"
	"unicode/utf16"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/program"
	"github.com/snake/snake/internal/system/readable"
)

// The exit statuses.
const (
	done       = 0
	failed     = 1 // bad input, or a failed check
	wrongUsage = 2
)

// version is set by the release build.
var version string

// A usageError is a fault in the arguments, as opposed to the files that they name.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported is a failure that the command has already explained.
var errReported = errors.New("failed")

// Main runs the program, and returns its exit status.
func Main() int {
	// Commands print freely: a bufio.Writer keeps its first error for the final Flush.
	out := bufio.NewWriterSize(os.Stdout, 64<<10)
	root := newRoot(out)
	cobra.MousetrapHelpText = "" // or Windows would refuse a double-click
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := checkFlagGroups(cmd)
		started = err == nil
		return err
	}
	cmd, err := execute(root, os.Args[1:])
	if flushErr := out.Flush(); flushErr != nil {
		err = fmt.Errorf("cannot write the output: %w", errors.Unwrap(flushErr))
		started = true
	}
	_, misused := errors.AsType[usageError](err)
	switch {
	case err == nil:
		return done
	case misused || errors.Is(err, disk.ErrIsInput) || !started:
		complain(fmt.Errorf("%s; see \"%s --help\"", strings.Join(strings.Fields(err.Error()), " "), cmd.CommandPath()))
		return wrongUsage
	case errors.Is(err, context.Canceled):
		complain(errors.New("interrupted"))
	case !errors.Is(err, errReported):
		complain(err)
	}
	return failed
}

var clashingFlags = regexp.MustCompile(`\[([^]]+)\] were all set$`)

// checkFlagGroups puts cobra's complaint in plain words.
func checkFlagGroups(cmd *cobra.Command) error {
	err := cmd.ValidateFlagGroups()
	if err == nil {
		return nil
	}
	if clash := clashingFlags.FindStringSubmatch(err.Error()); clash != nil {
		return fmt.Errorf("--%s cannot be used together", strings.ReplaceAll(clash[1], " ", " and --"))
	}
	return err
}

// Commands returns the tree of commands, for making the man pages.
func Commands() *cobra.Command { return newRoot(bufio.NewWriter(io.Discard)) }

func complain(err error) {
	if several, ok := err.(interface{ Unwrap() []error }); ok && strings.Contains(err.Error(), "\n") {
		for _, one := range several.Unwrap() {
			complain(one)
		}
		return
	}
	fmt.Fprintf(os.Stderr, "snake: %s\n", readable.Text(err.Error()))
	if failure, ok := errors.AsType[*program.Failure](err); ok {
		printErrors(os.Stderr, failure.Errors)
	}
}

func printErrors(w io.Writer, lines []string) {
	fmt.Fprintf(w, "\nIts standard error ends:\n  %s\n", strings.Join(lines, "\n  "))
}

func printJSON[T any](w io.Writer, value T) error {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return err
	}
	// JSON lets through some characters that a terminal acts on.
	for _, r := range text.String() {
		if r == '\n' || unicode.IsGraphic(r) {
			fmt.Fprintf(w, "%c", r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(w, `\u%04x`, unit)
		}
	}
	return nil
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	if version == "" {
		return "dev"
	}
	return version
}

// untilInterrupted returns a context for a command. If that runs other programs,
// a signal ends the context and not us, since only through us can it reach them.
func untilInterrupted(cmd *cobra.Command, runsPrograms bool) (context.Context, context.CancelFunc) {
	if !runsPrograms {
		return context.WithCancel(cmd.Context())
	}
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	program.PassOnStops(ctx)
	return ctx, stop
}
