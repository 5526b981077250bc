package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/disk"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/headless"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/levels"
)

// exportFlags write a picture, with no terminal.
type exportFlags struct {
	path     optional[string]
	at       optional[int]
	colours  *colourFlags
	width    optional[int]
	caption  optional[string]
	isStill  bool                     // the command has nothing to film
	duration *optional[time.Duration] // nil if the command has no game

	cmd    *cobra.Command
	file   disk.File
	format export.Format
	// unsaid are the words that the command would need more, to make the same picture again.
	unsaid []string
}

// addForGame is for a command that has the screen's flags and the headless ones.
func (f *exportFlags) addForGame(cmd *cobra.Command, screen *screenFlags) {
	f.addPath(cmd, "write a picture to `FILE`: "+export.FilmEndings+" is the whole game, "+export.StillEndings+" its end")
	f.colours = &screen.colours
	f.duration = screen.addDuration(cmd)
	f.at = numberValue(0, math.MaxInt)
	cmd.Flags().Var(&f.at, "at", "export the position after this `MOVE`, or second of a script, as "+export.StillEndings)
	for _, other := range []string{"headless", "json", "trace", "record", "speed", "ascii"} {
		cmd.MarkFlagsMutuallyExclusive("export", other)
	}
}

// addForStill is for a command that shows a board but no game. It adds the colours' flags too.
func (f *exportFlags) addForStill(cmd *cobra.Command) {
	f.addPath(cmd, "write a picture to `FILE`, as "+export.StillEndings)
	f.colours = &colourFlags{}
	f.colours.add(cmd)
	f.isStill = true
}

func (f *exportFlags) addPath(cmd *cobra.Command, usage string) {
	f.cmd = cmd
	f.path = optional[string]{kind: "FILE", parse: func(path string) (string, error) {
		if f.path.value != nil {
			return "", errors.New("a command writes one picture; run it again, with the same --seed, for another")
		}
		return path, nil
	}}
	f.caption = optional[string]{kind: "TEXT", parse: func(text string) (string, error) { return norm.NFC.String(text), nil }}
	f.width = numberValue(200, 4000)
	cmd.Flags().Var(&f.path, "export", usage)
	cmd.Flags().Var(&f.width, "width", "the exported picture's width, in `PIXELS`")
	cmd.Flags().Var(&f.caption, "caption", `the words under the exported picture, or "" for none`)
}

// on holds for the flags that need --export too, so that check refuses them alone.
func (f *exportFlags) on() bool { return f.path.value != nil || f.detail() != "" }

// detail returns a flag that was given, and means nothing without --export.
func (f *exportFlags) detail() string {
	for _, name := range []string{"at", "width", "caption"} {
		if f.cmd.Flags().Changed(name) {
			return "--" + name
		}
	}
	return ""
}

// check refuses, before any work, a picture that could not be written. It does nothing if none is asked for.
func (f *exportFlags) check(inputs ...levels.Entry) error {
	if !f.on() {
		return nil
	}
	path := f.path.or("")
	format, isKnown := export.FormatOf(path)
	switch {
	case f.path.value == nil:
		return usagef("%s needs --export", f.detail())
	case !isKnown:
		const cause = "cannot export %s: the name must end in %s for a film, or %s for a still"
		return usagef(cause, readable.Quote(filepath.Base(path)), export.FilmEndings, export.StillEndings)
	case format.IsFilm() && f.isStill:
		const cause = "nothing moves here: export %s, or %s from snake autopilot or snake cycle --explain"
		return usagef(cause, export.StillEndings, format.Ending)
	case !format.IsFilm() && f.cmd.Flags().Changed("duration"):
		return usagef("a still takes no time; --duration needs %s", export.FilmEndings)
	case f.isStill && f.at.value != nil:
		return usagef("--at needs --explain")
	case format.IsFilm() && f.at.value != nil:
		return usagef("a film goes from start to end; --at needs %s", export.StillEndings)
	}
	f.format = format
	f.file = disk.File{Path: path, Replaces: format.Kind()}
	for _, entry := range inputs {
		f.file.Inputs = append(f.file.Inputs, entry.File)
	}
	if len(inputs) > 0 && inputs[0].File == stdinName && f.cmd.Flags().NArg() == 0 && !f.isStill {
		f.unsaid = []string{"-"}
	}
	return cmp.Or(format.Check(f.style()), f.file.Check())
}

// style ignores the stored settings, so that a command gives everyone the same picture.
func (f *exportFlags) style() export.Style {
	settings := store.DefaultSettings()
	f.colours.applyTo(&settings)
	palette := looks.PaletteOf(settings.Theme, 256, false).Dyed(settings.SnakeColour(), looks.AllColours)
	return export.Style{Palette: palette, Width: f.width.or(0), Caption: f.caption.value}
}

// writeStill checks and writes the picture of one scene.
func (f *exportFlags) writeStill(still export.Still, inputs ...levels.Entry) error {
	if err := f.check(inputs...); err != nil {
		return err
	}
	if err := f.format.CheckSize(still.Scene.Rows, still.Scene.Cols); err != nil {
		return err
	}
	return f.write(f.format.Still(still, f.style()))
}

// A filmMaker returns a film that fits a timing, and tells of its progress.
type filmMaker func(timing export.Timing, progress func(share float64)) export.Film

// writeFilm must follow check.
func (f *exportFlags) writeFilm(makeFilm filmMaker) error {
	ctx, stop := untilInterrupted(f.cmd, true) // so that ffmpeg leaves nothing behind
	defer stop()
	progress, erase := newShareProgress("painting")
	film := makeFilm(f.format.Timing(f.duration.or(0)), func(share float64) { progress(share) })
	data, err := f.format.Film(ctx, film, f.style())
	erase()
	return f.write(data, err)
}

// write marks a picture with the command that makes it again, and prints that too.
func (f *exportFlags) write(image []byte, err error) error {
	if err != nil {
		return err
	}
	command := commandLine(f.cmd, f.unsaid...)
	if err := f.file.Write(f.format.Mark(image, command)); err != nil {
		return err
	}
	fmt.Fprintln(f.cmd.OutOrStdout(), "To make this picture again:", command)
	return nil
}

// checkLength refuses a film that may be too long, before its game is played.
func (f *exportFlags) checkLength(start *game.Board, pilot pilots.Name) error {
	if !f.format.IsFilm() || pilot == pilots.Greedy {
		return nil // it traps itself long before the board is full
	}
	return export.CheckFill(start, pilot != pilots.Planner && pilot != pilots.Program)
}

// writeGame plays a run as far as its picture needs, and writes that. It must follow check.
func (f *exportFlags) writeGame(run headless.Run, plan *play.Plan, pilot pilots.Name) error {
	g, err := f.play(run, plan, pilot)
	if err != nil {
		return err
	}
	return f.writeEither(g.Still(), g.Film, g.Second())
}

// writeEither writes the still or the film of games that have been played as far as a second.
func (f *exportFlags) writeEither(still export.Picture, film filmMaker, second int) error {
	switch {
	case second < f.at.or(0):
		return fmt.Errorf("there is no move or second %d: the game ends at %d", *f.at.value, second)
	case f.format.IsFilm():
		return f.writeFilm(film)
	}
	return f.write(f.format.Still(still, f.style()))
}

// play takes a run to its end, or to the second of --at, and ends it. A replay has no name for its pilot.
func (f *exportFlags) play(run headless.Run, plan *play.Plan, pilot pilots.Name) (export.Game, error) {
	g := export.Game{Playhead: run.Playhead(), Title: f.titleOf(plan.Entry)}
	if pilot != "" {
		g.Title += ", " + string(pilot) + " pilot"
	}
	if pilot != "" || play.IsPilotsRecording(plan.Entry) {
		overlay := play.NewOverlay(g.Playhead, plan.Level)
		overlay.Await()
		g.Cycle = func(*game.Board) scene.Cycle { return overlay.Cycle(pilot) }
	}
	err := f.advance(run)
	return g, cmp.Or(run.End(), err)
}

func (f *exportFlags) advance(run headless.Run) error {
	p := run.Playhead()
	if err := f.format.CheckSize(p.Level().Rows, p.Level().Cols); err != nil {
		return err
	}
	if err := export.CheckMoves(p.Seconds()); err != nil && f.format.IsFilm() {
		return err
	}
	progress, erase := newShareProgress("playing")
	defer erase()
	fits := func() bool { return !f.format.IsFilm() || p.IsWhole() }
	headless.PlayTo(run, f.at.or(timeline.End), func() bool {
		b := p.Board()
		progress(float64(b.Length()) / float64(max(b.Goal(), b.Length())))
		return fits()
	})
	if !fits() {
		return errors.New("the game is too long for a film, which holds 4 million changes of direction; " +
			"try a smaller board, or a .png")
	}
	return nil
}

// titleOf is a level's name, unless the picture would have empty boxes for its letters.
func (f *exportFlags) titleOf(entry levels.Entry) string {
	format, _ := export.FormatOf(f.path.or(""))
	if name := norm.NFC.String(entry.Level.Name); name != "" && format.CheckLetters(name) == nil {
		return name
	}
	return fmt.Sprintf("%dx%d", entry.Level.Rows, entry.Level.Cols)
}
