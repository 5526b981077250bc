package cli

import (
	"bufio"
	"fmt"
	"path/filepath"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

type levelListing struct {
	ID      string        `json:"id"`
	Builtin bool          `json:"builtin"`
	Name    string        `json:"name,omitempty"`
	About   string        `json:"about,omitempty"`
	Format  levels.Format `json:"format,omitempty"`
	Rows    int           `json:"rows,omitempty"`
	Cols    int           `json:"cols,omitempty"`
	Cases   int           `json:"cases,omitempty"`
	Par     int           `json:"par,omitempty"`
	Error   string        `json:"error,omitempty"`
}

func listing(item lookup.Item) levelListing {
	l := levelListing{ID: item.ID, Builtin: item.Builtin}
	if item.Err != nil {
		l.Error = item.Err.Error()
		return l
	}
	first := item.Entries[0]
	l.Name = first.Level.Name
	l.About = first.About
	l.Format = first.Format
	l.Rows = first.Level.Rows
	l.Cols = first.Level.Cols
	l.Cases = len(item.Entries)
	l.Par = first.Par
	return l
}

func levelsCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "levels",
		Short:   "List the built-in levels and your own",
		Example: "  snake levels\n  snake levels check mine.level\n  snake levels show rooms",
		Args:    cobra.NoArgs,
	}
	asJSON := cmd.Flags().Bool("json", false, "print one JSON object")
	cmd.AddCommand(levelsCheckCommand(out), levelsShowCommand(out))

	cmd.RunE = func(*cobra.Command, []string) error {
		dir := store.Open().MakeLevelDir()
		items, err := lookup.All(dir)
		if err != nil {
			complain(err)
		}
		var all []levelListing
		for _, item := range items {
			all = append(all, listing(item.Loaded()))
		}
		if *asJSON {
			return printJSON(out, struct {
				Folder string         `json:"folder"`
				Levels []levelListing `json:"levels"`
			}{dir, all})
		}
		table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "LEVEL\tFORMAT\tSIZE\tDESCRIPTION")
		for _, l := range all {
			id := readable.Text(filepath.Base(l.ID))
			switch {
			case l.Error != "":
				fmt.Fprintf(table, "%s\tbroken\t-\t%s\n", id, readable.Text(l.Error))
			case l.Par > 0:
				fmt.Fprintf(table, "%s\tpuzzle\t%dx%d\tPar %d. %s\n", id, l.Rows, l.Cols, l.Par, l.About)
			case l.Builtin:
				fmt.Fprintf(table, "%s\t%s\t%dx%d\t%s\n", id, l.Format, l.Rows, l.Cols, l.About)
			default:
				fmt.Fprintf(table, "%s\t%s\t%dx%d\t%.100s\n", id, l.Format, l.Rows, l.Cols, readable.Text(l.Name))
			}
		}
		fmt.Fprintf(table, "\nYour own levels go in %s\n", readable.Text(dir))
		return table.Flush()
	}
	return cmd
}
