package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/snake/snake/game"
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

// valueOf returns the zero value for a key that is no setting.
func (d *draft) valueOf(key string) value {
	for _, s := range d.settings() {
		if s.key == key {
			return s.value
		}
	}
	return value{}
}

func (d *draft) knows(key string) bool { return d.valueOf(key).read != nil }

// isText holds for the settings whose value is the whole rest of the line, even a #.
func isText(key string) bool { return key == "name" || key == "about" || key == "author" }

// set takes a key that the draft knows.
func (d *draft) set(key, text string) error {
	if key == portalKey && len(d.Level.Things) == game.MaxPortals {
		return errTooManyPortals
	}
	if err := d.valueOf(key).read(text); err != nil {
		return fmt.Errorf("%s: %w", key, err)
	}
	return nil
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
