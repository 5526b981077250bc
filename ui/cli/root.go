package cli

import (
	"bufio"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/catalog"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui"
)

func newRoot(out *bufio.Writer) *cobra.Command {
	var board boardFlags
	var screen screenFlags
	root := &cobra.Command{
		Use:   "snake",
		Short: "Snake for the terminal, with an autopilot and a judge",
		Long: `Snake for the terminal: play it, watch an autopilot fill the board, or run
scripts of the judge problem Baekjoon 3190. With no command, it opens the menu.

Cells are (row,column) from (1,1) at the top left, and a size is ROWSxCOLS.
The exit status is 0 when done, 1 for bad input or a failed check, and 2 for wrong usage.`,
		Example: `  snake
  snake play --size 12x20 --wrap
  snake autopilot --pilot planner
  snake judge --explain case.txt`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: func(*cobra.Command, []string) error {
			request, err := screen.request(ui.Menu, play.Play)
			if err != nil {
				return err
			}
			request.Setup.Seed, request.Setup.AsDrawn = board.seed.value, board.asDrawn
			board.applyToSettings(&request.Settings)
			return screen.show(request)
		},
	}
	board.add(root)
	screen.add(root)
	root.SetOut(out)
	root.AddCommand(playCommand(), duelCommand(out), editCommand(), dailyCommand(out), statsCommand(out))
	root.AddCommand(autopilotCommand(out), replayCommand(out), judgeCommand(out), cycleCommand(out))
	root.AddCommand(stressCommand(out), benchCommand(out), levelsCommand(out), scoresCommand(out))
	return root
}

// execute is cobra's, with two things that it gets wrong for us.
func execute(root *cobra.Command, args []string) (*cobra.Command, error) {
	if len(args) > 1 && args[0] == "help" {
		if _, rest, err := root.Find(args[1:]); err != nil || len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
			return root, usagef("there is no help on %q", strings.Join(args[1:], " "))
		}
	}
	root.SetArgs(catalog.JoinCode(args))
	return root.ExecuteC()
}
