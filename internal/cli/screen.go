package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui"
)

// screenFlags are for the commands that open a screen.
type screenFlags struct {
	speed  optional[int]
	theme  *optional[string]
	ascii  bool
	record string
}

func (f *screenFlags) add(cmd *cobra.Command) {
	f.speed = speedValue()
	cmd.Flags().Var(&f.speed, "speed", `moves a second, or "max"`)
	f.addLooks(cmd)
}

// addLooks is add for a game whose speed is fixed.
func (f *screenFlags) addLooks(cmd *cobra.Command) {
	f.theme = addChoiceFlag(cmd, "theme", "the colours", ui.Themes(), func(name string) (string, string) { return name, "" })
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw with plain ASCII")
	cmd.Flags().StringVar(&f.record, "record", "", "write the game's recording to `FILE`")
}

func (f *screenFlags) request(screen ui.Screen, steerer play.Steerer) (ui.Request, error) {
	if name := os.Getenv("TERM"); name == "dumb" || !term.IsTerminal(int(os.Stdout.Fd())) {
		return ui.Request{}, errors.New("this needs a terminal that can draw; autopilot and replay work without one, with --headless")
	}
	r := ui.Request{Screen: screen, Setup: play.Setup{Steerer: steerer, Speed: f.speed.or(0)}, Record: f.record, Store: store.Open(), Warn: complain, Out: os.Stdout}
	r.Settings, r.Notices = r.Store.Settings()
	r.Settings.Theme = f.theme.or(r.Settings.Theme)
	r.Settings.ASCII = r.Settings.ASCII || f.ascii
	return r, nil
}

func show(request ui.Request) error {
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
