package cli

import (
	"bufio"

	"github.com/spf13/cobra"

	"github.com/snake/snake/internal/level/survey"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/internal/timeline"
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
  snake replay last --export game.gif
  snake replay game.snake --headless --trace`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeLevels,
	}
	var screen screenFlags
	var headless headlessFlags
	var image exportFlags
	screen.add(cmd)
	headless.add(cmd)
	image.addForGame(cmd, &screen)
	which := addCaseFlag(cmd)

	cmd.RunE = func(_ *cobra.Command, args []string) (err error) {
		var request ui.Request
		onScreen := !headless.on() && !image.on()
		if onScreen {
			request, err = screen.request(ui.Round, play.Replay)
			if err != nil {
				return err
			}
		}
		if len(args) == 0 {
			args = []string{"-"}
		}
		in, err := findInput(args, which)
		if err != nil {
			return err
		}
		if onScreen {
			request.Entries = in.entries
			return screen.show(request)
		}
		entry, err := only(in.entries)
		if err != nil {
			return err
		}
		if err := image.check(entry); err != nil {
			return err
		}
		record, err := screen.recordFile(entry)
		if err != nil {
			return err
		}
		run, err := openReplay(entry, record)
		if err != nil {
			return err
		}
		if image.on() {
			return image.writeGame(run, entry, overlayOf(run, entry))
		}
		return headless.play(out, run)
	}
	return cmd
}

func openReplay(entry levels.Entry, record *play.RecordFile) (headlessRun, error) {
	recording, err := timeline.RecordingIn(entry)
	if err != nil {
		return headlessRun{}, inFile(entry, err)
	}
	run, err := newHeadlessRun(recording, record)
	return run, inFile(entry, err)
}

// overlayOf returns what draws the cycle under a pilot's recording, and nil for a person's.
func overlayOf(run headlessRun, entry levels.Entry) *play.Overlay {
	if !play.IsPilotsRecording(entry) {
		return nil
	}
	return play.NewOverlay(run.Playhead, survey.Level{})
}
