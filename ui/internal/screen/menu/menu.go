// Package menu is the screens between games: the title, levels, puzzles, scores and settings.
package menu

import (
	"slices"
	"sync"
	"time"

	"github.com/snake/snake/autopilot"
	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/internal/play"
	"github.com/snake/snake/ui/internal/board"
	"github.com/snake/snake/ui/internal/screen"
	"github.com/snake/snake/ui/internal/term"
)

// The menu stirs for a moment when it opens and at each key, and otherwise sends the terminal nothing.
const (
	stirTime = 1500 * time.Millisecond
	stirStep = time.Second / 12
)

// The menu is the title screen.
type menu struct {
	host *screen.Host
	list screen.List
	view board.View // of the picture in a large window

	phase             int
	stepAt, restingAt time.Time
}

var (
	_                 = []screen.Enterer{&menu{}, &browser{}, &campaignScreen{}, &puzzleScreen{}, &scoreScreen{}, &settingsScreen{}}
	_ screen.Ticker   = &menu{}
	_ screen.Backdrop = &menu{}
)

// New returns the title screen.
func New(h *screen.Host) screen.Screen { return &menu{host: h} }

// Enter rebuilds the choices, as a game may have changed the saves and the scores.
func (m *menu) Enter() {
	h := m.host
	selected := m.list.Current().Label
	classic := modeChoice(h, play.Modes[0], h.OpenBoard())
	classic.Label = "Play"
	choices := []screen.Choice{
		classic,
		{Label: "More games", About: "A duel, the daily game, and four other modes.", Do: offerGames(h)},
		{Label: "Levels", About: "The campaign, your own levels and scripts, and the editor.", Do: offerLevels(h)},
		puzzleChoice(h),
		{Label: "Watch", About: "The autopilot fills the board, races, and shows how it is done.", Do: offerPilots(h)},
		{Label: "Scores", About: "Your top tens, and how you are getting on.", Do: h.Opens(newScoreScreen)},
		{Label: "Settings", About: "Board size, speed, rules and looks.", Do: h.Opens(newSettingsScreen)},
	}
	if saved, ok := continueChoice(h); ok {
		choices = slices.Insert(choices, 0, saved)
		if selected == classic.Label {
			selected = saved.Label // the game that has just been left
		}
	}
	m.list.Fill(choices)
	m.list.Select(slices.IndexFunc(choices, func(c screen.Choice) bool { return c.Label == selected }))
	m.stir()
}

func (m *menu) stir() {
	m.restingAt = time.Now().Add(stirTime)
	if m.stepAt.IsZero() && m.host.Settings.Motion {
		m.stepAt = time.Now().Add(stirStep)
	}
}

func (m *menu) Wake() time.Time { return m.stepAt }

func (m *menu) Tick(now time.Time) {
	m.phase++
	m.stepAt = now.Add(stirStep)
	if now.After(m.restingAt) {
		m.stepAt = time.Time{}
	}
}

func (m *menu) Keys() screen.Keys {
	remove := m.list.DeleteRow(m.host, screen.HintIf(m.list.Current().Remove != nil, "delete"))
	return screen.Keys{Rows: append(m.list.Rows(m.host, "choose"), remove), Before: m.stir, Pasted: m.openPasted}
}

func (m *menu) Draw(c screen.Canvas) { m.drawList(c, m.DrawAround(c, m.listHeight(), m.Keys())) }

// listHeight counts a gap, and two rows for what is said of a choice.
func (m *menu) listHeight() int { return len(m.list.Choices) + 3 }

// DrawAround implements [screen.Backdrop].
func (m *menu) DrawAround(c screen.Canvas, rows int, keys screen.Keys) term.Rect {
	stage := c.Stage(0, 0)
	body := stage.Rows(0, 1)
	const largeWidth, largeHeight = 116, 28
	if c.Window.W >= largeWidth && c.Window.H >= largeHeight {
		stage = c.Stage(180, 46)
		var beside term.Rect
		body, beside = stage.Rows(0, 1).Split(logoWidth + 14)
		m.view.Draw(c, titleScene(), beside.Inset(1, 1))
	}
	m.host.DrawHints(c, stage.Line(-1), keys)
	return m.drawTitle(c, body, rows)
}

func (m *menu) drawTitle(c screen.Canvas, body term.Rect, rows int) (below term.Rect) {
	const titleHeight = logoHeight + 1
	spare := body.H - titleHeight
	if spare < max(rows, m.listHeight()) || body.W < logoWidth {
		c.Centred(body.Line(0), "S N A K E", c.Accent)
		return body.Rows(1, 0)
	}
	// The logo is above the middle, so that it need not move for a submenu unless that is long.
	top := min((spare-m.listHeight())/3, spare-rows)
	body = body.Rows(top, spare-rows-top)
	drawLogo(c, body.Rows(0, body.H-logoHeight), m.phase)
	return body.Rows(titleHeight, 0)
}

func (m *menu) drawList(c screen.Canvas, body term.Rect) {
	rows := len(m.list.Choices)
	about := body.Rows(min(rows+1, body.H-1), 0)
	m.list.Draw(m.host, c, body.Rows(0, about.H).Centre(26, rows))
	c.Lines(about, term.WrapEvenly(m.list.Current().About, about.W), c.Dim)
}

// titleScene is the planner in mid-game.
var titleScene = sync.OnceValue(func() *scene.Scene {
	g, _ := game.New(game.Level{Rows: 12, Cols: 14}, 4) // an open board can always be set up
	g.Run(autopilot.NewPlanner(&g.Board), 1100)
	return new(scene.Of(&g.Board))
})
