package cli

import (
	"bufio"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/lookup"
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
			board.applyToRequest(&request, input{})
			board.applyToSettings(&request.Settings)
			return screen.show(request)
		},
	}
	board.add(root)
	screen.add(root)
	root.SetOut(out)
	root.AddCommand(playCommand(), duelCommand(out), editCommand(), dailyCommand(out), statsCommand(out))
	root.AddCommand(autopilotCommand(out), replayCommand(out), shareCommand(out), judgeCommand(out), cycleCommand(out))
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
	root.SetArgs(joinCode(args))
	return root.ExecuteC()
}

var codeItem = regexp.MustCompile(`^([A-Za-z]\d+,\d+|[a-z-]+=[\w,]+)$`)

// joinCode makes one argument of a level code that was typed without quotes.
func joinCode(args []string) []string {
	joined := []string{}
	for _, arg := range args {
		if last := len(joined) - 1; last >= 0 && codeItem.MatchString(arg) && lookup.IsCode(joined[last]) {
			joined[last] += " " + arg
		} else {
			joined = append(joined, arg)
		}
	}
	return joined
}
