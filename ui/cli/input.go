package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// stdinName stands for standard input in messages.
const stdinName = "stdin"

// lastGame stands for the recording of that on the command line.
const lastGame = "last"

// An input is the level, or the cases, that a command is to work on.
type input struct {
	entries []levels.Entry
	open    bool  // no level was named
	widen   *bool // what --widen says, for the game's setup
}

// findInput reads the level that args or --text name. With no name it reads what is piped
// in, and if that is nothing, returns no entries.
func findInput(args []string, flags *levelFlags) (input, error) {
	var item lookup.Item
	if flags.text.value != nil {
		if len(args) > 0 || flags.which.value != nil {
			return input{}, usagef(`--text is in place of a LEVEL, so it takes none, and no --case; put several words in quotes`)
		}
		item = lookup.Text(*flags.text.value, flags.colour(), flags.options())
	} else if len(args) > 0 {
		item = findLevel(args[0], flags.options())
	} else if piped := pipedInput(); piped != nil {
		item.Entries, item.Err = flags.options().Read(stdinName, piped)
	} else {
		return input{}, flags.checkUnused()
	}
	if item.Err != nil {
		return input{}, item.Err
	}
	if err := flags.check(item.Entries[0]); err != nil {
		return input{}, err
	}
	showAssumed(item.Entries)
	for _, entry := range item.Entries {
		showWarnings(entry)
	}
	return input{entries: item.Entries, widen: flags.widen.value}, nil
}

func findLastGame(s *store.Store, options levels.Options) lookup.Item {
	item := lookup.LoadWith(s.RecordingPath(store.LastGame), options)
	if errors.Is(item.Err, fs.ErrNotExist) {
		item.Err = errors.New("there is no last game yet; play one first")
	}
	return item
}

func findLevel(name string, options levels.Options) lookup.Item {
	if name != "-" {
		s := store.Open()
		item := lookup.Find(name, s.LevelDir(), options)
		if _, err := os.Stat(name); name == lastGame && err != nil && item.Err != nil {
			return findLastGame(s, options)
		}
		return item
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		fmt.Fprintln(os.Stderr, "Paste a script, then press Ctrl-D (Ctrl-Z and Enter on Windows).")
	}
	entries, err := options.Read(stdinName, os.Stdin)
	return lookup.Item{ID: stdinName, Entries: entries, Err: err}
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

// only returns the one entry, for a command that cannot offer a choice.
func only(entries []levels.Entry) (levels.Entry, error) {
	if len(entries) > 1 {
		return levels.Entry{}, usagef("%s has %d cases; choose one with --case", entries[0].File, len(entries))
	}
	return entries[0], nil
}

// findOnly is findInput and then only, for a level that has been named. It is widened if the flags ask.
func findOnly(args []string, flags *levelFlags) (levels.Entry, error) {
	in, err := findInput(args, flags)
	if err != nil {
		return levels.Entry{}, err
	}
	entry, err := only(in.entries)
	if err != nil {
		return entry, err
	}
	return flags.widened(entry)
}

// showAssumed says how grids or a picture were taken, and does not repeat itself for cases that are alike.
func showAssumed(entries []levels.Entry) {
	isShown := map[string]bool{"": true}
	for _, entry := range entries {
		if !isShown[entry.Assumed] {
			complain(&levels.Error{File: entry.File, Cause: entry.Assumed})
		}
		isShown[entry.Assumed] = true
	}
}

func warn(at *levels.Error) {
	complain(&levels.Error{File: at.File, Line: at.Line, Cause: "warning: " + at.Cause})
}

func showWarnings(entry levels.Entry) {
	for _, warning := range entry.Warnings {
		warn(warning)
	}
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
		if strings.HasPrefix(file.Name(), prefix) && file.Name() == readable.Text(file.Name()) {
			names = append(names, file.Name())
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}
