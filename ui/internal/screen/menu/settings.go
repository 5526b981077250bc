package menu

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/key"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// An option is a row of the settings screen.
type option struct {
	name, label, about string   // the name is the one in the file
	values             []string // the values that left and right go through
	ask                string   // the title of a prompt, if any value can be typed
}

var (
	offOn   = []string{"false", "true"}
	colours = strings.Fields("theme red orange gold limegreen cyan royalblue violet hotpink white")
	sizes   = strings.Fields("8x8 10x10 14x20 18x30 20x38 30x30 40x60 50x50 100x100 fit")
)

var options = []option{
	{"size", "Board size", "Rows by columns, or fit for the window's.", sizes, "Board size, as ROWSxCOLS"},
	{"speed", "Speed", "Moves a second in the classic game.", strings.Fields("2 4 6 8 10 12 15 20 25 30"), "Speed"},
	{"apples", "Apples", "How many are on the board at once.", strings.Fields("1 2 3 5 10 20 50"), "Apples"},
	{"wrap", "Wrap", "Leave by one edge, and come back by the other.", offOn, ""},
	{"tail_chase", "Tail chase", "The tail moves first, so the head may take its cell.", offOn, ""},
	{"theme", "Theme", "", looks.Themes(), ""},
	{"colour", "Snake colour", "A name, or hex such as #2040e0.", colours, "Snake colour"},
	{"graphics", "Graphics", "Real pixels. Auto asks the terminal if it has them.", store.GraphicsChoices, ""},
	{"motion", "Motion", "Smooth moves and brief effects.", offOn, ""},
	{"bell", "Bell", "Ring for an apple, a crash or a win.", offOn, ""},
	{"ascii", "ASCII only", "For fonts in which blocks are missing, or two columns wide.", offOn, ""},
}

// next returns the value before or after the current one, which need not be among them.
func (o option) next(current string, by int) string {
	i := slices.Index(o.values, current)
	n, err := strconv.Atoi(current)
	if i < 0 && err == nil {
		i = slices.IndexFunc(o.values, func(value string) bool {
			number, _ := strconv.Atoi(value)
			return number > n
		})
		by = min(by, 0)
	}
	return o.values[(max(i, 0)+by+len(o.values))%len(o.values)]
}

// A settingsScreen changes the settings, and saves each change at once.
type settingsScreen struct {
	host   *screen.Host
	list   screen.List
	view   board.View
	sample scene.Scene
}

func newSettingsScreen(h *screen.Host) screen.Screen {
	h.Complain(h.Store.MakeSettingsFile())
	return &settingsScreen{host: h, sample: scene.Of(sampleBoard())}
}

// sampleBoard is a snake in mid-game, to show off a theme.
func sampleBoard() *game.Board {
	level := game.Level{Rows: 7, Cols: 14, Start: game.Cell{Row: 6, Col: 2}}
	level.Things = game.Lay(game.Apple, game.Cell{Row: 3, Col: 13})
	level.Walls = []game.Cell{{Row: 5, Col: 11}, {Row: 5, Col: 12}, {Row: 6, Col: 11}, {Row: 6, Col: 12}}
	var route []game.Direction
	at := level.Start
	for _, letter := range "RRRRRRULLLLLUUURRRDRRRR" {
		d := game.Direction(strings.IndexRune(game.DirectionLetters, letter))
		at = at.Next(d)
		route = append(route, d)
		level.Things = append(level.Things, game.Thing{Kind: game.Apple, At: at})
	}
	g, _ := game.New(level, 0) // a test draws it
	for _, d := range route {
		g.Step(d)
	}
	return &g.Board
}

func (s *settingsScreen) Enter() {
	var rows []screen.Choice
	for _, o := range options {
		rows = append(rows, s.row(o))
	}
	s.list.Fill(rows)
}

func (s *settingsScreen) row(o option) screen.Choice {
	value := s.host.Settings.Get(o.name)
	shown := cmp.Or(map[string]string{"false": "off", "true": "on"}[value], term.Fit(value, 12))
	row := screen.Choice{Label: o.label, Note: "< " + shown + " >", About: cmp.Or(o.about, looks.AboutTheme(value))}
	row.Do = func() error { return s.change(o, o.next(value, 1)) }
	if o.ask != "" {
		row.About += " Press enter to type one."
		row.Do = s.host.Opens(func(h *screen.Host) screen.Screen {
			return screen.NewPrompt(h, o.ask, func(text string) error { return s.change(o, text) })
		})
	}
	return row
}

func (s *settingsScreen) Keys() screen.Keys {
	const help = "the value before, or the next"
	return s.list.Keys(s.host, "",
		screen.Row{Action: key.Left, Help: help, Do: func() { s.step(-1) }},
		screen.Row{Action: key.Right, Hint: "change", Help: help, Do: func() { s.step(1) }},
	)
}

func (s *settingsScreen) step(by int) {
	o := options[s.list.Selected()]
	s.host.Refuse(s.change(o, o.next(s.host.Settings.Get(o.name), by)))
}

// change saves only the one option, so that what flags set for this run is not stored with it.
func (s *settingsScreen) change(o option, value string) error {
	if err := s.host.Settings.Set(o.name, value); err != nil {
		return err
	}
	if o.name == "speed" {
		s.host.Speed = 0
	}
	s.host.Restyle()
	s.host.Complain(s.host.Store.ChangeSetting(o.name, s.host.Settings))
	return nil
}

func (s *settingsScreen) Draw(c screen.Canvas) {
	stage := c.Stage(0, 0)
	s.host.DrawHints(c, stage.Line(-1), s.Keys())
	inside := c.Panel(stage.Rows(0, 1).Centre(76, 19), "Settings")
	body := inside
	if inside.H >= 15 {
		body = inside.Rows(1, 5)
		c.Centred(inside.Line(-4), s.list.Current().About, c.Normal)
		c.Lines(inside.Rows(inside.H-2, 0), term.Wrap("Keys are set in "+s.host.Store.SettingsPath(), inside.W), c.Dim)
	}
	left, right := body.Split(32)
	s.list.Draw(s.host, c, left.Centre(left.W, len(options)))
	if right.W >= 30 {
		s.view.Draw(c, &s.sample, right)
	}
}
