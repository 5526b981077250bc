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
	wearKeys = flag.Int("keys", 900, "how many random keys, pastes and resizes TestWear sends, over all its screens")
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
		strings.Split("\r\r\r\rjjjkhlwasdp r\tuv++-o.,0$ng?ecfmxtyb123456789ㅈ자\x7f\x0c", ""),
		strings.Fields("\x1b[A \x1b[B \x1b[C \x1b[D \x1b[H \x1b[F \x1b[Z \x1b[3~ \x1b[O \x1b[I \xe9"),
		[]string{esc, esc, pageUp, pageDown, paste("q\r[red]뱀"), paste(sharedGame)},
	)
	tapeKeys   = append(strings.Split("..,,0$nbop+-", ""), "g7\r", "g99999\r", pageUp, pageDown, pageDown)
	formKeys   = append(strings.Split("\t\t\t\r 0129x,\x7f\x7f\x15", ""), "\x1b[Z", "\x1b[A", "\x1b[B", esc+"e")
	puzzleKeys = append(strings.Split("wasdwasdu.r\r", ""), askForHint)
	endKeys    = append(strings.Split("yyvr\r", ""), esc)
	listKeys   = append(strings.Split("jjjk0$\r", ""), esc, pageUp, pageDown)
	drawKeys   = append(strings.Split("hjklhjkl   \rxmgur1234567890bv", ""), "p", "\t", esc)
)

const askForHint = "\tj\r"

func paste(text string) string { return "\x1b[200~" + text + "\x1b[201~" }

// A lost game on 6x8, and a win of the puzzle Threshold.
const (
	sharedGame   = "snake1_wrQIYoMh1AqzCgu4sw1hmgAAAAD__5IQFWTlZOdnZeeW5mZl52bnZOXnZEjNS-ECBAAA__-uns1c"
	sharedPuzzle = "snake1_wmVRSEZRanFGfk4K1EYDqJXGFeZcyJ6FBYCRjrGCkY4p3BXKenpaXHZgWg_K14PZCQAAAP__4mFnSM1L4QIEAAD__8Pau6c"
)

// A wornScreen is somewhere that TestWear starts from.
type wornScreen struct {
	name, args string
	sign       string   // a pattern that proves where the program has opened
	way        []step   // from there
	favourites []string // half of the keys are from these
}

// A step is some keys, and a pattern that proves where they have led.
type step struct{ keys, sign string }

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
	{name: "chapters", sign: "More games", way: []step{{"jjj\r", "Today's puzzle"}}, favourites: listKeys},
	{name: "hint", args: "play castle", sign: "par 48", way: []step{{askForHint, "Hint: go"}}, favourites: puzzleKeys},
	{name: "solved", args: "play threshold", sign: "par 4", way: []step{{"dddw", "Solved"}}, favourites: endKeys},
	{name: "solver", args: "autopilot castle --speed 50", sign: "solver", favourites: tapeKeys},
	{name: "word", args: "play " + sharedGame, sign: "Steer to start"},
	{name: "puzzle's word", args: "play " + sharedPuzzle, sign: "to beat 4", favourites: puzzleKeys},
	{name: "pasted word", sign: "More games", way: []step{{paste(sharedGame), "Replay"}}, favourites: listKeys},
	{
		name: "sharing", args: "play" + smallAndFast, sign: "Steer to start",
		way: []step{{"w", "Game over"}, {"y", "Send this word"}}, favourites: endKeys,
	},
	{
		name: "saved duel", args: "duel" + smallAndFast, sign: "Steer to start",
		way: []step{{"w", "next round"}, {esc, "Your saved game: Duel"}, {"\r", "round 2"}},
	},
	{name: "mosaic", args: "autopilot --text Hi --size 20x24", sign: "cycle pilot", favourites: tapeKeys},
	{name: "mosaic by hand", args: "play --text Hi --speed 200", sign: "Steer to start"},
	{name: "bot", args: "autopilot" + withBot, sign: "thought 1 ", favourites: tapeKeys},
	{name: "bot duel", args: "duel --rival easy --speed 50" + withBot, sign: "thought 1 ", favourites: tapeKeys},
	{name: "portals", args: "play portals.level --speed 200", sign: "Steer to start"},
	{name: "pilot in portals", args: "autopilot portals.level --pilot greedy", sign: "greedy", favourites: tapeKeys},
	{name: "editor", args: "edit portals.level", sign: "Holes", favourites: drawKeys},
	{name: "puzzle's editor", args: "edit sampler", sign: "par 11", favourites: drawKeys},
	{name: "mosaic's editor", args: "edit --text Hi --size 12x16", sign: "of 12x16", favourites: drawKeys},
	{name: "form", args: "edit", sign: "Untitled", way: []step{{"e", "Level settings"}}, favourites: formKeys},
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
	c.see(s.sign)
	for _, step := range s.way {
		c.press(step.keys)
		c.see(step.sign)
	}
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
