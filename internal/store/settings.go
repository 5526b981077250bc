package store

import (
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// Settings are the choices that last from one run to the next.
type Settings struct {
	Theme               string
	Colour              string // the snake's, or ThemeColour
	Graphics            string // one of GraphicsChoices
	ASCII, Motion, Bell bool
	Size                string // ROWSxCOLS, or FitSize
	Speed, Apples       int
	Wrap, TailChase     bool
	// Keys lists, by action, the keys that replace its usual ones. Only people write it.
	Keys map[string][]string

	// Fit returns the largest board that the window holds. It is nil if there is no window.
	Fit func() (rows, cols int)

	lines map[string]int // by setting or action: where the file has it
}

// GraphicsChoices are the ways to draw a board: as the terminal says, in glyphs, or by either protocol for pixels.
var GraphicsChoices = []string{"auto", "off", "kitty", "sixel"}

// ThemeColour is the colour of a snake that is left as its theme has it.
const ThemeColour = "theme"

// SnakeColour returns the colour that has been chosen, or a zero one.
func (s Settings) SnakeColour() color.NRGBA {
	colour, _ := readable.ParseColour(s.Colour) // checked by Set
	return colour
}

// FitSize is the size that follows the window.
const FitSize = "fit"

// DefaultSettings returns the settings of a new player. The board suits 80x24.
func DefaultSettings() Settings {
	return Settings{Theme: "auto", Colour: ThemeColour, Graphics: "auto", Size: "18x30", Speed: 8, Apples: 1, Motion: true}
}

// Level returns the open board that the settings describe.
func (s Settings) Level() game.Level {
	rows, cols, _ := levels.ParseSize(s.Size) // checked by Set
	switch {
	case s.Size == FitSize && s.Fit != nil:
		rows, cols = s.Fit()
	case s.Size == FitSize:
		rows, cols, _ = levels.ParseSize(DefaultSettings().Size)
	}
	return game.Level{Rows: rows, Cols: cols, Rules: game.Rules{Apples: s.Apples, Wrap: s.Wrap, TailChase: s.TailChase}}
}

// Line returns the line of the settings file that has a setting or an action, or 0.
func (s Settings) Line(name string) int { return s.lines[name] }

// A setting is one of those, by its name in the file.
type setting struct {
	name   string
	quoted bool
	get    func(*Settings) string
	set    func(*Settings, string) error
}

var allSettings = []setting{
	{"theme", true, func(s *Settings) string { return s.Theme }, setTheme},
	{"colour", true, func(s *Settings) string { return s.Colour }, setColour},
	{"size", true, func(s *Settings) string { return s.Size }, setSize},
	count("speed", levels.MaxSpeed, func(s *Settings) *int { return &s.Speed }),
	count("apples", game.MaxSide*game.MaxSide, func(s *Settings) *int { return &s.Apples }),
	onOff("wrap", func(s *Settings) *bool { return &s.Wrap }),
	onOff("tail_chase", func(s *Settings) *bool { return &s.TailChase }),
	onOff("motion", func(s *Settings) *bool { return &s.Motion }),
	onOff("bell", func(s *Settings) *bool { return &s.Bell }),
	onOff("ascii", func(s *Settings) *bool { return &s.ASCII }),
	{"graphics", true, func(s *Settings) string { return s.Graphics }, setGraphics},
}

func findSetting(name string) (setting, bool) {
	if i := slices.IndexFunc(allSettings, func(s setting) bool { return s.name == name }); i >= 0 {
		return allSettings[i], true
	}
	return setting{}, false
}

// Get returns a setting as text. It must exist.
func (s Settings) Get(name string) string {
	found, _ := findSetting(name)
	return found.get(&s)
}

// Set changes a setting, which must exist, or says what was expected.
func (s *Settings) Set(name, text string) error {
	found, _ := findSetting(name)
	return found.set(s, strings.TrimSpace(text))
}

// line returns the setting as the file should have it.
func (s setting) line(settings *Settings) string {
	if s.quoted {
		return fmt.Sprintf("%s = %q", s.name, s.get(settings))
	}
	return s.name + " = " + s.get(settings)
}

func setTheme(s *Settings, text string) error {
	s.Theme = strings.ToLower(text)
	return nil
}

func setColour(s *Settings, text string) error {
	text = strings.ToLower(text)
	if _, err := readable.ParseColour(text); err != nil && text != ThemeColour {
		return fmt.Errorf("%w, or %q", err, ThemeColour)
	}
	s.Colour = text
	return nil
}

func setGraphics(s *Settings, text string) error {
	text = strings.ToLower(text)
	if !slices.Contains(GraphicsChoices, text) {
		return fmt.Errorf("expected one of %s", strings.Join(GraphicsChoices, ", "))
	}
	s.Graphics = text
	return nil
}

func setSize(s *Settings, text string) error {
	if strings.EqualFold(text, FitSize) {
		s.Size = FitSize
		return nil
	}
	rows, cols, err := levels.ParseSize(text)
	if err != nil || min(rows, cols) < 2 {
		return fmt.Errorf("expected ROWSxCOLS, each from 2 to %d, or fit", game.MaxSide)
	}
	s.Size = fmt.Sprintf("%dx%d", rows, cols)
	return nil
}

func count(name string, most int, field func(*Settings) *int) setting {
	get := func(s *Settings) string { return strconv.Itoa(*field(s)) }
	set := func(s *Settings, text string) error {
		n, err := readable.ParseNumber(text, 1, most)
		if err != nil {
			return err
		}
		*field(s) = n
		return nil
	}
	return setting{name: name, get: get, set: set}
}

func onOff(name string, field func(*Settings) *bool) setting {
	get := func(s *Settings) string { return strconv.FormatBool(*field(s)) }
	set := func(s *Settings, text string) error {
		i := slices.Index([]string{"false", "true", "no", "yes", "off", "on", "0", "1"}, strings.ToLower(text))
		if i < 0 {
			return errors.New("expected true or false")
		}
		*field(s) = i%2 == 1
		return nil
	}
	return setting{name: name, get: get, set: set}
}
