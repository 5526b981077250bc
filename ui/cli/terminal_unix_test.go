//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"
)

func TestPlayFromTheMenu(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	c := launch{args: "--size 2x2 --seed 1 --speed 30 --record game.snake", home: home}.start(t)
	c.see("More games")
	c.press("\r")
	c.see("Steer to start")
	c.press("\x1b[A\x1b[B")
	c.see(`Game over(?s:.*)You hit the wall`)
	c.press("r\t")
	c.see("You win(?s:.*)Helped, so no score")
	c.press("q")
	c.endsCleanly()
	launch{args: "replay game.snake", home: home}.start(t).see("Filled all 4 cells")
}

func TestBytesThatAreNotText(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"LANG=C.UTF-8", "LANG=en_US.utf8", "LANG=C", "LANG=ko_KR.EUC-KR"} {
		c := launch{env: []string{env}}.start(t)
		c.see("More games")
		c.press("\xff\x85\xe3x q")
		c.endsCleanly()
	}
}

func TestWatchAndResize(t *testing.T) {
	t.Parallel()
	c := launch{args: "autopilot --size 100x100 --seed 1"}.start(t)
	c.see("skipping laps")
	c.press("p")
	c.see("paused")
	c.press("\x1b[H") // back to the start, as elsewhere a pointer may have taken the range's place
	c.see(`moves +0\b`)
	c.see(`rows \d+-\d+, columns \d+-\d+ of 100x100`)
	c.resize(1, 1)
	c.resize(12, 3)
	c.see("Too small")
	c.resize(210, 110)
	c.see(`▄{90}`)
	c.press("\x03")
	c.endsCleanly()
}

func TestAScriptOnStandardInput(t *testing.T) {
	t.Parallel()
	c := launch{args: "replay --speed 100", stdin: "4 0 1 9 D\n5 0 1 2 D\n"}.start(t)
	c.see("Choose a case")
	c.press("j\r")
	c.see("The answer is 7")
	c.press("q")
	c.endsCleanly()
}

func TestLeavingSavesAndRestores(t *testing.T) {
	t.Parallel()
	signal := func(s os.Signal) func(*console) {
		return func(c *console) { _ = c.cmd.Process.Signal(s); c.endsCleanly() }
	}
	for name, leave := range map[string]func(*console){
		"SIGINT": signal(syscall.SIGINT), "SIGTERM": signal(syscall.SIGTERM), "SIGHUP": signal(syscall.SIGHUP),
		"a flood of keys": func(c *console) { c.press("q" + strings.Repeat("x", 3000)); c.endsCleanly() },
		"a lost terminal": func(c *console) { c.hangUp(); _ = c.wait() },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			c := launch{args: "play --size 5x9 --wrap --speed 50 --seed 2", home: home}.start(t)
			c.see("Steer to start")
			c.press("d")
			c.see(`score +[1-9]`)
			leave(c)
			c = launch{home: home}.start(t)
			c.see("Continue")
			c.press("\r")
			c.see(`score +[1-9](?s:.*)Paused`)
		})
	}
}

func TestCtrlZComesBackPaused(t *testing.T) {
	t.Parallel()
	c := launch{args: "set -m; snake play --wrap; echo suspended; read line; fg", shell: true}.start(t)
	c.see("Steer to start")
	c.press("d")
	c.see(`0:0[1-9]`)
	c.press("\x1a")
	c.see("suspended")
	c.press("\n")
	c.see("Paused")
	c.press("q")
	c.endsCleanly()
}

func TestBytesForAMove(t *testing.T) {
	t.Parallel()
	for _, size := range [][2]int{{80, 14}, {80, 24}} {
		for _, pilot := range []string{"cycle --apples 1", "planner --apples 8"} {
			t.Run(pilot, func(t *testing.T) {
				t.Parallel()
				c := launch{args: "autopilot --size 14x20 --seed 1 --speed 1 --pilot " + pilot, cols: size[0], rows: size[1]}.start(t)
				c.see("guaranteed")
				c.press("p" + strings.Repeat(".", 700))
				at, _ := c.see(`moves (70\d) (?s:.*)paused`)
				const moves = 40
				first, _ := strconv.Atoi(at[1])
				first++ // as the large frame of that jump may still be arriving
				c.press(".")
				_, before := c.see("moves " + strconv.Itoa(first) + " ")
				after := 0
				for second := first + 1; second <= first+moves; second++ {
					c.press(".")
					_, after = c.see("moves " + strconv.Itoa(second) + " ")
				}
				t.Logf("%dx%d: %d bytes a move", size[0], size[1], (after-before)/moves)
				if after-before > 200*moves {
					t.Error("that is more than 200")
				}
			})
		}
	}
}

// BenchmarkBytesAtTheLargestScale is a second of the planner's play at a person's speed, with motion.
func BenchmarkBytesAtTheLargestScale(b *testing.B) {
	c := launch{args: "autopilot --size 10x18 --wrap --pilot planner --seed 1 --speed 8", cols: 250, rows: 70}.start(b)
	_, before := c.see(`moves 8 `)
	after, seconds := 0, 0
	for b.Loop() {
		seconds++
		_, after = c.see("moves " + strconv.Itoa(8+8*seconds) + " ")
	}
	b.ReportMetric(float64(after-before)/float64(seconds)/1000, "kB/s")
}

// BenchmarkFirstFrame is from starting the program to its menu.
func BenchmarkFirstFrame(b *testing.B) {
	// Most of a round is the making of an emulator, so the frame is timed apart.
	var waited time.Duration
	for b.Loop() {
		c := launch{}.start(b)
		started := time.Now()
		c.see("More games")
		waited += time.Since(started)
		c.press("q")
		_ = c.wait()
	}
	b.ReportMetric(waited.Seconds()*1000/float64(b.N), "ms/frame")
}

func TestPlainTerminalsGetPlainText(t *testing.T) {
	t.Parallel()
	for _, env := range []string{"LANG=C", "LANG=ko_KR.EUC-KR", "LANG=de_DE.ISO-8859-1", "RUNEWIDTH_EASTASIAN=1", "TERM=linux"} {
		c := launch{args: "replay bite --speed max", env: []string{env}}.start(t)
		screen, _ := c.see(`(?s).*The answer is 23.*quit`)
		if strings.ContainsFunc(screen[0], func(r rune) bool { return r > unicode.MaxASCII }) || strings.Count(screen[0], "?") != 1 {
			t.Errorf("with %s:\n%s", env, screen[0])
		}
	}
	c := launch{args: "play", env: []string{"TERM=dumb"}}.start(t)
	c.see("--head")
	if c.wait() == nil {
		t.Error("a dumb terminal was accepted")
	}
}

func TestAHomeThatCannotBeWritten(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "snake"), nil, 0o644); err != nil {
		t.Fatal(err)
	}
	c := launch{args: "play --speed 99", home: home}.start(t)
	c.see(`score 0 (?s:.*)not\s+a\s+directory`) // on a slow machine, the notice comes before the game
	c.press("s")
	c.see("Game over")
	c.press("q")
	c.endsCleanly()
	c.sent("could not save")
}

func TestSizeFitTakesTheLargestBoardThatTheWindowHolds(t *testing.T) {
	t.Parallel()
	c := launch{args: "autopilot --size fit", cols: 101, rows: 30}.start(t)
	c.see("25x49 ")
	c.press("q")
	c.endsCleanly()
	c.sent("--size 25x49 ")
}
