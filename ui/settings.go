package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/ui/internal/boardview"
	"github.com/snake/snake/ui/internal/term"
)

// An option is a row of the settings screen.
type option struct {
	name, label, about string   // the name is the one in the file
	usual              []string // the values that left and right go through
	ask                string   // the title of a prompt, if any value can be typed
}

var offOn = []string{"false", "true"}

var options = []option{
	{"size", "Board size", "Rows by columns.", strings.Fields("8x8 10x10 14x20 18x30 20x38 30x30 40x60 50x50 100x100"), "Board size, as ROWSxCOLS"},
	{"speed", "Speed", "Moves a second in the classic game.", strings.Fields("2 4 6 8 10 12 15 20 25 30"), "Speed"},
	{"apples", "Apples", "How many are on the board at once.", strings.Fields("1 2 3 5 10 20 50"), "Apples"},
	{"wrap", "Wrap", "Leave by one edge, and come back by the other.", offOn, ""},
	{"tail_chase", "Tail chase", "The tail moves first, so the head may take its cell.", offOn, ""},
	{"theme", "Theme", "", Themes(), ""},
	{"motion", "Motion", "Smooth moves and brief effects.", offOn, ""},
	{"bell", "Bell", "Ring for an apple, a crash or a win.", offOn, ""},
	{"ascii", "ASCII only", "For fonts in which blocks are missing, or two columns wide.", offOn, ""},
}

// next returns the usual value before or after the current one, which need not be among them.
func (o option) next(current string, by int) string {
	i := slices.Index(o.usual, current)
	if n, err := strconv.Atoi(current); i < 0 && err == nil {
		i = slices.IndexFunc(o.usual, func(value string) bool { usual, _ := strconv.Atoi(value); return usual > n })
		by = min(by, 0)
	}
	return o.usual[(max(i, 0)+by+len(o.usual))%len(o.usual)]
}

// A settingsScreen changes the settings, and saves each change at once.
type settingsScreen struct {
	app    *app
	list   list
	sample boardview.View
}

func newSettingsScreen(a *app) screen {
	a.report(a.Store.MakeSettingsFile())
	return &settingsScreen{app: a, sample: boardview.View{Board: sampleBoard()}}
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
	var rows []choice
	for _, o := range options {
		value := s.app.Settings.Get(o.name)
		row := choice{label: o.label, about: cmp.Or(o.about, boardview.AboutTheme(value)), do: func() error { return s.change(o, o.next(value, 1)) }}
		row.note = "< " + cmp.Or(map[string]string{"false": "off", "true": "on"}[value], term.Fit(value, 12)) + " >"
		if o.ask != "" {
			row.about += " Press enter to type one."
			row.do = s.app.opener(func(a *app) screen { return newPrompt(a, o.ask, func(text string) error { return s.change(o, text) }) })
		}
		rows = append(rows, row)
	}
	s.list.fill(rows)
}

func (s *settingsScreen) press(a action) {
	if by, ok := map[action]int{actLeft: -1, actRight: 1}[a]; ok {
		o := options[s.list.Selected()]
		s.app.refuse(s.change(o, o.next(s.app.Settings.Get(o.name), by)))
	} else {
		s.list.press(s.app, a)
	}
}

// change saves only the one option, so that what flags set for this run is not stored with it.
func (s *settingsScreen) change(o option, value string) error {
	if err := s.app.Settings.Set(o.name, value); err != nil {
		return err
	}
	if o.name == "speed" {
		s.app.usual.Speed = 0
	}
	s.app.dress()
	s.app.report(s.app.Store.ChangeSetting(o.name, s.app.Settings))
	return nil
}

func (s *settingsScreen) draw(c canvas) {
	stage := c.Stage(0, 0)
	s.app.drawHints(c, stage.Line(-1), hint{actRight, "change"}, hint{actBack, "back"})
	inside := c.Panel(stage.Rows(0, 1).Centre(76, 19), "Settings")
	body := inside
	if inside.H >= 15 {
		body = inside.Rows(1, 5)
		c.Centred(inside.Line(-4), s.list.current().about, c.Normal)
		c.Lines(inside.Rows(inside.H-2, 0), term.Wrap("Keys are set in "+s.app.Store.SettingsPath(), inside.W), c.Dim)
	}
	left, right := body.Split(32)
	s.list.draw(s.app, c, left.Centre(left.W, len(options)))
	if right.W >= 30 {
		s.sample.Draw(c, right)
	}
}
