package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// stdinName stands for standard input in messages.
const stdinName = "stdin"

// lastGame stands for the recording of that on the command line.
const lastGame = "last"

// An input is the level, or the cases, that a command is to work on.
type input struct {
	entries []levels.Entry
	open    bool // no level was named
}

func addCaseFlag(cmd *cobra.Command) *optional[int] {
	which := numberValue(1, math.MaxInt32)
	cmd.Flags().Var(&which, "case", "which case of a file that has several, from 1")
	return &which
}

// findInput reads the level that args name. With no name it reads what is piped
// in, and if that is nothing, returns no entries.
func findInput(args []string, which optional[int]) (input, error) {
	var item catalog.Item
	if len(args) > 0 {
		item = findLevel(args[0])
	} else if piped := pipedInput(); piped != nil {
		item.Entries, item.Err = levels.Read(stdinName, piped)
	} else if which.value != nil {
		return input{}, usagef("--case needs a file")
	}
	if item.Err != nil {
		return input{}, item.Err
	}
	entries, err := pickCase(item.Entries, which)
	for _, entry := range entries {
		showWarnings(entry)
	}
	return input{entries: entries}, err
}

func findLevel(name string) catalog.Item {
	if name != "-" {
		s := store.Open()
		item := catalog.Find(name, s.LevelDir())
		if _, err := os.Stat(name); name == lastGame && err != nil && item.Err != nil {
			return catalog.Load(s.RecordingPath(store.LastGame))
		}
		return item
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		fmt.Fprintln(os.Stderr, "Paste a script, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
	}
	entries, err := levels.Read(stdinName, os.Stdin)
	return catalog.Item{ID: stdinName, Entries: entries, Err: err}
}

func pipedInput() *bufio.Reader {
	info, err := os.Stdin.Stat()
	if err != nil || !info.Mode().IsRegular() && info.Mode()&fs.ModeNamedPipe == 0 {
		return nil
	}
	// A pipe may have been left open by a caller that has nothing to send.
	hint := time.AfterFunc(2*time.Second, func() {
		complain(errors.New("waiting for a level on standard input; for an open board, give --size"))
	})
	defer hint.Stop()
	piped := bufio.NewReader(os.Stdin)
	if _, err := piped.Peek(1); err != nil {
		return nil
	}
	return piped
}

func pickCase(entries []levels.Entry, which optional[int]) ([]levels.Entry, error) {
	n := which.or(0)
	switch {
	case n == 0:
		return entries, nil
	case n > len(entries):
		return nil, fmt.Errorf("%s: there is no case %d; the file has %s", entries[0].File, n, plain.Count(len(entries), "case"))
	default:
		return entries[n-1 : n], nil
	}
}

// only returns the one entry, for a command that cannot offer a choice.
func only(entries []levels.Entry) (levels.Entry, error) {
	if len(entries) > 1 {
		return levels.Entry{}, usagef("%s has %d cases; choose one with --case", entries[0].File, len(entries))
	}
	return entries[0], nil
}

// findOnly is findInput and then only, for a level that has been named.
func findOnly(args []string, which optional[int]) (levels.Entry, error) {
	in, err := findInput(args, which)
	if err != nil {
		return levels.Entry{}, err
	}
	return only(in.entries)
}

func warn(at *levels.Error) {
	complain(&levels.Error{File: at.File, Line: at.Line, Cause: "warning: " + at.Cause})
}

func showWarnings(entry levels.Entry) {
	for _, warning := range entry.Warnings {
		warn(warning)
	}
}

// inFile names the file that a fault in setting up a game comes from.
func inFile(entry levels.Entry, err error) error {
	if err == nil || entry.File == "" {
		return err
	}
	return fmt.Errorf("%s: %w", entry.File, err)
}

// completeLevels offers the levels that match, and else leaves the shell to offer files.
func completeLevels(_ *cobra.Command, args []string, prefix string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	var names []string
	for _, entry := range levels.Builtin() {
		if strings.HasPrefix(entry.File, prefix) {
			names = append(names, entry.File+"\t"+entry.About)
		}
	}
	if strings.HasPrefix(lastGame, prefix) {
		names = append(names, lastGame+"\tYour last game")
	}
	files, _ := os.ReadDir(store.Open().LevelDir()) // the folder need not exist
	for _, file := range files {
		if strings.HasPrefix(file.Name(), prefix) && file.Name() == plain.Text(file.Name()) {
			names = append(names, file.Name())
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
