package levels

import (
	"embed"
	"io/fs"
	"strconv"
	"strings"
	"time"
)

//go:embed puzzles
var puzzleFiles embed.FS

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
	files, _ := fs.Glob(puzzleFiles, "puzzles/chapter-*")
	for _, file := range files {
		parts := strings.Split(puzzleText(file), "\n\n")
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
	lines := strings.Split(puzzleText("puzzles/daily.txt"), "\n")
	line := lines[(days%len(lines)+len(lines))%len(lines)]
	par, rows, _ := strings.Cut(line, " ")
	return readPuzzle("daily", par, "name: Daily Puzzle\nmap:\n"+strings.ReplaceAll(rows, " ", "\n"))
}

func puzzleText(file string) string {
	data, _ := puzzleFiles.ReadFile(file)
	return strings.TrimSpace(tidyText(string(data)))
}

func readPuzzle(id, par, text string) Entry {
	entry := readBuiltin(id, "snake level 4\npuzzle: yes\n"+text)
	entry.Par, _ = strconv.Atoi(par) // a test proves each
	return entry
}
