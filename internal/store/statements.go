package store

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// A statement is one "name = value" of the settings file. Each is read by
// itself, so that a slip in one costs nothing else.
type statement struct {
	line   int    // from 0
	name   string // empty if the line makes no sense
	values []string
	remark string // the rest of the line

	isTOML, isList, inKeys bool
}

func (st statement) text() string { return strings.Join(st.values, " ") }

var (
	heading    = regexp.MustCompile(`^\s*\[+\s*["']?(\w+)["']?\s*\]*\s*(#.*)?\s*$`)
	assignment = regexp.MustCompile(`^\s*["']?([\w. -]*?)["']?\s*[=:]\s*((?:"[^"]*"|'[^']*'|[^#])*?)(\s*(?:#.*)?)$`)
	looseValue = regexp.MustCompile(`["“”]([^"“”]*)["“”]|['‘’]([^'‘’]*)['‘’]|([^\s,;\[\]"'“”‘’]+)`)
)

func statements(lines []string) (all []statement) {
	inKeys := false
	for i := 0; i < len(lines); i++ {
		text := strings.TrimSpace(lines[i])
		if match := heading.FindStringSubmatch(text); match != nil {
			inKeys = strings.EqualFold(match[1], "keys")
			continue
		}
		if text == "" || text[0] == '#' || text[0] == ';' || strings.HasPrefix(text, "//") {
			continue
		}
		st := statement{line: i, inKeys: inKeys}
		parts := assignment.FindStringSubmatch(lines[i])
		if parts != nil {
			st.remark = parts[3]
		}
		if table, used := readTOML(lines[i:]); used > 0 {
			st.isTOML = true
			all, i = append(all, flatten(st, table)...), i+used-1
			continue
		}
		if parts != nil {
			st.name = settingName(parts[1])
			for _, match := range looseValue.FindAllStringSubmatch(parts[2], -1) {
				st.values = append(st.values, match[1]+match[2]+match[3])
			}
		}
		if st.values == nil {
			st.name = ""
		}
		all = append(all, st)
	}
	return all
}

// readTOML reads the statement that opens some lines, and returns how many it takes, or 0.
func readTOML(lines []string) (table map[string]any, used int) {
	const longestList = 30
	for used = 1; used <= min(len(lines), longestList) && (used == 1 || strings.ContainsAny(lines[0], "[{")); used++ {
		if toml.Unmarshal([]byte(strings.Join(lines[:used], "\n")+"\n"), &table) == nil {
			return table, used
		}
		table = nil
	}
	return nil, 0
}

// flatten returns a statement for each value, as "keys = {up = [...], ...}" has several.
func flatten(st statement, table map[string]any) (all []statement) {
	for _, name := range slices.Sorted(maps.Keys(table)) {
		st.name, st.values, st.isList = settingName(name), nil, false
		switch value := table[name].(type) {
		case map[string]any:
			all = append(all, flatten(st, value)...)
			continue
		case []any:
			st.isList = true
			for _, item := range value {
				st.values = append(st.values, fmt.Sprint(item))
			}
		default:
			st.values = []string{fmt.Sprint(value)}
		}
		all = append(all, st)
	}
	return all
}

func settingName(written string) string {
	return strings.TrimPrefix(strings.NewReplacer("-", "_", " ", "_").Replace(strings.ToLower(written)), "keys.")
}
