package cli

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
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
			printStats(out, summary)
		}
		return nil
	}
	return cmd
}

func printStats(out io.Writer, summary store.Summary) {
	const width = 80
	lines := append(summary.Lines(), "By mode:")
	for mode := range strings.SplitAfterSeq(summary.ByMode(), ",") {
		mode = " " + strings.TrimSpace(mode)
		if len(lines[len(lines)-1]+mode) > width {
			lines = append(lines, " ")
		}
		lines[len(lines)-1] += mode
	}
	lines = append(lines, "", "Apples in each of your latest games:")
	lines = append(lines, readable.Chart(summary.Recent, width-2, 8, " .#")...)
	fmt.Fprintln(out, strings.Join(lines, "\n"))
}
