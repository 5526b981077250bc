package ui

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/levels"
)

// An option is a row of the settings screen.
type option struct {
	label, about string
	value        func(store.Settings) string
	// next returns the value a notch before or after the current one.
	next func(s store.Settings, by int) string
	set  func(s *store.Settings, value string) error
	ask  string // the title of a prompt, if a value can be typed
}

var boardSizes = []string{"8x8", "10x10", "14x20", "18x30", "20x38", "30x30", "40x60", "50x50", "100x100"}

var options = []option{
	{
		label: "Board size", about: "Rows by columns. Press enter to type any size.", ask: "Board size, as ROWSxCOLS",
		value: func(s store.Settings) string { return s.Size },
		next:  func(s store.Settings, by int) string { return turnThrough(boardSizes, s.Size, by) },
		set: func(s *store.Settings, value string) error {
			rows, cols, err := levels.ParseSize(value)
			if err == nil && min(rows, cols) < 2 {
				return errors.New("each side must be at least 2")
			}
			s.Size = fmt.Sprintf("%dx%d", rows, cols)
			return err
		},
	},
	countOption("Speed", "Moves a second in the classic game.", []int{2, 4, 6, 8, 10, 12, 15, 20, 25, 30}, func(s *store.Settings) *int { return &s.Speed }),
	countOption("Apples", "How many are on the board at once.", []int{1, 2, 3, 5, 10, 20, 50}, func(s *store.Settings) *int { return &s.Apples }),
	switchOption("Wrap", "Leave by one edge, and come back by the other.", func(s *store.Settings) *bool { return &s.Wrap }),
	switchOption("Tail chase", "The tail moves first, so the head may take its cell.", func(s *store.Settings) *bool { return &s.TailChase }),
	{
		label: "Theme",
		value: func(s store.Settings) string { return s.Theme },
		next: func(s store.Settings, by int) string {
			return themes[(max(themeIndex(s.Theme), 0)+by+len(themes))%len(themes)].name
		},
		set: func(s *store.Settings, value string) error { s.Theme = value; return nil },
	},
	switchOption("ASCII only", "For fonts in which blocks are missing, or two columns wide.", func(s *store.Settings) *bool { return &s.ASCII }),
}

func turnThrough(values []string, current string, by int) string {
	return values[(slices.Index(values, current)+by+2*len(values))%len(values)]
}

func countOption(label, about string, usual []int, field func(*store.Settings) *int) option {
	return option{
		label: label, about: about + " Press enter to type a number.", ask: label,
		value: func(s store.Settings) string { return strconv.Itoa(*field(&s)) },
		next:  func(s store.Settings, by int) string { return strconv.Itoa(notch(usual, *field(&s), by)) },
		set: func(s *store.Settings, value string) error {
			n, err := strconv.Atoi(strings.TrimSpace(value))
			if *field(s) = n; err != nil || n < 1 || n > levels.MaxSpeed {
				return fmt.Errorf("expected a whole number from 1 to %d", levels.MaxSpeed)
			}
			return nil
		},
	}
}

func switchOption(label, about string, field func(*store.Settings) *bool) option {
	words := map[bool]string{false: "off", true: "on"}
	return option{
		label: label, about: about,
		value: func(s store.Settings) string { return words[*field(&s)] },
		next:  func(s store.Settings, _ int) string { return words[!*field(&s)] },
		set:   func(s *store.Settings, value string) error { *field(s) = value == words[true]; return nil },
	}
}

// A settingsScreen changes the settings, and saves each change at once.
type settingsScreen struct {
	app    *app
	list   list
	sample boardView
}

func newSettingsScreen(a *app) screen {
	return &settingsScreen{app: a, list: newList(), sample: boardView{board: sampleBoard()}}
}

// sampleBoard is a snake in mid-game, to show off a theme.
func sampleBoard() *game.Board {
	level := game.Level{Rows: 7, Cols: 14, Start: game.Cell{Row: 6, Col: 2}, Judged: true, Apples: []game.Cell{{Row: 3, Col: 13}}}
	level.Walls = []game.Cell{{Row: 5, Col: 11}, {Row: 5, Col: 12}, {Row: 6, Col: 11}, {Row: 6, Col: 12}}
	var route []game.Direction
	at := level.Start
	for _, letter := range "RRRRRRULLLLLUUURRRDRRRR" {
		d := game.Direction(strings.IndexRune("RDLU", letter))
		at = at.Next(d)
		route, level.Apples = append(route, d), append(level.Apples, at)
	}
	g, _ := game.New(level, 0) // a test draws it
	for _, d := range route {
		g.Step(d)
	}
	return &g.Board
}

func (s *settingsScreen) enter() {
	var rows []string
	for _, o := range options {
		rows = append(rows, pad(o.label, 14)+"< "+fit(o.value(s.app.settings), 12)+" >")
	}
	s.list.fill(rows)
}

func (s *settingsScreen) press(a action) {
	o := options[s.list.GetCurrentItem()]
	switch {
	case chooses(a) && o.ask != "":
		s.app.push(newPrompt(s.app, o.ask, func(text string) error { return s.change(o, text) }))
	case chooses(a), a == actRight:
		s.app.refuse(s.change(o, o.next(s.app.settings, 1)))
	case a == actLeft:
		s.app.refuse(s.change(o, o.next(s.app.settings, -1)))
	case a == actBack:
		s.app.pop()
	default:
		s.list.move(a)
	}
}

// change saves only the one option, so that what flags set for this run is not stored with it.
func (s *settingsScreen) change(o option, value string) error {
	changed := s.app.settings
	if err := o.set(&changed, value); err != nil {
		return err
	}
	if changed.Speed != s.app.settings.Speed {
		s.app.request.Speed = 0
	}
	s.app.settings = changed
	s.app.dress()
	s.enter()
	s.app.report(s.app.store.ChangeSettings(func(stored *store.Settings) { _ = o.set(stored, value) }))
	return nil
}

func (s *settingsScreen) draw(c *canvas) {
	stage := c.stage(0, 0)
	s.app.drawHints(c, stage.line(-1), hint{actRight, "change"}, hint{actBack, "back"})
	inside := drawPanel(c, stage.rows(0, 1).centre(76, 17), "Settings")
	body := inside
	if inside.h >= 13 {
		body = inside.rows(1, 5)
		about := options[s.list.GetCurrentItem()].about
		if about == "" {
			about = themes[max(themeIndex(s.app.settings.Theme), 0)].about
		}
		c.centred(inside.line(-4), about, c.normal)
		drawLines(c, inside.rows(inside.h-2, 0), wrap("Keys are set in "+s.app.store.SettingsPath(), inside.w), c.dim)
	}
	left, right := body.split(32)
	s.list.draw(c, left.centre(left.w, len(options)))
	if right.w >= 30 {
		s.sample.draw(c, right)
	}
}
