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

	"github.com/snake/snake/internal/play/score"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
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
			for i, best := range scores {
				if best.Recording != "" {
					scores[i].Recording = s.RecordingPath(best.Recording)
				}
			}
			return printJSON(out, map[string]store.Scores{"scores": scores})
		case len(scores) == 0:
			fmt.Fprintln(out, "No scores yet.")
			return nil
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "MODE\tLEVEL\tSETTINGS\tLENGTH\tMOVES\tWON\tDATE\tSCORE")
		for _, best := range scores {
			won := "no"
			if best.Won {
				won = "yes"
			}
			fmt.Fprintf(table, "%s\t%.40s\t", readable.Text(string(best.Mode)), readable.Text(cmp.Or(best.Level, "-")))
			fmt.Fprintf(table, "%s\t%d\t%d\t%s\t", best.Settings(), best.Length, best.Moves, won)
			fmt.Fprintf(table, "%s\t%s\n", best.Date.Format(time.DateOnly), score.HeadlineInWords(best))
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
