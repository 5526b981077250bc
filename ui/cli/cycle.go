package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/levels"
)

func cycleCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "cycle [N M]",
		Short: "Print a longest cycle of a grid, or check one",
		Long: `Print the length of a longest cycle of an N by M grid, and then the grid: U, D, L
or R points to the next cell, and a dot marks the cell left out when both sides
are odd. Without arguments, "N M" is read from standard input.

With --draw, draw the cycle in lines, up to 500 a side. With --explain, build it
a step at a time, and show why none is longer, up to 100 a side: on a screen, or
as text if the output is not a terminal. --export makes that a film, or with --at
a picture of one step.

With --check, read such an output instead, and accept any longest cycle. Give
N and M too, to check the size of its grid. A wrong grid is drawn.

With --level, print the longest cycle found on a level, with # for each wall.

With --seed, the cycle is a random one of the same length, up to 2,000 a side.`,
		Example: `  snake cycle 5 5
  snake cycle 5 5 --explain
  snake cycle 5 5 --explain --export lesson.gif
  snake cycle 12 20 --seed 7 --draw
  echo 4 6 | snake cycle
  snake cycle --check mine.txt 4 6
  snake cycle --level city --draw`,
		Args:              cobra.MaximumNArgs(2),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	check := cmd.Flags().String("check", "", "check the cycle in `FILE` (- for standard input)")
	level := cmd.Flags().String("level", "", "print the longest cycle found on `LEVEL`")
	draw := cmd.Flags().Bool("draw", false, "draw the cycle in lines, with arrowheads")
	explain := cmd.Flags().Bool("explain", false, "show how the cycle is built, step by step")
	ascii := cmd.Flags().Bool("ascii", false, "draw with plain ASCII")
	reading := addLevelFlags(cmd)
	course := courseFlags{seed: seedValue()}
	addSwitch(cmd, &course.wrap, "wrap", "with --level: join opposite edges")
	cmd.Flags().Var(&course.seed, "seed", "choose a random longest cycle")
	cmd.MarkFlagsMutuallyExclusive("check", "seed", "explain")
	cmd.MarkFlagsMutuallyExclusive("check", "text", "explain")
	cmd.MarkFlagsMutuallyExclusive("check", "level", "explain")
	var image exportFlags
	image.addForStill(cmd)
	image.duration = new(durationValue())
	cmd.Flags().Var(image.duration, "duration", "with --explain: how long the exported film takes, such as 20s")
	image.at = numberValue(1, math.MaxInt)
	cmd.Flags().Var(&image.at, "at", "with --explain: export only this `STEP`, counting from 1")
	cmd.MarkFlagsMutuallyExclusive("draw", "explain")
	cmd.MarkFlagsMutuallyExclusive("draw", "check", "export")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("level", completeLevels))

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		sides, ok := parseSides(strings.Join(args, " "))
		var names []string
		if cmd.Flags().Changed("level") {
			names = []string{*level}
		}
		switch {
		case reading.isNamed(names) && len(args) > 0:
			return usagef("a level has a size of its own, so --level takes no N and M")
		case image.duration.value != nil && (!*explain || image.path.value == nil):
			return usagef("--duration needs --explain and --export")
		case cmd.Flags().Changed("check") && image.detail() != "":
			return usagef("%s needs --export", image.detail())
		case *ascii && !*draw && !*explain && !cmd.Flags().Changed("check"):
			return usagef("--ascii needs --draw, --explain or --check")
		case reading.isNamed(names):
			entry, err := findOnly(names, reading)
			if err != nil {
				return err
			}
			return course.show(out, entry, &image, *draw, *ascii)
		case reading.which.value != nil || course.wrap.value != nil:
			return usagef("--case and --wrap need --level")
		case reading.given() != "":
			return usagef("%s needs --level", reading.given())
		case len(args) > 0 && !ok:
			return usagef("expected two whole numbers, N and M")
		case cmd.Flags().Changed("check"):
			return checkCycle(out, *check, sides, *ascii)
		case len(args) == 0:
			var err error
			sides, err = readSides(os.Stdin)
			if err != nil {
				return err
			}
			image.unsaid = []string{strconv.Itoa(sides.rows), strconv.Itoa(sides.cols)}
		}
		switch {
		case image.on() && *explain:
			return exportLesson(&image, sides)
		case course.seed.value != nil:
			return course.showOpen(out, sides, &image, *draw, *ascii)
		case image.on():
			return exportCycle(&image, sides)
		case *draw:
			return drawCycle(out, sides, *ascii)
		case *explain:
			return explainCycle(out, sides, *ascii)
		}
		return autopilot.WriteCycle(out, sides.rows, sides.cols)
	}
	return cmd
}

func parseSides(text string) (size, bool) {
	fields := strings.Fields(strings.NewReplacer(",", " ", "x", " ", "X", " ", "×", " ").Replace(text))
	if len(fields) != 2 {
		return size{}, false
	}
	// Out of range, Atoi returns the greatest int, for which WriteCycle names its limit.
	rows, rowErr := strconv.Atoi(fields[0])
	cols, colErr := strconv.Atoi(fields[1])
	return size{rows, cols}, !errors.Is(rowErr, strconv.ErrSyntax) && !errors.Is(colErr, strconv.ErrSyntax)
}

// readSides stops at the line that completes the pair, so that it can be typed.
func readSides(r io.Reader) (size, error) {
	decoder := unicode.BOMOverride(unicode.UTF8.NewDecoder())
	lines := bufio.NewScanner(transform.NewReader(io.LimitReader(r, 1<<16), decoder))
	text, number := "", 0
	for len(strings.Fields(text)) < 2 && lines.Scan() {
		text, number = text+" "+lines.Text(), number+1
		if sides, ok := parseSides(text); ok {
			return sides, nil
		}
	}
	cause := fmt.Sprintf("found %.40q; expected two whole numbers, N and M", strings.TrimSpace(text))
	return size{}, &levels.Error{File: stdinName, Line: max(number, 1), Cause: cause}
}
