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
	which := addCaseFlag(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		request, err := screen.request(ui.Editor, play.Play)
		if err != nil {
			return err
		}
		if len(args) > 0 {
			in, err := findInput(args, *which)
			request.Entries = in.entries
			if err != nil && isYetToBeMade(args[0], request.Store) {
				request.Entries = []levels.Entry{blankLevel(args[0], request.Settings)}
			} else if err != nil {
				return err
			}
		}
		return screen.show(request)
	}
	return cmd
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
