package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
)

func scoresCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "scores",
		Short:   "List your best game for each mode, level and settings",
		Example: "  snake scores\n  snake scores --json",
		Args:    cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object, with the path of each recording")

	cmd.RunE = func(*cobra.Command, []string) error {
		s := store.Open()
		history, err := readHistory(s)
		if err != nil {
			return err
		}
		scores := history.Scores()
		switch {
		case *asJSON:
			for i, score := range scores {
				if score.Recording != "" {
					scores[i].Recording = s.RecordingPath(score.Recording)
				}
			}
			return printJSON(out, map[string]store.Scores{"scores": scores})
		case len(scores) == 0:
			fmt.Fprintln(out, "No scores yet.")
			return nil
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "MODE\tLEVEL\tSETTINGS\tLENGTH\tMOVES\tWON\tDATE")
		for _, score := range scores {
			fmt.Fprintf(table, "%s\t%.40s\t%s\t%d\t%d\t%s\t%s\n", plain.Text(string(score.Mode)), plain.Text(cmp.Or(score.Level, "-")),
				score.Settings(), score.Length, score.Moves, map[bool]string{true: "yes", false: "no"}[score.Won], score.Date.Format(time.DateOnly))
		}
		return table.Flush()
	}
	return cmd
}

// readHistory tells of what is damaged, and goes on with the rest. It fails only if a file cannot be read at all.
func readHistory(s *store.Store) (*store.History, error) {
	history, err := s.History()
	if _, isUnreadable := errors.AsType[*fs.PathError](err); isUnreadable {
		return nil, err
	}
	if err != nil {
		complain(err)
	}
	return history, nil
}
