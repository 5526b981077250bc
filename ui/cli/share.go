package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/levels"
)

func shareCommand(out *bufio.Writer) *cobra.Command {
	return &cobra.Command{
		Use:   "share [RECORDING]",
		Short: "Print a game as one word, to send to a friend",
		Long: `Print a game, by default your last, as one word. With "snake play WORD" a friend
plays the same game against your ghost, or the same puzzle against your number
of moves. "snake replay WORD" shows it.`,
		Example: `  snake share
  snake share game.snake`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			item := findLevel(append(args, lastGame)[0], levels.Options{})
			if item.Err != nil {
				return item.Err
			}
			entry := item.Entries[0]
			if entry.Recording == nil {
				return lookup.InFile(entry, errors.New(`this is no recording; "snake levels show --code" gives a level as one line`))
			}
			word, err := entry.Recording.Word()
			if err != nil {
				return lookup.InFile(entry, err)
			}
			round, err := openReplay(entry)
			if err != nil {
				return err
			}
			// The last game may be another than the one that was meant.
			round.SeekNow(timeline.End)
			complain(errors.New(gameInWords(round)))
			_, err = fmt.Fprintln(out, word)
			return err
		},
	}
}

func gameInWords(r *play.Round) string {
	state := "unfinished"
	if r.IsOver() {
		state = "finished"
	}
	rows, cols := r.Board().Size()
	name := cmp.Or(readable.Text(r.Level().Name), fmt.Sprintf("%dx%d", rows, cols))
	return fmt.Sprintf("this word is a game of %s, %s after %s", name, state, readable.Count(r.Second(), "move"))
}
