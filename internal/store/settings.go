package store

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/snake/snake/game"
	"github.com/snake/snake/levels"
)

// Settings are the choices that last from one run to the next.
type Settings struct {
	Version   int    `toml:"version"`
	Theme     string `toml:"theme"`
	ASCII     bool   `toml:"ascii"`
	Size      string `toml:"size"`
	Speed     int    `toml:"speed"`
	Apples    int    `toml:"apples"`
	Wrap      bool   `toml:"wrap"`
	TailChase bool   `toml:"tail_chase"`
	// Keys lists, by action, the keys that replace its usual ones. Only people write it.
	Keys map[string][]string `toml:"keys,omitempty"`
}

// DefaultSettings returns the settings of a new player. The board suits 80x24.
func DefaultSettings() Settings {
	return Settings{Version: version, Theme: "garden", Size: "18x30", Speed: 8, Apples: 1}
}

// Level returns the open board that the settings describe.
func (s Settings) Level() game.Level {
	rows, cols, _ := levels.ParseSize(s.Size) // checked on loading
	return game.Level{Rows: rows, Cols: cols, Rules: game.Rules{Apples: s.Apples, Wrap: s.Wrap, TailChase: s.TailChase}}
}

const newSettingsFile = `# The Settings screen changes the values here, and keeps your comments.

# To rebind an action, list all of its keys. The help screen names the actions.
[keys]
# up = ["up", "i"]
# pause = ["p", "space"]
`

// SettingsPath returns the path of the settings file.
func (s *Store) SettingsPath() string { return filepath.Join(s.configDir, "settings.toml") }

// A settingsFile is the settings with the text that they came from.
type settingsFile struct {
	Settings
	text  string
	slips error // what was wrong but could be passed over
}

func (f *settingsFile) decode(data []byte) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var header struct{ Version int }
	if toml.Unmarshal(data, &header) == nil && header.Version > version {
		return errNewer
	}
	settings := DefaultSettings()
	err = toml.NewDecoder(bytes.NewReader(data)).DisallowUnknownFields().Decode(&settings)
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		line, _ := unknown.Errors[0].Position()
		f.slips = fmt.Errorf("%d: %q is not a setting", line, strings.Join(unknown.Errors[0].Key(), "."))
	} else if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := bad.Position()
		return fmt.Errorf("line %d: %w", line, err)
	} else if err != nil {
		return err
	}
	f.Settings, f.text = settings, string(data)
	f.mendValues()
	return nil
}

// mendValues puts the default in place of each value that is out of range.
func (f *settingsFile) mendValues() {
	usual := DefaultSettings()
	slip := func(key, expected string) {
		line := 1
		if at := assignment(key).FindStringIndex(f.text); at != nil {
			line += strings.Count(f.text[:at[0]], "\n")
		}
		f.slips = fmt.Errorf("%d: %s must be %s", line, key, expected)
	}
	if rows, cols, err := levels.ParseSize(f.Size); err != nil || min(rows, cols) < 2 {
		f.Size = usual.Size
		slip("size", fmt.Sprintf("ROWSxCOLS, each from 2 to %d", game.MaxSide))
	}
	if f.Speed < 1 || f.Speed > levels.MaxSpeed {
		f.Speed = usual.Speed
		slip("speed", fmt.Sprintf("from 1 to %d", levels.MaxSpeed))
	}
	if f.Apples < 1 {
		f.Apples = usual.Apples
		slip("apples", "at least 1")
	}
}

// assignment matches "key = value", without any comment after it.
func assignment(key string) *regexp.Regexp {
	return regexp.MustCompile(`(?mi)^[ \t]*["']?` + key + `["']?[ \t]*=[ \t]*("[^"\n]*"|'[^'\n]*'|[^\s#]+)`)
}

// Settings returns the user's settings, with defaults for whatever is missing or wrong.
func (s *Store) Settings() (Settings, error) {
	file := settingsFile{Settings: DefaultSettings()}
	err := read(s.SettingsPath(), file.decode)
	if file.slips != nil {
		err = fmt.Errorf("%s:%w", s.SettingsPath(), file.slips)
	}
	return file.Settings, err
}

// ChangeSettings applies a change to the file, and leaves the rest of its text as it is.
func (s *Store) ChangeSettings(change func(*Settings)) error {
	file := settingsFile{Settings: DefaultSettings(), text: newSettingsFile}
	return update(s.SettingsPath(), file.decode, func() ([]byte, error) {
		file.Keys = nil
		before, _ := toml.Marshal(file.Settings) // plain values always encode
		change(&file.Settings)
		after, _ := toml.Marshal(file.Settings)
		text, missing := file.text, ""
		for line := range strings.Lines(string(after)) {
			key, _, _ := strings.Cut(line, " ")
			if at := assignment(key).FindStringIndex(text); at == nil {
				missing += line
			} else if !slices.Contains(slices.Collect(strings.Lines(string(before))), line) {
				text = text[:at[0]] + strings.TrimSpace(line) + text[at[1]:]
			}
		}
		data := []byte(missing + text)
		return data, new(settingsFile).decode(data)
	})
}
