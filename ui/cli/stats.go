package cli

import (
	"bufio"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/plain"
	"github.com/snake/snake/internal/store"
)

func statsCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "stats",
		Short:   "Sum up the games that you have played",
		Example: "  snake stats\n  snake stats --json",
		Args:    cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")

	cmd.RunE = func(*cobra.Command, []string) error {
		history, err := readHistory(store.Open())
		if err != nil {
			return err
		}
		summary := history.Sum(time.Now())
		switch {
		case *asJSON:
			return printJSON(out, summary)
		case summary.Games == 0:
			fmt.Fprintln(out, "No games yet.")
		default:
			fmt.Fprintf(out, "%s\nBy mode: %s\n\nApples in each of your latest games:\n%s\n",
				strings.Join(summary.Lines(), "\n"), summary.ByMode(), strings.Join(plain.Chart(summary.Recent, 78, 8, " .#"), "\n"))
		}
		return nil
	}
	return cmd
}
