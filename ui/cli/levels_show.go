package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/levels"
)

func levelsShowCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show LEVEL",
		Short:             "Print any level in our own format, or as a code",
		Example:           "  snake levels show rooms > mine.level\n  snake levels show mine.level --code",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: completeLevels,
	}
	which := addCaseFlag(cmd)
	asCode := cmd.Flags().Bool("code", false, "print one line, to paste to a friend")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		entry, err := findOnly(args, *which)
		if err != nil {
			return err
		}
		var text strings.Builder
		if *asCode {
			text.WriteString(levels.Code(entry))
			if cause := levels.CodeWarning(entry); cause != "" {
				warn(&levels.Error{File: entry.File, Cause: cause})
			}
		} else if err := levels.Write(&text, entry); err != nil {
			return inFile(entry, err)
		}
		for line := range strings.Lines(text.String()) {
			fmt.Fprintln(out, plain.Text(strings.TrimSuffix(line, "\n")))
		}
		return nil
	}
	return cmd
}
