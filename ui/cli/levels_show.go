package cli

import (
	"bufio"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/export"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/level/lookup"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

func levelsShowCommand(out *bufio.Writer) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "show LEVEL",
		Short:             "Print any level in our own format, or as a code or a picture",
		Example:           "  snake levels show rooms > mine.level\n  snake levels show mine.level --code",
		Args:              needsLevel(cobra.MaximumNArgs(1)),
		ValidArgsFunction: completeLevels,
	}
	level := addLevelFlags(cmd)
	asCode := cmd.Flags().Bool("code", false, "print one line, to paste to a friend")
	var image exportFlags
	image.addForStill(cmd)
	cmd.MarkFlagsMutuallyExclusive("code", "export")

	cmd.RunE = func(_ *cobra.Command, args []string) error {
		entry, err := findOnly(args, level)
		if err != nil {
			return err
		}
		if image.on() {
			return exportLevel(&image, entry)
		}
		var text strings.Builder
		if *asCode {
			text.WriteString(levels.Code(entry))
			if cause := levels.CodeWarning(entry); cause != "" {
				warn(&levels.Error{File: entry.File, Cause: cause})
			}
		} else if err := levels.Write(&text, entry); err != nil {
			return lookup.InFile(entry, err)
		}
		for line := range strings.Lines(text.String()) {
			fmt.Fprintln(out, readable.Text(strings.TrimSuffix(line, "\n")))
		}
		return nil
	}
	return cmd
}

// exportLevel writes a picture of a level's start, on its longest cycle.
func exportLevel(image *exportFlags, entry levels.Entry) error {
	if err := image.check(entry); err != nil {
		return err
	}
	if entry.Level.Puzzle {
		return exportPuzzle(image, entry)
	}
	course, err := surveyCourse(entry)
	if err != nil {
		return err
	}
	level := course.Winnable() // so that it has the bare cells of a game
	start, err := scene.OfLevel(level)
	if err != nil {
		return lookup.InFile(entry, err)
	}
	if level.RivalStart != (game.Cell{}) {
		start.Snakes = append(start.Snakes, scene.Start(level.RivalStart, level.RivalHeading))
	}
	still := export.Still{Scene: start, Title: image.titleOf(entry), Note: "no cycle"}
	still.IsNumbered = entry.Script != nil
	if length := course.Measures().Length; length > 0 {
		still.Scene.Cycle = course.Direction
		still.Note = cycleNote(length)
	}
	return image.writeStill(still, entry)
}

// exportPuzzle writes a picture of a puzzle's start, which has no use for a cycle.
func exportPuzzle(image *exportFlags, entry levels.Entry) error {
	start, err := scene.OfLevel(entry.Level)
	if err != nil {
		return lookup.InFile(entry, err)
	}
	return image.writeStill(export.Still{Scene: start, Title: image.titleOf(entry), Note: "a puzzle"}, entry)
}
