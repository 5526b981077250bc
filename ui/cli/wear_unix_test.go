//go:build unix

package cli_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var (
	wearKeys = flag.Int("keys", 600, "how many random keys, pastes and resizes TestWear sends, over all its screens")
	wearSeed = flag.Uint64("wear-seed", 1, "of those keys")
)

// keysPerVisit is how many are sent before a screen is opened afresh, as random keys soon wander from it.
const keysPerVisit = 60

const (
	esc      = "\x1b[27u"
	pageUp   = "\x1b[5~"
	pageDown = "\x1b[6~"
)

var (
	anyKeys = slices.Concat(
		strings.Split("\r\r\r\rjjjkhlwasdp r\tuv++-o.,0$ng?ecfmxtb123456789ㅈ자\x7f\x0c", ""),
		strings.Fields("\x1b[A \x1b[B \x1b[C \x1b[D \x1b[H \x1b[F \x1b[Z \x1b[3~ \x1b[O \x1b[I \xe9"),
		[]string{esc, esc, pageUp, pageDown, "\x1b[200~q\r[red]뱀\x1b[201~"},
	)
	tapeKeys   = append(strings.Split("..,,0$nbop+-", ""), "g7\r", "g99999\r", pageUp, pageDown, pageDown)
	formKeys   = append(strings.Split("\t\t\t\r 0129x,\x7f\x7f\x15", ""), "\x1b[Z", "\x1b[A", "\x1b[B", esc+"e")
	puzzleKeys = append(strings.Split("wasdwasdu.r\r", ""), "\tj\r")
	drawKeys   = strings.Split("hjkl  \rxmgur123456789", "")
)

// A wornScreen is somewhere that TestWear starts from.
type wornScreen struct {
	name, args string
	way        string   // the keys that lead there
	sign       string   // a pattern that proves it
	favourites []string // half of the keys are from these
}

const (
	smallAndFast = " --size 6x8 --speed 200"
	withBot      = " --program 'sh bot.sh' --size 6x8 --seed 1"
)

var wornScreens = []wornScreen{
	{name: "menu", args: smallAndFast, sign: "More games"},
	{name: "duel", args: "duel" + smallAndFast, sign: "Normal"},
	{name: "friends", args: "duel --rival human" + smallAndFast, sign: "(?i)wasd"},
	{name: "watch", args: "autopilot --size 6x8", sign: "cycle pilot", favourites: tapeKeys},
	{name: "loss", args: "autopilot --pilot greedy" + smallAndFast, sign: "greedy", favourites: tapeKeys},
	{
		name: "race", args: "autopilot --race --pilot greedy,cycle,shortcut,planner --size 6x8",
		sign: "shortcut", favourites: tapeKeys,
	},
	{name: "screensaver", args: "autopilot --loop --speed max", sign: `by the \w+ pilot`},
	{name: "lesson", args: "cycle 5 5 --explain", sign: "step 1 of", favourites: strings.Split("lllhjk0$recx", "")},
	{name: "replay", args: "replay bite", sign: "second", favourites: tapeKeys},
	{name: "script", args: "play bite", sign: "Each arrow is one move", favourites: strings.Split("wasd..,pf", "")},
	{name: "puzzle", args: "daily --puzzle --date 2027-03-14", sign: "Daily puzzle", favourites: puzzleKeys},
	{name: "puzzles", way: "jjj\r", sign: "Today's puzzle", favourites: puzzleKeys},
	{name: "bot", args: "autopilot" + withBot, sign: "thought 1 ", favourites: tapeKeys},
	{name: "bot duel", args: "duel --rival easy --speed 50" + withBot, sign: "thought 1 ", favourites: tapeKeys},
	{name: "portals", args: "play portals.level --speed 200", sign: "Steer to start"},
	{name: "pilot in portals", args: "autopilot portals.level --pilot greedy", sign: "greedy", favourites: tapeKeys},
	{name: "editor", args: "edit portals.level", sign: "Holes", favourites: drawKeys},
	{name: "form", args: "edit", way: "e", sign: "Level settings", favourites: formKeys},
}

const portalLevel = `snake level 3
name: Holes
portal: 1,3 5,6
portal: 3,5 to 6,2
portal: 4,2 to random
map:
........
........
>.......
......#.
........
........
`

// TestWear sends seeded nonsense to every screen, but never a key that quits.
func TestWear(t *testing.T) {
	t.Parallel()
	for i, screen := range wornScreens {
		t.Run(screen.name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(*wearSeed, uint64(i)))
			for left := *wearKeys / len(wornScreens); left > 0 && !t.Failed(); left -= keysPerVisit {
				t.Run("visit", func(t *testing.T) { screen.wear(t, random, min(left, keysPerVisit)) })
			}
		})
	}
}

func (s wornScreen) wear(t *testing.T, random *rand.Rand, keys int) {
	home := homeWith(t, map[string]string{"bot.sh": talkativeBot, "portals.level": portalLevel})
	// Esc and the menu's last row can end the program, so it is started again unless it has failed.
	c := launch{args: "while :; do snake " + s.args + " || exit; done", home: home, shell: true}.start(t)
	if s.way != "" {
		c.awaitRedraw()
		c.press(s.way)
	}
	c.see(s.sign)
	cols, rows := 80, 24
	for i := 1; i <= keys; i++ {
		if i%5 != 0 {
			c.press(s.randomInput(random, cols, rows))
			continue
		}
		if random.IntN(8) == 0 {
			cols, rows = 1+random.IntN(130), 1+random.IntN(45)
		} else if random.IntN(3) == 0 {
			cols, rows = 80, 24
		}
		c.resize(cols, rows)
		c.awaitRedraw()
	}
	c.awaitRedraw()
}

func (s wornScreen) randomInput(random *rand.Rand, cols, rows int) string {
	keys := anyKeys
	switch {
	case random.IntN(6) == 0:
		return randomGesture(random, cols, rows)
	case s.favourites != nil && random.IntN(2) == 0:
		keys = s.favourites
	}
	return keys[random.IntN(len(keys))]
}

// randomGesture returns a click, a drag, a part of one or a turn of the wheel. Some are on the bar of a tape.
func randomGesture(random *rand.Rand, cols, rows int) string {
	const left, right, moved, wheel = 0, 2, 32, 64
	place := func() string {
		row := 1 + random.IntN(rows)
		if random.IntN(4) == 0 {
			row = max(rows-1, 1)
		}
		return fmt.Sprintf("%d;%d", 1+random.IntN(cols), row)
	}
	down := func(button int, at string) string { return fmt.Sprintf("\x1b[<%d;%sM", button, at) }
	up := func(button int, at string) string { return fmt.Sprintf("\x1b[<%d;%sm", button, at) }
	from, to := place(), place()
	gestures := []string{
		down(left, from) + up(left, from),
		down(left, from) + down(left+moved, to) + up(left, to),
		down(right, from) + down(right+moved, to) + up(right, to),
		down(left, from),
		down(left+moved, to),
		down(wheel+random.IntN(2), from),
	}
	return gestures[random.IntN(len(gestures))]
}
