package levels

import (
	"embed"
	"io/fs"
	"path"
	"strconv"
	"strings"
	"time"
)

//go:embed builtin puzzles
var builtinFiles embed.FS

// Builtin returns the built-in levels: the campaign in order, as [FormatLevel], then arenas, which have a
// RivalStart too, some judge scripts, and the puzzles of [Chapters]. Each one's File is its short name, such as "meadow".
func Builtin() []Entry {
	var all []Entry
	files, _ := fs.Glob(builtinFiles, "builtin/*")
	for _, file := range files {
		_, name, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), "-")
		entry := readBuiltin(name, builtinText(file))
		if entry.Script != nil {
			// A built-in script opens with a line "Name: what it shows".
			title, _, _ := strings.Cut(builtinText(file), "\n")
			entry.Level.Name, entry.About, _ = strings.Cut(title, ": ")
		}
		all = append(all, entry)
	}
	for _, chapter := range Chapters() {
		all = append(all, chapter.Puzzles...)
	}
	return all
}

// readBuiltin panics at a fault, as the text is part of the program and a test reads it.
func readBuiltin(name, text string) Entry {
	entries, err := Read(name, strings.NewReader(text))
	if err != nil {
		panic(err)
	}
	return entries[0]
}

// A Chapter is the built-in puzzles about one thing, the easiest first.
type Chapter struct {
	Name    string
	Puzzles []Entry
}

// Chapters returns the collection of puzzles, in order. They are in [Builtin] too.
// A model designed them: it drew the outlines, had a search place most of the things, and chose among the results.
func Chapters() []Chapter {
	var all []Chapter
	// A file is a chapter's name and then its puzzles, with an empty line before each.
	// A puzzle is a line such as "pocket, par 8", and then its settings and its map.
	files, _ := fs.Glob(builtinFiles, "puzzles/chapter-*")
	for _, file := range files {
		parts := strings.Split(builtinText(file), "\n\n")
		chapter := Chapter{Name: parts[0]}
		for _, part := range parts[1:] {
			title, text, _ := strings.Cut(part, "\n")
			id, par, _ := strings.Cut(title, ", par ")
			chapter.Puzzles = append(chapter.Puzzles, readPuzzle(id, par, text))
		}
		all = append(all, chapter)
	}
	return all
}

// DailyPuzzle returns the puzzle of a date, which is the same in every release.
// They grow harder from Monday to Sunday, and come round again after 53 weeks.
func DailyPuzzle(year int, month time.Month, day int) Entry {
	const secondsADay = 24 * 60 * 60
	firstMonday := time.Date(2026, time.December, 28, 0, 0, 0, 0, time.UTC)
	date := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	days := int((date.Unix() - firstMonday.Unix()) / secondsADay)

	// A line is a par and then the rows of a map.
	lines := strings.Split(builtinText("puzzles/daily.txt"), "\n")
	line := lines[(days%len(lines)+len(lines))%len(lines)]
	par, rows, _ := strings.Cut(line, " ")
	return readPuzzle("daily", par, "name: Daily Puzzle\nmap:\n"+strings.ReplaceAll(rows, " ", "\n"))
}

func builtinText(file string) string {
	data, _ := builtinFiles.ReadFile(file)
	return strings.TrimSpace(tidyText(string(data)))
}

func readPuzzle(id, par, text string) Entry {
	entry := readBuiltin(id, "snake level 4\npuzzle: yes\n"+text)
	entry.Par, _ = strconv.Atoi(par) // a test proves each
	return entry
}
