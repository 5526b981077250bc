package editor

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

// A Setting is something of a level that is typed or switched, and not drawn.
type Setting struct {
	Name, About string
	IsSwitch    bool // any text toggles it
	Get         func(Drawing) string
	set         func(*Drawing, string) error
}

// Settings is all of them.
var Settings = []Setting{
	text("Name", "What lists and scores call the level.", func(e *levels.Entry) *string { return &e.Level.Name }),
	text("About", "A line that is shown before the game starts.", func(e *levels.Entry) *string { return &e.About }),
	text("Author", "Who drew it.", func(e *levels.Entry) *string { return &e.Author }),
	{Name: "Size", About: "Rows by columns. The top left corner stays where it is.", Get: size, set: resize},
	count("Goal", "The length that wins. With none, the longest cycle must be filled.", 2, game.MaxSide*game.MaxSide, func(e *levels.Entry) *int { return &e.Level.Goal }),
	count("Speed", "Moves a second. With none, the player's own.", 1, levels.MaxSpeed, func(e *levels.Entry) *int { return &e.Speed }),
	count("Apples", "How many are on the board at once. With none, one.", 1, game.MaxSide*game.MaxSide, func(e *levels.Entry) *int { return &e.Level.Rules.Apples }),
	count("Length", "The snake's at the start, straight behind its head. With none, one.", 1, game.MaxSide, func(e *levels.Entry) *int { return &e.Level.Length }),
	toggle("Wrap", "Leave by one edge, and come back by the other.", func(e *levels.Entry) *bool { return &e.Level.Rules.Wrap }),
	toggle("Tail chase", "The tail moves first, so the head may take its cell.", func(e *levels.Entry) *bool { return &e.Level.Rules.TailChase }),
	toggle("Puzzle", "Only the apples that you draw, no clock, and a par for eating them all.", func(e *levels.Entry) *bool { return &e.Level.Puzzle }),
}

// Set changes a setting, as one step.
func (s *Sheet) Set(setting Setting, value string) error {
	s.Release()
	d := s.clone()
	err := setting.set(&d, strings.TrimSpace(value))
	if err == nil {
		s.change(d)
	}
	return err
}

func text(name, about string, field func(*levels.Entry) *string) Setting {
	return Setting{
		Name: name, About: about,
		Get: func(d Drawing) string { return *field(&d.Entry) },
		set: func(d *Drawing, value string) error { *field(&d.Entry) = value; return nil },
	}
}

func toggle(name, about string, field func(*levels.Entry) *bool) Setting {
	return Setting{
		Name: name, About: about, IsSwitch: true,
		Get: func(d Drawing) string {
			if *field(&d.Entry) {
				return "on"
			}
			return "off"
		},
		set: func(d *Drawing, _ string) error { *field(&d.Entry) = !*field(&d.Entry); return nil },
	}
}

func count(name, about string, least, most int, field func(*levels.Entry) *int) Setting {
	get := func(d Drawing) string {
		if n := *field(&d.Entry); n > 0 {
			return strconv.Itoa(n)
		}
		return ""
	}
	return Setting{Name: name, About: about, Get: get, set: func(d *Drawing, value string) error {
		n, err := readable.ParseNumber(value, least, most)
		if err != nil && value != "" {
			return fmt.Errorf("%w, or nothing", err)
		}
		*field(&d.Entry) = n
		return nil
	}}
}

func size(d Drawing) string { return fmt.Sprintf("%dx%d", d.Entry.Level.Rows, d.Entry.Level.Cols) }

func resize(d *Drawing, value string) error {
	rows, cols, err := levels.ParseSize(value)
	if err == nil {
		*d = d.resized(rows, cols)
	}
	return err
}
