package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
)

const usualSettings = "name, about, author, size, puzzle, goal, speed, apples, length, wrap, tail-chase, rival and portal"

// A draft is an entry whose settings are being read or written.
type draft struct {
	Entry
	startIsBare bool
}

// A setting is a line "key: value".
type setting struct {
	key string
	value
}

// A value can be read, and written unless it is the default.
// One that may be repeated is written as several lines.
type value struct {
	read  func(string) error
	write func() string
}

// settings returns those of the draft's format, in the order in which they are written.
func (d *draft) settings() []setting {
	const cells = game.MaxSide * game.MaxSide
	level, recording := &d.Level, d.Recording
	if recording == nil {
		recording = &Recording{}
	}
	all := []setting{
		{"name", textValue(&level.Name)},
		{"about", textValue(&d.About)},
		{"author", textValue(&d.Author)},
		{"seed", seedValue(&recording.Seed)},
		{"size", sizeValue(level)},
		{"puzzle", switchValue(&level.Puzzle)},
		{"goal", countValue(&level.Goal, 2, cells)},
		{"speed", countValue(&d.Speed, 1, MaxSpeed)},
		{"apples", countValue(&level.Rules.Apples, 1, cells)},
		{"wrap", switchValue(&level.Rules.Wrap)},
		{"tail-chase", switchValue(&level.Rules.TailChase)},
		{"judged", switchValue(&level.Judged)},
		{"mode", textValue(&recording.Mode)},
		{"length", lengthValue(&level.Length)},
		{"dealt", switchValue(&level.Rules.Dealt)},
		{"rising-walls", switchValue(&level.Rules.RisingWalls)},
		{"bare-start", switchValue(&d.startIsBare)},
		{"rival", startValue(&level.RivalStart, &level.RivalHeading)},
		{portalKey, portalsValue(&level.Things)},
		{coloursKey, coloursValue(level)},
		{paintKey, paintValue(level)},
	}
	return slices.DeleteFunc(all, func(s setting) bool {
		return d.Recording == nil && (s.key == "seed" || s.key == "judged" || s.key == "mode")
	})
}

// texts returns what to write: nothing for a default, and several for a setting that is repeated.
func (v value) texts() []string {
	return strings.FieldsFunc(v.write(), func(r rune) bool { return r == '\n' })
}

func (d *draft) knows(key string) bool {
	return slices.ContainsFunc(d.settings(), func(s setting) bool { return s.key == key })
}

// isText holds for the settings whose value is the whole rest of the line, even a #.
func isText(key string) bool { return key == "name" || key == "about" || key == "author" }

func (d *draft) set(key, text string) error {
	if key == portalKey && len(d.Level.Things) == game.MaxPortals {
		return errTooManyPortals
	}
	for _, s := range d.settings() {
		if s.key != key {
			continue
		}
		if err := s.read(text); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		return nil
	}
	return fmt.Errorf("%s is not a setting; the settings are %s", readable.Quote(key), usualSettings)
}

var settingPattern = regexp.MustCompile(`^\s*(\pL[\pL\d _-]{0,24}?)\s*[:=]`)

// splitSetting returns an empty key for a line that is no setting.
func splitSetting(line string) (key, value string) {
	if !strings.ContainsAny(line, ":=") {
		return "", ""
	}
	match := settingPattern.FindStringSubmatch(line)
	if match == nil || strings.HasPrefix(line[len(match[0])-1:], "://") {
		return "", ""
	}
	key = strings.ReplaceAll(strings.ToLower(match[1]), "_", "-")
	if key == "tail chase" {
		key = "tail-chase"
	}
	return key, strings.TrimSpace(line[len(match[0]):])
}

var (
	// Whatever the key, a value of one word makes a line look like a setting: "- wrap around: yes".
	anySetting = regexp.MustCompile(`^[^:=]*\pL[^:=]*[:=][ \t"'*]*[\pL\d][\w,-]*["'*.,]*\s*(?:$|#|;|//)`)
	// So does one of our keys with such a value, but no colon: "wrap around yes".
	looseSetting = regexp.MustCompile(
		`(?i)^\W*(?:size|goal|speed|apples|wrap|tail.chase|length|rival|portal)` +
			`.*\b(?:yes|no|on|off|true|false|\d+)\W*$`)
)

// mayBeSetting holds for a line that is no comment, and looks like a setting wherever it stands.
func mayBeSetting(line string) bool {
	return !isComment(line) && (anySetting.MatchString(line) || looseSetting.MatchString(line))
}

func textValue(text *string) value {
	return value{func(s string) error { *text = s; return nil }, func() string { return oneLine(*text) }}
}

func seedValue(seed *uint64) value {
	return value{func(s string) (err error) {
		*seed, err = strconv.ParseUint(s, 10, 64)
		if err != nil {
			return fmt.Errorf("found %s; expected a whole number", readable.Quote(s))
		}
		return nil
	}, func() string { return strconv.FormatUint(*seed, 10) }}
}

func sizeValue(level *game.Level) value {
	return value{
		func(s string) (err error) { level.Rows, level.Cols, err = ParseSize(s); return err },
		func() string { return fmt.Sprintf("%dx%d", level.Rows, level.Cols) },
	}
}

func countValue(n *int, least, most int) value {
	return value{
		func(s string) (err error) { *n, err = parseCount(s, least, most); return err },
		func() string { return when(*n >= least, strconv.Itoa(min(*n, most))) },
	}
}

func lengthValue(n *int) value {
	return value{countValue(n, 1, game.MaxSide).read, countValue(n, 2, game.MaxSide).write}
}

func switchValue(on *bool) value {
	return value{func(s string) (err error) { *on, err = parseSwitch(s); return err }, func() string { return when(*on, "yes") }}
}

func startValue(at *game.Cell, heading *game.Direction) value {
	return value{
		func(s string) (err error) { *at, *heading, err = parseStart(s); return err },
		func() string { return when(*at != game.Cell{}, fmt.Sprintf("%d,%d,%v", at.Row, at.Col, *heading)) },
	}
}

func when[Text ~string](holds bool, text Text) Text {
	if holds {
		return text
	}
	return ""
}

func keyOf(line string) string {
	key, _ := splitSetting(line)
	return key
}
