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

	"github.com/snake/snake/levels"
)

type cycleFlags struct {
	check, level         string
	draw, explain, ascii bool
	wrap                 optional[bool]
	seed                 optional[uint64]
	reading              *levelFlags
	export               exportFlags
}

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
	f := cycleFlags{reading: addLevelFlags(cmd), seed: seedValue()}
	flags := cmd.Flags()
	flags.StringVar(&f.check, "check", "", "check the cycle in `FILE` (- for standard input)")
	flags.StringVar(&f.level, "level", "", "print the longest cycle found on `LEVEL`")
	flags.BoolVar(&f.draw, "draw", false, "draw the cycle in lines, with arrowheads")
	flags.BoolVar(&f.explain, "explain", false, "show how the cycle is built, step by step")
	flags.BoolVar(&f.ascii, "ascii", false, "draw with plain ASCII")
	addSwitch(cmd, &f.wrap, "wrap", "with --level: join opposite edges")
	flags.Var(&f.seed, "seed", "choose a random longest cycle")
	f.export.addForStill(cmd)
	f.export.duration = new(durationValue())
	flags.Var(f.export.duration, "duration", "with --explain: how long the exported film takes, such as 20s")
	f.export.at = numberValue(1, math.MaxInt)
	flags.Var(&f.export.at, "at", "with --explain: export only this `STEP`, counting from 1")
	cmd.MarkFlagsMutuallyExclusive("check", "seed", "explain")
	cmd.MarkFlagsMutuallyExclusive("check", "text", "explain")
	cmd.MarkFlagsMutuallyExclusive("check", "level", "explain")
	cmd.MarkFlagsMutuallyExclusive("draw", "explain")
	cmd.MarkFlagsMutuallyExclusive("draw", "check", "export")
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc("level", completeLevels))
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.run(cmd, out, args) }
	return cmd
}

func (f *cycleFlags) run(cmd *cobra.Command, out io.Writer, args []string) error {
	sides, hasSides := parseSides(strings.Join(args, " "))
	isCheck := cmd.Flags().Changed("check")
	var names []string
	if cmd.Flags().Changed("level") {
		names = []string{f.level}
	}
	switch {
	case f.reading.isNamed(names) && len(args) > 0:
		return usagef("a level has a size of its own, so --level takes no N and M")
	case f.export.duration.value != nil && (!f.explain || f.export.path.value == nil):
		return usagef("--duration needs --explain and --export")
	case isCheck && f.export.detail() != "":
		return usagef("%s needs --export", f.export.detail())
	case f.ascii && !f.draw && !f.explain && !isCheck:
		return usagef("--ascii needs --draw, --explain or --check")
	case f.reading.isNamed(names):
		entry, err := findOnly(names, f.reading)
		if err != nil {
			return err
		}
		return f.showLevel(out, entry)
	case f.reading.which.value != nil || f.wrap.value != nil:
		return usagef("--case and --wrap need --level")
	case f.reading.given() != "":
		return usagef("%s needs --level", f.reading.given())
	case len(args) > 0 && !hasSides:
		return usagef("expected two whole numbers, N and M")
	case isCheck:
		return checkCycle(out, f.check, sides, f.ascii)
	case hasSides:
		return f.showGrid(out, sides)
	}
	sides, err := readSides(os.Stdin)
	if err != nil {
		return err
	}
	f.export.unsaid = []string{strconv.Itoa(sides.rows), strconv.Itoa(sides.cols)}
	return f.showGrid(out, sides)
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
