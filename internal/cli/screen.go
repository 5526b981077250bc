package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snake/snake/internal/launch"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui"
)

// screenFlags are for the commands that open a screen.
type screenFlags struct {
	speed  optional[int]
	ascii  bool
	record string
}

func (f *screenFlags) add(cmd *cobra.Command) {
	f.speed = speedValue()
	cmd.Flags().Var(&f.speed, "speed", `moves a second, or "max"`)
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw with plain ASCII")
	cmd.Flags().StringVar(&f.record, "record", "", "write the game's recording to `FILE`")
}

func (f *screenFlags) request(screen launch.Screen) (launch.Request, error) {
	if name := os.Getenv("TERM"); name == "dumb" || !term.IsTerminal(int(os.Stdout.Fd())) {
		return launch.Request{}, errors.New("this needs a terminal that can draw; autopilot and replay work without one, with --headless")
	}
	r := launch.Request{Screen: screen, Speed: f.speed.or(0), Record: f.record, Store: store.Open(), Warn: complain}
	var err error
	if r.Settings, err = r.Store.Settings(); err != nil {
		r.Notices = append(r.Notices, err)
	}
	r.Settings.ASCII = r.Settings.ASCII || f.ascii
	return r, nil
}

func show(request launch.Request) error {
	for _, entry := range request.Entries {
		if err := checkRecordPath(request.Record, entry.File); err != nil {
			return err
		}
	}
	return ui.Run(request)
}

// checkRecordPath refuses, before the game, a path that would lose it or its level.
func checkRecordPath(path, levelPath string) error {
	if path == "" {
		return nil
	}
	if dir, err := os.Stat(filepath.Dir(path)); err != nil || !dir.IsDir() {
		return fmt.Errorf("%s: cannot record there; the folder does not exist", path)
	}
	target, err := os.Stat(path)
	if err == nil && target.IsDir() {
		return fmt.Errorf("%s: cannot record there; it is a folder", path)
	}
	if level, err := os.Stat(levelPath); err == nil && os.SameFile(target, level) {
		return usagef("--record would overwrite %s, which is being played", path)
	}
	return nil
}
