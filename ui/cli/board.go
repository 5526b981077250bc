package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

// boardFlags choose the board, the rules and the seed.
type boardFlags struct {
	size            optional[size]
	seed            optional[uint64]
	apples          optional[int]
	wrap, tailChase optional[bool]
	asDrawn         bool
}

func (f *boardFlags) add(cmd *cobra.Command) {
	f.size, f.seed = sizeValue(), seedValue()
	f.apples = numberValue(1, game.MaxSide*game.MaxSide)
	flags := cmd.Flags()
	usual := store.DefaultSettings().Size
	sizeHelp := "the size of an open board (default " + usual + "), or of a mosaic; fit takes the window's"
	flags.Var(&f.size, "size", sizeHelp)
	flags.Var(&f.seed, "seed", "fixes where apples fall (default: drawn, and shown)")
	flags.Var(&f.apples, "apples", "how many apples are on the board at once")
	addSwitch(cmd, &f.wrap, "wrap", "join opposite edges")
	addSwitch(cmd, &f.tailChase, "tail-chase", "move the tail first, so that the head may take its cell")
	const asDrawnHelp = "let apples fall on all the floor, dead ends too, even if the level then cannot be won"
	flags.BoolVar(&f.asDrawn, "as-drawn", false, asDrawnHelp)
}

func (f *boardFlags) rules(r game.Rules) game.Rules {
	r.Wrap = f.wrap.or(r.Wrap)
	r.TailChase = f.tailChase.or(r.TailChase)
	r.Apples = f.apples.or(r.Apples)
	return r
}

func (f *boardFlags) applyToSettings(s *store.Settings) {
	if size := f.size.value; size != nil {
		s.Size = size.String()
	}
	rules := f.rules(s.Level().Rules)
	s.Wrap = rules.Wrap
	s.TailChase = rules.TailChase
	s.Apples = rules.Apples
}

// leaveInputAlone makes the usual open board the default, in place of standard input.
func (f *boardFlags) leaveInputAlone(isNamed bool) {
	level := store.DefaultSettings().Level()
	if !isNamed && f.size.value == nil {
		f.size.value = &size{level.Rows, level.Cols}
	}
}

// entries returns the levels that the arguments name, or else the open board of the settings, under the flags' rules.
func (f *boardFlags) entries(args []string, level *levelFlags, settings store.Settings) (found input, err error) {
	if level.isNamed(args) {
		level.size = f.size
	}
	if level.isNamed(args) || f.size.value == nil {
		found, err = findInput(args, level)
	} else {
		err = level.checkUnused()
	}
	if err != nil {
		return found, err
	}
	if found.entries == nil {
		f.applyToSettings(&settings)
		return input{entries: []levels.Entry{{Level: settings.Level()}}, open: true}, nil
	}
	if found.entries[0].Level.Puzzle && f.apples.value != nil {
		return found, notForAPuzzle("apples")
	}
	found.entries = slices.Clone(found.entries)
	for i := range found.entries {
		rules := &found.entries[i].Level.Rules
		*rules = f.rules(*rules)
	}
	return found, nil
}

// applyToRequest has the screens open on some levels, as the flags would have them played.
func (f *boardFlags) applyToRequest(r *ui.Request, in input) {
	r.Entries = in.entries
	r.Setup.Widen = in.widen
	r.Setup.Seed = f.seed.value
	r.Setup.AsDrawn = f.asDrawn
}

// prepare surveys the one level of a headless command.
func (f *boardFlags) prepare(in input, setup play.Setup) (*play.Plan, error) {
	setup.Activity = play.Watch
	setup.AsDrawn = f.asDrawn
	setup, err := withOnly(in, setup)
	if err != nil {
		return nil, err
	}
	progress, erase := newSurveyProgress()
	plan, err := setup.Prepare(store.DefaultSettings(), progress)
	erase()
	if err != nil {
		return nil, err
	}
	if lost := plan.Level.LostApples(); lost != "" {
		warn(&levels.Error{File: setup.Entry.File, Cause: lost})
	}
	return plan, nil
}

// withOnly gives a headless setup its one level, and says so if that is widened unasked.
func withOnly(in input, setup play.Setup) (_ play.Setup, err error) {
	setup.Entry, err = only(in.entries)
	if err != nil {
		return setup, err
	}
	setup.Widen = in.widen
	progress, erase := newSurveyProgress()
	setup, err = setup.Widened(progress)
	erase()
	if setup.WidenNote != nil {
		complain(setup.WidenNote)
	}
	return setup, err
}

func addModeFlag(cmd *cobra.Command) *optional[store.Mode] {
	describe := func(m play.Mode) (store.Mode, string) { return m.Name, m.About }
	return addChoiceFlag(cmd, "mode", "how to play (zen only by hand)", play.Modes, describe)
}
