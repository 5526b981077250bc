package cli

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

func dailyCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "daily",
		Short: "Play the day's game, the same for everyone",
		Long: `Play the day's game. The date picks its level, mode and seed, with no network.
Its par is the planner's moves. Your best try is printed when you quit, ready to paste.

With --puzzle it is the day's puzzle: easy on Monday and hard on Sunday, with a proved par.`,
		Example: "  snake daily\n  snake daily --puzzle\n  snake daily --result\n  snake daily --date 2027-03-14 --json",
		Args:    cobra.NoArgs,
	}
	var screen screenFlags
	screen.addLooks(cmd)
	date := optional[time.Time]{kind: "YYYY-MM-DD", parse: func(text string) (time.Time, error) {
		day, err := time.Parse(time.DateOnly, text)
		if err != nil {
			return day, errors.New("expected a date such as 2027-03-14")
		}
		return day, nil
	}}
	cmd.Flags().Var(&date, "date", "another day's game, which does not count for the streak")
	isPuzzle := cmd.Flags().Bool("puzzle", false, "the day's puzzle, in place of its game")
	asJSON := cmd.Flags().Bool("json", false, "print the game as one JSON object, and do not play")

	asResult := cmd.Flags().Bool("result", false, "print your best try, ready to paste, and do not play")
	cmd.MarkFlagsMutuallyExclusive("json", "result")
	cmd.RunE = func(*cobra.Command, []string) error {
		setup := play.DailySetup(date.or(time.Now()))
		if *isPuzzle {
			setup = play.DailyPuzzleSetup(date.or(time.Now()))
		}
		if *asJSON {
			return printDaily(out, setup)
		}
		if *asResult {
			return printDailyResult(out, setup)
		}
		request, err := screen.request(ui.Round, play.Play)
		if err != nil {
			return err
		}
		request.Setup, request.Entries = setup, []levels.Entry{setup.Entry}
		return screen.show(request)
	}
	return cmd
}

func printDaily(out *bufio.Writer, setup play.Setup) error {
	g, err := setup.Prepare(store.DefaultSettings(), nil)
	if err != nil {
		return err
	}
	if setup.IsPuzzle() {
		return printJSON(out, struct {
			Date string `json:"date"`
			Par  int    `json:"par"`
			Code string `json:"code"`
		}{setup.Day, g.Par, levels.Code(setup.Entry)})
	}
	return printJSON(out, struct {
		Date  string     `json:"date"`
		Level string     `json:"level"`
		Mode  store.Mode `json:"mode"`
		Seed  uint64     `json:"seed"`
		Par   int        `json:"par"`
	}{setup.Day, setup.Entry.File, setup.Mode, *setup.Seed, g.Par})
}

func printDailyResult(out *bufio.Writer, setup play.Setup) error {
	history, err := readHistory(store.Open())
	if err != nil {
		return err
	}
	plan, err := setup.Prepare(store.DefaultSettings(), nil)
	if err != nil {
		return err
	}
	result := plan.DailyResult(history, time.Now())
	if result == nil && setup.IsPuzzle() {
		return fmt.Errorf("you have not solved the puzzle of %s", setup.Day)
	}
	if result == nil {
		return fmt.Errorf("you have not played the game of %s", setup.Day)
	}
	fmt.Fprintln(out, strings.Join(result, "\n"))
	return nil
}
