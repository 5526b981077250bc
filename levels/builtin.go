package levels

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"strings"
)

//go:embed builtin
var builtinFiles embed.FS

// Builtin returns the built-in levels: the campaign in order, as [FormatLevel],
// then arenas, which have a RivalStart too, and then some judge scripts. Each one's File is its short name, such as "meadow".
func Builtin() []Entry {
	var all []Entry
	// The files are part of the program, and a test reads them all.
	files, _ := fs.Glob(builtinFiles, "builtin/*")
	for _, file := range files {
		data, _ := builtinFiles.ReadFile(file)
		_, name, _ := strings.Cut(strings.TrimSuffix(file, path.Ext(file)), "-")
		entries, err := Read(name, bytes.NewReader(data))
		if err != nil {
			panic(err)
		}
		if entry := &entries[0]; entry.Script != nil {
			// A built-in script opens with a line "Name: what it shows".
			title, _, _ := strings.Cut(tidyText(string(data)), "\n")
			entry.Level.Name, entry.About, _ = strings.Cut(title, ": ")
		}
		all = append(all, entries...)
	}
	return all
}
