package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/snake/snake/internal/draw/looks"
	"github.com/snake/snake/internal/store"
	"github.com/snake/snake/internal/timeline"
	"github.com/snake/snake/internal/watch/pilots"
	"github.com/snake/snake/ui/internal/golden"
)

func init() { time.Local = time.UTC } // the frames show dates

// garden has room for a snake that coils, on a board that is two characters a cell at 80x24.
var garden = mapped(">*****" + strings.Repeat(".", 24) + " ..****..##" + strings.Repeat(".", 20) +
	" ..***...##" + strings.Repeat(".", 20) + strings.Repeat(" "+strings.Repeat(".", 30), 8) + " " + strings.Repeat(".", 29) + "*")

const coil = "dddddsaaasddds"

// A shot is one frame that must stay as it is, colours and all.
type shot struct {
	to     opening
	level  string
	change func(*Request)
	w, h   int // of the window, if that is not 80x24
	act    func(harness)
}

func typing(keys string) func(harness) { return func(h harness) { h.keys(keys) } }

// steering makes a move for each key, and pauses.
func steering(keys string) func(harness) {
	return func(h harness) {
		h.steer(keys)
		h.keys("p")
	}
}

func (h harness) steer(keys string) {
	for _, key := range keys {
		h.keys(string(key))
		h.ticks(1)
	}
}

func watching(moves int, keys string) func(harness) {
	return func(h harness) {
		h.ticks(moves)
		h.keys(keys)
	}
}

func duelling(moves int) func(harness) {
	return func(h harness) {
		h.keys("d")
		h.countDown()
		h.ticks(moves)
		h.keys(" ")
	}
}

func afterAGame(keys string) func(harness) {
	return func(h harness) {
		h.steer(coil)
		h.ticks(20)
		h.keys(keys)
	}
}

func inMode(mode store.Mode) func(*Request) { return func(r *Request) { r.Setup.Mode = mode } }

func againstEasy(r *Request) { r.Setup.Players = pilots.PersonAgainst("easy") }

func asRace(r *Request) { r.Setup.Pilots = pilots.Racers() }

func withPlanner(r *Request) { r.Setup.Pilots = []pilots.Choice{{Name: pilots.Planner}} }

var shots = map[string]shot{
	"menu":           {to: toMenu},
	"menu-large":     {to: toMenu, w: 120, h: 36},
	"help-play":      {to: toPlay, level: garden, act: typing("?")},
	"help-watch":     {to: toWatch, level: garden, act: typing("?")},
	"play-best":      {to: toPlay, level: garden, act: func(h harness) { h.steer("dw"); h.ticks(3); h.keys("t"); afterAGame("")(h) }},
	"menu-small":     {to: toMenu, w: 40, h: 12},
	"help":           {to: toMenu, act: typing("?")},
	"campaign":       {to: toMenu, act: typing("jj\r\rj")},
	"modes":          {to: toMenu, act: typing("j\r")},
	"rivals":         {to: toMenu, act: typing("j\r\r")},
	"levels":         {to: toMenu, act: typing("jj\rj\rjjjjj")},
	"level-uses":     {to: toMenu, act: typing("jj\rj\r\r")},
	"open-a-file":    {to: toMenu, act: typing("jj\rj\r$\rmaze")},
	"pilots":         {to: toMenu, act: typing("$kk\r")},
	"settings":       {to: toMenu, act: typing("$\rj")},
	"saves":          {to: toPlay, level: garden, act: func(h harness) { h.steer("dd"); h.keys("r"); h.keys("\x1b\rs"); h.ticks(2); h.keys("\x1b") }},
	"scores":         {to: toPlay, level: garden, act: afterAGame("\x1b$k\r")},
	"totals":         {to: toPlay, level: garden, act: afterAGame("\x1b$k\r\r")},
	"top-ten":        {to: toPlay, level: garden, act: afterAGame("\x1b$k\rj\r")},
	"puzzle":         {to: toPlay, level: puzzleOf("*.>A* ##ao. ...←."), act: typing("s\tj\r")},
	"play-start":     {to: toPlay, level: garden},
	"play-large":     {to: toPlay, level: garden, w: 126, h: 36, act: steering(coil)},
	"play-tiny":      {to: toPlay, level: garden, w: 40, h: 12, act: steering(coil)},
	"play-scrolling": {to: toPlay, level: "size: 90x120", act: steering("ddss")},
	"play-crash":     {to: toPlay, level: garden, act: func(h harness) { h.steer(coil + "aw"); h.ticks(2) }},
	"play-helped":    {to: toPlay, level: garden, act: func(h harness) { h.steer("dd"); h.keys("\t"); h.ticks(5); h.keys("p") }},
	"play-bonus":     {to: toPlay, level: garden, change: inMode(store.Arcade), act: steering("ddddds")},
	"play-ghost":     {to: toPlay, level: "snake recording 2\nsize: 12x30\nseed: 1\nmoves:\nR20\nend", act: steering("ssddd")},
	"watch-cycle":    {to: toWatch, level: "size: 13x29", act: watching(90, "p")},
	"watch-planner":  {to: toWatch, level: "size: 12x30", change: withPlanner, act: watching(90, "p")},
	"watch-end":      {to: toWatch, level: "size: 5x5", act: watching(600, "")},
	"race":           {to: toWatch, level: "size: 12x12", change: asRace, act: watching(90, "p")},
	"race-end":       {to: toWatch, level: "size: 8x8", change: asRace, act: typing("$")},
	"watch-large":    {to: toWatch, level: "size: 7x9", w: 120, h: 36, act: watching(90, "po")},
	"screensaver":    {to: toLoop, level: "size: 6x6", act: watching(900, "")},
	"script":         {to: toReplay, level: script, act: typing("p....")},
	"script-by-hand": {to: toPlay, level: script, act: typing("dddssddd")},
	"script-wide":    {to: toReplay, level: "100 1 90 20 1 60 D", act: typing("g70\r")},
	"script-end":     {to: toReplay, level: script, act: typing("$")},
	"duel-start":     {to: toDuel, level: "size: 12x30", change: againstEasy},
	"duel-large":     {to: toDuel, level: "size: 8x14", change: againstEasy, act: duelling(3)},
	"duel-split":     {to: toDuel, level: "size: 60x100", act: duelling(3)},
	"duel-end":       {to: toDuel, level: "size: 12x30", change: againstEasy, act: func(h harness) { h.keys("w"); h.ticks(30) }},
	"duel-replay":    {to: toDuel, level: "size: 12x30", change: againstEasy, act: func(h harness) { h.keys("w"); h.ticks(30); h.keys("v.") }},
	"editor":         {to: toEditor, level: mapped(">....... ..##.... ..##..*. .......# ###.#..# #.#.####")},
	"editor-large":   {to: toEditor, level: garden, act: typing("3 llj")},
	"editor-level":   {to: toEditor, level: garden, act: typing("e")},
	"editor-code":    {to: toEditor, level: garden, act: typing("c")},
	"editor-puzzle":  {to: toEditor, level: puzzleOf("*.>A* ##ao. ...←."), act: typing("v  ")},
}

func (s shot) check(t *testing.T, name string, colours int, change func(*Request)) {
	path, err := filepath.Abs(filepath.Join("testdata", name+".frame"))
	if err != nil {
		t.Fatal(err)
	}
	request := requestFor(t, s.to, s.level)
	// Some screens show these paths.
	t.Chdir(t.TempDir())
	request.Store = store.At(".", ".")
	for _, change := range []func(*Request){s.change, change} {
		if change != nil {
			change(&request)
		}
	}
	driveWith(t, colours, request, func(h harness) {
		if s.w > 0 {
			h.resize(s.w, s.h)
		}
		if s.act != nil {
			s.act(h)
		}
		h.pass(2*time.Second + timeline.FrameTime) // for effects to end
		golden.Check(t, path, h.screen)
	})
}

func TestEachScreenLooksAsItShould(t *testing.T) {
	for name, s := range shots {
		t.Run(name, func(t *testing.T) { s.check(t, name, 256, nil) })
	}
}

func TestEachPaletteLooksAsItShould(t *testing.T) {
	scenes := map[string]shot{
		"play": {to: toPlay, level: garden, w: 64, h: 16, act: steering(coil)},
		"duel": {to: toDuel, level: "size: 12x30", w: 64, h: 16, change: againstEasy, act: duelling(3)},
	}
	for picture, s := range scenes {
		for _, theme := range looks.Themes()[1:] {
			for _, colours := range []int{16, 256} {
				name := fmt.Sprintf("palette-%s-%d-%s", theme, colours, picture)
				t.Run(name, func(t *testing.T) { s.check(t, name, colours, func(r *Request) { r.Settings.Theme = theme }) })
			}
		}
		t.Run(picture, func(t *testing.T) { s.check(t, "palette-none-"+picture, 0, nil) })
		t.Run(picture, func(t *testing.T) {
			s.check(t, "palette-ascii-"+picture, 16, func(r *Request) { r.Settings.ASCII = true })
		})
	}
}

func TestNoFrameIsLeftOver(t *testing.T) {
	files, _ := os.ReadDir("testdata")
	for _, file := range files {
		name := strings.TrimSuffix(file.Name(), ".frame")
		if _, ok := shots[name]; !ok && !strings.HasPrefix(name, "palette-") {
			t.Errorf("no shot makes %s", file.Name())
		}
	}
}
