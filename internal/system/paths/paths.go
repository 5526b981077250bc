// Package paths takes the paths of files as people type them, and completes them.
package paths

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/snake/snake/internal/system/readable"
)

// Typed returns the path that a person has typed, pasted or dropped on the window.
func Typed(typed string) string {
	path := strings.Trim(strings.TrimSpace(typed), `'"`)
	if rest, ok := strings.CutPrefix(path, "~"); ok && (rest == "" || os.IsPathSeparator(rest[0])) {
		if home, err := os.UserHomeDir(); err == nil {
			return home + rest
		}
	}
	return path
}

// Complete returns as much more of a path as is certain, and the names that could follow if there are several.
func Complete(typed string) (longer string, names []string) {
	dir, start := filepath.Split(typed)
	folder := cmp.Or(Typed(dir), ".")
	files, _ := os.ReadDir(folder) // with no folder, there is nothing to offer
	for _, file := range files {
		name := file.Name()
		if !strings.HasPrefix(name, start) || name[0] == '.' && start == "" || name != readable.Text(name) {
			continue
		}
		if info, err := os.Stat(filepath.Join(folder, name)); err == nil && info.IsDir() {
			name += string(filepath.Separator)
		}
		names = append(names, name)
	}
	if len(names) == 0 {
		return typed, nil
	}
	common := names[0]
	for _, name := range names {
		for !strings.HasPrefix(name, common) || !utf8.ValidString(common) {
			common = common[:len(common)-1]
		}
	}
	if len(names) == 1 {
		names = nil
	}
	return dir + common, names
}
