package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

const settingsVersion = 1

const newSettingsFile = `version = 1
# The Settings screen changes the values here, and keeps your comments.

# To rebind an action, list all of its keys. The manual names the actions, in docs/playing.md.
[keys]
# up = ["up", "i"]
# pause = ["p", "space"]
`

// SettingsPath returns the path of the settings file.
func (s *Store) SettingsPath() string { return filepath.Join(s.configDir, "settings.toml") }

// readSettings returns the file's lines, or those of a new one. People write
// this file, so it is never set aside, however little of it makes sense.
func (s *Store) readSettings() ([]string, error) {
	data, err := os.ReadFile(s.SettingsPath())
	if errors.Is(err, fs.ErrNotExist) {
		data = []byte(newSettingsFile)
	} else if err != nil {
		return nil, err
	}
	lines := strings.Split(string(asText(data)), "\n")
	for _, st := range statements(lines) {
		version, _ := strconv.Atoi(st.text())
		if st.name == "version" && version > settingsVersion {
			return nil, fmt.Errorf("%s %w", s.SettingsPath(), errNewer)
		}
	}
	return lines, nil
}

const notUTF8 = "is not UTF-8; save the file as UTF-8"

// isGarbled reports whether text has the decoder's mark for bytes that it could not read, or the zeros of UTF-16.
func isGarbled(text string) bool { return strings.ContainsAny(text, "\ufffd\x00") }

// Settings returns the user's settings, with defaults for whatever is missing
// or wrong, and a remark on each line that is not as it should be.
func (s *Store) Settings() (settings Settings, remarks []error) {
	settings = DefaultSettings()
	lines, err := s.readSettings()
	if err != nil {
		return settings, []error{err}
	}
	settings.lines = map[string]int{}
	settings.Keys = map[string][]string{}
	for _, st := range statements(lines) {
		remark := "this line is passed over, as it " + notUTF8
		if !isGarbled(strings.TrimSuffix(lines[st.line], st.comment) + st.text()) {
			remark = settings.take(st)
		}
		if remark != "" {
			remarks = append(remarks, fmt.Errorf("%s:%d: %s", s.SettingsPath(), st.line+1, remark))
		}
	}
	return settings, remarks
}

// take applies one statement, and returns a remark on it or nothing.
func (s *Settings) take(st statement) string {
	earlier := s.lines[st.name]
	s.lines[st.name] = st.line + 1
	known, isSetting := findSetting(st.name)
	switch {
	case st.name == "version":
		if _, err := strconv.Atoi(st.text()); err != nil {
			return fmt.Sprintf("this line is passed over; expected version = %d", settingsVersion)
		}
		return ""
	case st.name == "":
		return "this line is passed over; expected a name, = and a value"
	case !isSetting:
		s.Keys[st.name] = st.values // the screens know the actions, and say if this is none
		if st.inKeys && !st.isList {
			return fmt.Sprintf(`read as %s = ["%s"]`, st.name, strings.Join(st.values, `", "`))
		}
		return ""
	}
	err := s.Set(st.name, st.text())
	switch {
	case err != nil:
		return fmt.Sprintf("%s stays %s; %v", st.name, known.get(s), err)
	case earlier != 0:
		return fmt.Sprintf("%s is also set on line %d; this one counts", st.name, earlier)
	case st.inKeys:
		return fmt.Sprintf("read as %s, which belongs above [keys]", known.line(s))
	case !st.isTOML:
		return "read as " + known.line(s)
	}
	return ""
}

// ChangeSetting stores one setting, and leaves the rest of the file as it is.
func (s *Store) ChangeSetting(name string, settings Settings) error {
	known, _ := findSetting(name)
	return s.editSettings(func(lines []string) []string {
		for _, st := range slices.Backward(statements(lines)) {
			if st.name == name {
				lines[st.line] = known.line(&settings) + st.comment
				return lines
			}
		}
		after := 0
		if strings.HasPrefix(lines[0], "version") {
			after = 1
		}
		return slices.Insert(lines, after, known.line(&settings))
	})
}

// MakeSettingsFile creates the file if there is none, so that a screen can point to it.
func (s *Store) MakeSettingsFile() error {
	if _, err := os.Stat(s.SettingsPath()); err == nil {
		return nil
	}
	return s.editSettings(func(lines []string) []string { return lines })
}

func (s *Store) editSettings(edit func(lines []string) []string) error {
	lines, err := s.readSettings()
	if err != nil {
		return couldNotSave(err)
	}
	if i := slices.IndexFunc(lines, isGarbled); i >= 0 {
		return couldNotSave(fmt.Errorf("%s:%d: this line %s", s.SettingsPath(), i+1, notUTF8))
	}
	text := strings.Join(edit(lines), "\n")
	return couldNotSave(keepFile(s.SettingsPath(), []byte(text)))
}
