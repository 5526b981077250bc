package levels

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/snake/snake/game"
)

// Write writes an entry's level in our own format, so that [Read] gives it
// back, with its About, Author, Comments and Speed. The level need not be
// playable, but all of its cells must be on its board.
func Write(w io.Writer, e Entry) error {
	if err := checkCells(e.Level); err != nil {
		return err
	}
	e.Recording = nil
	lines := []string{fmt.Sprint("snake level ", Version)}
	for line := range strings.Lines(e.Comments) {
		if oneLine(line) != "" {
			lines = append(lines, asComment(line))
		}
	}
	lines = append(lines, settingLines(e, "size")...)
	_, err := w.Write(append(textOf(lines), drawMap(e.Level)...))
	return err
}

// textOf writes "?" for what could not be read, or our own file would be taken for one that is not UTF-8.
func textOf(lines []string) []byte {
	text := strings.ToValidUTF8(strings.Join(lines, "\n"), "?")
	return []byte(strings.ReplaceAll(text, "\ufffd", "?") + "\n")
}

func startOf(level game.Level) game.Cell {
	return game.Cell{Row: max(level.Start.Row, 1), Col: max(level.Start.Col, 1)}
}

func checkCells(level game.Level) error {
	cells := slices.Concat(level.Walls, level.Bare, []game.Cell{startOf(level), cmp.Or(level.RivalStart, startOf(level))})
	for _, thing := range level.Things {
		cells = append(cells, thing.Ends()...)
	}
	isOffBoard := func(c game.Cell) bool { return !c.IsWithin(level.Rows, level.Cols) }
	if max(level.Rows, level.Cols) > game.MaxSide || level.Heading > game.Up || slices.ContainsFunc(cells, isOffBoard) {
		return errors.New("the level cannot be written: its size is out of range, or a cell is off its board")
	}
	return nil
}

// settingLines returns "key: value" for each setting that is not at its default, but for some keys.
func settingLines(e Entry, except ...string) (lines []string) {
	d := draft{Entry: e, startIsBare: slices.Contains(e.Level.Bare, startOf(e.Level))}
	for _, s := range d.settings() {
		for text := range strings.SplitSeq(s.write(), "\n") {
			if text != "" && !slices.Contains(except, s.key) {
				lines = append(lines, s.key+": "+text)
			}
		}
	}
	return lines
}

// Code returns a level that [game.New] accepts as one line, which [Read] gives
// back but for its texts. That is a code of Google Snake, with items such as
// "wrap=yes" at its end for whatever that game lacks.
func Code(e Entry) string {
	level := e.Level
	items := []string{fmt.Sprintf("%dx%d", level.Cols, level.Rows)}
	add := func(prefix string, cells ...game.Cell) {
		for _, c := range cells {
			items = append(items, prefix+codeCell(c))
		}
	}
	level.Start = startOf(level)
	add("W", level.Walls...)
	for _, m := range marks {
		add(m.item, m.cellsIn(level.Things)...)
	}
	add("S", level.Start)
	add("bare=", level.Bare...)
	faceRightIfOpen(&level)
	if level.Heading != e.Level.Heading {
		items = append(items, "heading="+e.Level.Heading.String())
	}
	e.Recording = nil
	asItem := strings.NewReplacer(": ", "=", " ", ",")
	for _, line := range settingLines(e, "name", "about", "author", "size", "bare-start") {
		items = append(items, asItem.Replace(line))
	}
	return strings.Join(items, " ")
}

// CodeWarning says why Google Snake's editor cannot take an entry's [Code] at its size, or nothing.
// A code with items of our own is not meant for that editor at all.
func CodeWarning(e Entry) string {
	size := fmt.Sprintf("%dx%d", e.Level.Cols, e.Level.Rows)
	if size == "10x9" || size == "17x15" || size == "24x21" || strings.Contains(Code(e), "=") {
		return ""
	}
	return fmt.Sprintf("this code is %s, and Google Snake has only 10x9, 17x15 and 24x21", size)
}
