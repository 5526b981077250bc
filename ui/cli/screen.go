package cli

import (
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

// screenFlags are for the commands that open a screen.
type screenFlags struct {
	speed    optional[int]
	colours  colourFlags
	duration optional[time.Duration]
	graphics *optional[string]
	ascii    bool
	record   string
}

func (f *screenFlags) add(cmd *cobra.Command) {
	f.speed = speedValue()
	cmd.Flags().Var(&f.speed, "speed", `moves a second, or "max"`)
	f.addLooks(cmd)
}

// addDuration is for a command that has the headless flags too.
func (f *screenFlags) addDuration(cmd *cobra.Command) *optional[time.Duration] {
	f.duration = durationValue()
	cmd.Flags().Var(&f.duration, "duration", "how long the game takes to watch, or its film, such as 20s or 2m")
	for _, other := range []string{"speed", "headless", "json", "trace"} {
		cmd.MarkFlagsMutuallyExclusive("duration", other)
	}
	return &f.duration
}

// addLooks is add for a game whose speed is fixed.
func (f *screenFlags) addLooks(cmd *cobra.Command) {
	f.colours.add(cmd)
	f.graphics = addChoiceFlag(cmd, "graphics", "the board in real pixels", store.GraphicsChoices, nameOnly)
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw with plain ASCII")
	cmd.Flags().StringVar(&f.record, "record", "", "write the game's recording to `FILE`")
}

func nameOnly(name string) (string, string) { return name, "" }

func (f *screenFlags) request(opening ui.Opening, activity play.Activity) (ui.Request, error) {
	if err := f.checkRecordName(); err != nil {
		return ui.Request{}, err
	}
	if !canDraw(os.Stdout) {
		const cause = "this needs a terminal that can draw; autopilot and replay work without one, with --headless"
		return ui.Request{}, errors.New(cause)
	}
	r := ui.Request{Opening: opening, Store: store.Open(), Warn: complain, Out: os.Stdout}
	r.Setup = play.Setup{Activity: activity, Speed: f.speed.or(0), Duration: f.duration.or(0)}
	r.Settings, r.Notices = r.Store.Settings()
	r.Settings.Fit = fitWindow
	f.colours.applyTo(&r.Settings)
	r.Settings.Graphics = f.graphics.or(r.Settings.Graphics)
	r.Settings.ASCII = r.Settings.ASCII || f.ascii
	return r, nil
}

func canDraw(on *os.File) bool { return os.Getenv("TERM") != "dumb" && term.IsTerminal(int(on.Fd())) }

// fitWindow returns the largest board that the terminal shows at two characters a cell.
func fitWindow() (rows, cols int) {
	const frame, margin = 2, 1
	const lines = 3                              // the status, the timeline and the hints
	w, h, _ := term.GetSize(int(os.Stdout.Fd())) // one that does not say gets the smallest
	return min(max(h-frame-lines, 2), game.MaxSide), min(max((w-frame-margin)/2, 2), game.MaxSide)
}

// show opens the screens, once it is sure that the game can be recorded.
func (f *screenFlags) show(request ui.Request) (err error) {
	request.Record, err = f.recordFile(request.Entries...)
	if err != nil {
		return err
	}
	return ui.Run(request)
}

// recordFile returns the file of --record, or nil.
func (f *screenFlags) recordFile(inputs ...levels.Entry) (*play.RecordFile, error) {
	if err := f.checkRecordName(); err != nil {
		return nil, err
	}
	return play.OpenRecordFile(f.record, inputs)
}

func (f *screenFlags) checkRecordName() error {
	format, isPicture := export.FormatOf(f.record)
	if !isPicture {
		return nil
	}
	return usagef("--record writes a game's moves, not a picture; autopilot and replay make a %s with --export", format.Ending)
}
