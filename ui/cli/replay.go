package cli

import (
	"bufio"
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/internal/duel"
	"github.com/snake/snake/internal/pilots"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/session"
	"github.com/snake/snake/levels"
	"github.com/snake/snake/ui"
)

func replayCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [FILE]",
		Short: "Watch a judge script or a recording, with a timeline",
		Long: `Watch a judge script or a recording. You can pause, step both ways, jump to an
apple or a second, and take the wheel at any moment; ? lists the keys.

FILE may also be a built-in script, or "last" for your last game. Without it, standard input is read.`,
		Example: `  snake replay bite
  snake replay cases.txt --case 2
  snake replay last
  snake replay game.snake --headless --trace`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var screen screenFlags
	var headless headlessFlags
	screen.add(cmd)
	headless.add(cmd)
	which := addCaseFlag(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var request ui.Request
		if !headless.on() {
			if request, err = screen.request(ui.Game, play.Recording); err != nil {
				return err
			}
		}
		if len(args) == 0 {
			args = []string{"-"}
		}
		in, err := findInput(args, *which)
		if err != nil {
			return err
		}
		if !headless.on() {
			request.Entries = in.entries
			return screen.show(request)
		}
		entry, err := only(in.entries)
		if err != nil {
			return err
		}
		record, err := screen.recordFile(entry)
		if err != nil {
			return err
		}
		if duel.IsRecordedIn(entry) {
			return inFile(entry, replayDuel(out, *entry.Recording, headless, record))
		}
		s, err := session.OpenEntry(entry)
		if err != nil {
			return inFile(entry, err)
		}
		return headless.run(out, s, pilots.Seat{}, autopilot.Measures{}, record)
	}
	return cmd
}

// replayDuel prints what a game for one would, for the first snake, and the rival's beside that.
func replayDuel(out *bufio.Writer, recording levels.Recording, f headlessFlags, record *play.RecordFile) error {
	r, err := duel.Open(recording)
	if err != nil {
		return err
	}
	first, second := r.Board(0), r.Board(1)
	for more := true; more; more = r.Replay() {
		if f.trace && !first.Outcome().Dead() && !second.Outcome().Dead() {
			fmt.Fprintln(out, r.Second(), first.Head().Row, first.Head().Col, first.Length(), second.Head().Row, second.Head().Col, second.Length())
		}
	}
	level, why := recording.Level, session.Unfinished
	if r.Over() {
		why = r.Why(duel.SeatNames)
	}
	if f.json {
		err = printJSON(out, summary{
			Outcome: string(r.Result()), Length: first.Length(), RivalLength: second.Length(), Moves: r.Second(),
			Level: level.Name, Rows: level.Rows, Cols: level.Cols, Seed: recording.Seed,
		})
	} else if !f.trace {
		fmt.Fprintf(out, "outcome  %s\nlength   %d\nrival    %d\nmoves    %d\nseed     %d\n\n%s\n", r.Result(), first.Length(), second.Length(), r.Second(), recording.Seed, why)
	}
	return cmp.Or(err, record.Write(recording, r.Over()))
}
