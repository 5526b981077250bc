package levels

import (
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed builtin
var builtinFiles embed.FS

// Builtin returns the built-in levels: the campaign in order, as [FormatLevel], then arenas, which have a
// RivalStart too, some judge scripts, and the puzzles of [Chapters]. Each one's File is its short name, such as "meadow".
func Builtin() []Entry {
	var all []Entry
	files, _ := fs.Glob(builtinFiles, "builtin/*")
	for _, file := range files {
		data, _ := builtinFiles.ReadFile(file)
		_, name, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), "-")
		entry := readBuiltin(name, string(data))
		if entry.Script != nil {
			// A built-in script opens with a line "Name: what it shows".
			title, _, _ := strings.Cut(tidyText(string(data)), "\n")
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
