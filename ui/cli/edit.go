package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

func editCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "edit [LEVEL]",
		Short: "Draw a level, with the mouse or the keyboard",
		Long: `Draw a level, and see as you go whether it can be won. ? lists the keys.

LEVEL is any that can be played, or a file ending in .level that is yet to be
made. Without one, you get your last unsaved drawing, or else an empty board.`,
		Example:           "  snake edit\n  snake edit rooms\n  snake edit mine.level",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var screen screenFlags
	screen.addLooks(cmd)
	level := addLevelFlags(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		request, err := screen.request(ui.Editor, play.Play)
		if err != nil {
			return err
		}
		request.Entries, err = entriesToEdit(args, level, request)
		if err != nil {
			return err
		}
		return screen.show(request)
	}
	return cmd
}

func entriesToEdit(args []string, flags *levelFlags, request ui.Request) ([]levels.Entry, error) {
	if !flags.isNamed(args) {
		return nil, flags.checkUnused()
	}
	in, err := findInput(args, flags)
	if err != nil && flags.text.value == nil && isYetToBeMade(args[0], request.Store) {
		return []levels.Entry{blankLevel(args[0], request.Settings)}, flags.checkUnused()
	}
	for i := 0; i < len(in.entries) && err == nil; i++ {
		in.entries[i], err = flags.widened(in.entries[i])
	}
	return in.entries, err
}

func isYetToBeMade(name string, s *store.Store) bool {
	_, here := os.Lstat(name)
	_, there := os.Lstat(filepath.Join(s.LevelDir(), name))
	return filepath.Ext(name) == ".level" && errors.Is(here, fs.ErrNotExist) && there != nil
}

func blankLevel(path string, settings store.Settings) levels.Entry {
	open := settings.Level()
	return levels.Entry{File: path, Format: levels.FormatLevel, Level: game.Level{
		Name: strings.TrimSuffix(filepath.Base(path), ".level"), Rows: open.Rows, Cols: open.Cols,
	}}
}
