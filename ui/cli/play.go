package cli

import (
	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui"
)

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play [LEVEL]",
		Short: "Steer the snake yourself",
		Long: `Steer the snake with the arrows, WASD or hjkl. The game waits for your first key, and ? lists the rest.

LEVEL is a built-in name, a file in any supported format, or - for standard input.
Without one, you get the open board of your settings. A recording is played
as a challenge: the same apples, against its ghost.

In a puzzle there is no clock: one key is one move, and any move can be taken back.`,
		Example: `  snake play
  snake play --mode sprint
  snake play --mode arcade --wrap
  snake play rooms
  snake play maze.nsnake --speed 12 --record game.snake`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var board boardFlags
	var screen screenFlags
	board.add(cmd)
	screen.add(cmd)
	level := addLevelFlags(cmd)
	mode := addModeFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		request, err := screen.request(ui.Round, play.Play)
		if err != nil {
			return err
		}
		in, err := board.entries(args, level, request.Settings)
		if err != nil {
			return err
		}
		for _, flag := range []string{"speed", "seed", "as-drawn"} {
			if cmd.Flags().Changed(flag) && in.entries[0].Level.Puzzle {
				return notForAPuzzle(flag)
			}
		}
		board.applyToRequest(&request, in)
		request.Setup.Mode = mode.or("")
		return screen.show(request)
	}
	return cmd
}

func notForAPuzzle(flag string) error {
	return usagef("--%s is not for a puzzle, which has only its own apples, no clock and no luck", flag)
}
