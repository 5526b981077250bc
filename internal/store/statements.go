package store

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A statement is one "name = value" of the settings file.
//
// go-toml reads each by itself, as no library reads the whole file so that a slip costs only its line.
// A TOML parser stops at the first slip. gopkg.in/ini.v1 stops at an unclosed [ or quote, knows no line
// numbers, misreads a list of several lines, and on saving drops the quotes and the lines that it passed over.
type statement struct {
	line    int    // from 0
	name    string // empty if the line makes no sense
	values  []string
	comment string // the rest of the line

	isTOML, isList, inKeys bool
}

func (st statement) text() string { return strings.Join(st.values, " ") }

var (
	heading    = regexp.MustCompile(`^\s*\[+\s*["']?(\w+)["']?\s*\]*\s*(#.*)?\s*$`)
	blank      = regexp.MustCompile(`^[\s\pZ]*($|#|;|//)`)
	assignment = regexp.MustCompile(`^\s*["']?([\w. -]*?)["']?\s*[=:]\s*((?:"[^"]*"|'[^']*'|[^#])*?)(\s*(?:#.*)?)$`)
	looseValue = regexp.MustCompile(`["“”]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]|([^\s,;\[\]"'“”‘’]+)`)
)

func statements(lines []string) (all []statement) {
	inKeys := false
	for i := 0; i < len(lines); i++ {
		if match := heading.FindStringSubmatch(strings.TrimSpace(lines[i])); match != nil {
			inKeys = strings.EqualFold(match[1], "keys")
			continue
		}
		if blank.MatchString(lines[i]) {
			continue
		}
		st := readLoosely(lines[i])
		st.line = i
		st.inKeys = inKeys
		if table, used := readTOML(lines[i:]); used > 0 {
			all = append(all, flatten(st, table)...)
			i += used - 1
		} else {
			all = append(all, st)
		}
	}
	return all
}

// readLoosely takes what is plainly meant, such as "wrap: yes".
func readLoosely(line string) (st statement) {
	parts := assignment.FindStringSubmatch(line)
	if parts == nil {
		return st
	}
	for _, match := range looseValue.FindAllStringSubmatch(parts[2], -1) {
		st.values = append(st.values, match[1]+match[2]+match[3])
	}
	if st.values != nil {
		st.name = settingName(parts[1])
	}
	st.comment = parts[3]
	return st
}

// readTOML reads the statement that opens some lines, and returns how many it takes, or 0.
func readTOML(lines []string) (map[string]any, int) {
	const longestList = 30
	if !strings.ContainsAny(lines[0], "[{") {
		lines = lines[:1]
	}
	for used := 1; used <= min(len(lines), longestList); used++ {
		var table map[string]any
		if toml.Unmarshal([]byte(strings.Join(lines[:used], "\n")+"\n"), &table) == nil {
			return table, used
		}
	}
	return nil, 0
}

// flatten returns a statement for each value, as "keys = {up = [...], ...}" has several.
func flatten(st statement, table map[string]any) (all []statement) {
	st.isTOML = true
	for _, name := range slices.Sorted(maps.Keys(table)) {
		if inner, ok := table[name].(map[string]any); ok {
			all = append(all, flatten(st, inner)...)
			continue
		}
		items, isList := table[name].([]any)
		if !isList {
			items = []any{table[name]}
		}
		st.name = settingName(name)
		st.isList = isList
		st.values = nil
		for _, item := range items {
			st.values = append(st.values, fmt.Sprint(item))
		}
		all = append(all, st)
	}
	return all
}

func settingName(written string) string {
	return strings.TrimPrefix(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(written)), "keys.")
}
