package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"

	"github.com/spf13/cobra"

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
			if len(args) == 0 && errors.Is(item.Err, fs.ErrNotExist) {
				return errors.New("there is no game to share yet; play one first")
			}
			if item.Err != nil {
				return item.Err
			}
			entry := item.Entries[0]
			if entry.Recording == nil {
				return inFile(entry, errors.New(`this is no recording; "snake levels show --code" gives a level as one line`))
			}
			word, err := entry.Recording.Word()
			if err != nil {
				return inFile(entry, err)
			}
			_, err = fmt.Fprintln(out, word)
			return err
		},
	}
}
