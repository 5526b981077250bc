package cli

import (
	"bufio"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

func levelsCheckCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "check FILE...",
		Short:   "Say whether each file can be read, and how much of it can be filled",
		Example: "  snake levels check mine.level other.nsnake",
		Args:    needsLevel(cobra.ArbitraryArgs),
		ValidArgsFunction: func(cmd *cobra.Command, _ []string, prefix string) ([]string, cobra.ShellCompDirective) {
			return completeLevels(cmd, nil, prefix)
		},
	}
	level := addLevelFlags(cmd)
	var wrap optional[bool]
	addSwitch(cmd, &wrap, "wrap", "join opposite edges")

	cmd.RunE = func(_ *cobra.Command, args []string) (result error) {
		if level.text.value != nil {
			return checkFile(out, args, level, wrap)
		}
		for _, name := range args {
			err := checkFile(out, []string{name}, level, wrap)
			if errors.As(err, new(usageError)) {
				return err
			}
			if err != nil {
				complain(err)
				result = errReported
			}
		}
		return result
	}
	return cmd
}

func checkFile(out *bufio.Writer, args []string, flags *levelFlags, wrap optional[bool]) error {
	in, err := findInput(args, flags)
	if err != nil {
		return err
	}
	for _, entry := range in.entries {
		entry.Level.Rules.Wrap = wrap.or(entry.Level.Rules.Wrap)
		entry, err = flags.widened(entry)
		if err != nil {
			return err
		}
		if err := checkLevel(out, entry); err != nil {
			return err
		}
	}
	return nil
}

func checkLevel(out *bufio.Writer, entry levels.Entry) error {
	var report []string
	if entry.Script == nil {
		progress, erase := newSurveyProgress()
		var err error
		report, err = survey.Report(entry, progress)
		erase()
		if err != nil {
			return lookup.InFile(entry, err)
		}
	}
	l := entry.Level
	fmt.Fprintf(out, "%s: ok: %s \"%.100s\", %dx%d, %s, %s\n", readable.Text(entry.File), entry.Format, readable.Text(l.Name),
		l.Rows, l.Cols, readable.Count(len(l.Walls), "wall"), readable.Count(len(l.Things.CellsOf(game.Apple)), "apple"))
	for _, sentence := range report {
		fmt.Fprintf(out, "  %s\n", sentence)
	}
	_ = out.Flush() // so that faults stay in order; Main reports an error
	return nil
}
