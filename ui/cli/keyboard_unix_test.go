//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"

	"github.com/snake/snake/levels"
)

func TestKeysThatQuit(t *testing.T) {
	t.Parallel()
	for name, keys := range map[string]string{
		"after Alt+]":                "\x1b]\x03",
		"after Alt+_":                "\x1b_\x03",
		"after a graphics reply":     "\x1b_Gi=1;OK\x1b\\q",
		"after urxvt's Shift+Delete": "\x1b[3$q",
		"in a paste that never ends": "\x1b[200~\x03",
		"Korean Ctrl-C":              "\x1b[12618;5u",
		"Russian Ctrl-C":             "\x1b[1089;5u",
		"Russian q":                  "й",
	} {
		t.Run(name, func(t *testing.T) {
			c := launch{args: "autopilot --speed 5"}.start(t)
			c.see("guaranteed")
			c.press(keys)
			c.endsCleanly()
		})
	}
}

func TestTwoEscsAndTheKeypad(t *testing.T) {
	t.Parallel()
	c := launch{args: "autopilot --speed 6"}.start(t)
	c.see("6/s")
	c.press("\x1bOk")
	c.see("8/s")
	c.press("?\x1b\x1b")
	c.see("More games")
	c.press("\x1bOM")
	c.see("Steer to start")
}

// sent waits for some output.
func (c *console) sent(text string) {
	c.t.Helper()
	c.until(text, func() bool { return strings.Contains(c.output.String(), text) })
}

func TestTheLookFollowsTheTerminal(t *testing.T) {
	t.Parallel()
	const gardenWall, paperWall, emberWall = "38;5;60m", "38;5;103m", "38;5;95;48;5;232m"
	for _, test := range []struct{ env, flags, answer, want string }{
		{env: "LANG=en_US.utf8", want: "▄▄▄"},
		{env: "TERM=xterm COLORTERM=truecolor", want: gardenWall},
		{env: "TERM=a-new-terminal", want: gardenWall},
		{env: "COLORFGBG=0;15", want: paperWall},
		{answer: "\x1b]11;rgb:ffff/ffff/ffff\a", want: paperWall},
		{flags: "--theme ember", env: "COLORFGBG=0;15", want: emberWall},
		{flags: "--theme ember", env: "NO_COLOR=1", want: emberWall},
		{flags: "--graphics sixel", want: "\x1bP0;1;8q"},
		{flags: "--graphics kitty", want: "\x1b_Ga=T"},
	} {
		c := launch{args: "play " + test.flags, env: strings.Fields(test.env)}.start(t)
		c.see("Steer to start")
		c.press(test.answer)
		c.sent(test.want)
	}
}

func TestKittysImagesAreDeletedOnLeaving(t *testing.T) {
	t.Parallel()
	c := launch{args: "play --graphics kitty"}.start(t)
	c.sent("\x1b_Ga=T")
	c.press("q")
	c.until("the last image to be deleted", func() bool {
		output := c.output.String()
		return strings.LastIndex(output, "a=d,d=A") > strings.LastIndex(output, "a=T")
	})
	c.endsCleanly()
}

func TestTheLessonOpens(t *testing.T) {
	t.Parallel()
	launch{args: "cycle 6 8 --explain"}.start(t).see("quit")
}

// Otherwise urxvt ends its answer in a bare Esc.
func TestTheBackgroundIsAskedForWithABell(t *testing.T) {
	t.Parallel()
	launch{}.start(t).sent("\x1b]11;?\a")
}

func TestSIGTSTPRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	c := launch{args: "autopilot"}.start(t)
	c.see("guaranteed")
	_ = c.cmd.Process.Signal(syscall.SIGTSTP)
	c.until("the normal screen", func() bool { return !c.emulator.IsAltScreen() })
	c.awaitStop()
	_ = c.cmd.Process.Signal(syscall.SIGCONT)
	c.see("paused")
	c.press("q")
	c.endsCleanly()
}

func TestATerminalThatTakesNoOutputLosesNoGame(t *testing.T) {
	t.Parallel()
	for name, leave := range map[string]func(*console){
		"SIGTERM": func(c *console) { _ = c.cmd.Process.Signal(syscall.SIGTERM) },
		"q":       func(c *console) { c.press("q") },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			c := launch{args: "play --wrap --speed 50", home: home, cols: 200, rows: 60}.start(t)
			c.see("Steer to start")
			c.press("\t")
			c.see(`score +[1-9]`)
			c.mu.Lock() // which stops the reading
			// Each repaints 12,000 characters, and a pseudo-terminal holds 68 kB at most.
			c.press(strings.Repeat("\x0c", 15))
			leave(c)
			err := <-c.exited
			c.mu.Unlock()
			if saves, _ := filepath.Glob(filepath.Join(home, "snake/saves/*.json")); err != nil || len(saves) != 1 {
				t.Errorf("it ended with %v, and the saves are %v", err, saves)
			}
			if runtime.GOOS == "linux" {
				c.endsCleanly()
			}
		})
	}
}

func TestATypoInTheSettingsIsNamedAndLeftAlone(t *testing.T) {
	t.Parallel()
	home, text := t.TempDir(), "size = \"9x12\"\n[keys]\ndown = \"i\"\nsped = 3\n"
	path := filepath.Join(home, "snake/settings.toml")
	if os.MkdirAll(filepath.Dir(path), 0o755) != nil || os.WriteFile(path, []byte(text), 0o644) != nil {
		t.Fatal("cannot write the settings")
	}
	c := launch{args: "play --speed 200", home: home}.start(t)
	c.see(`score 0 (?s:.*)toml:4:\s+"sped"`)
	c.press("i")
	c.see("Game over")
	c.press("q")
	c.endsCleanly()
	last, err := levels.Load(filepath.Join(home, "snake/recordings/last.snake"))
	if err != nil || last[0].Level.Rows != 9 || last[0].Level.Cols != 12 {
		t.Errorf("the size in the settings was not used: %+v, %v", last, err)
	}
	c.sent(`settings.toml:3: read as down = ["i"]`)
	if now, _ := os.ReadFile(path); string(now) != text {
		t.Errorf("the file is now %q", now)
	}
}

func TestPlayingABuiltInLevelIsTheCampaign(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	c := launch{args: "play meadow", home: home}.start(t)
	c.see("Steer to start")
	c.press("d")
	c.see(`score +[1-9]`)
	c.press("q")
	c.endsCleanly()
	launch{args: "scores", home: home}.start(t).see("campaign +Meadow")
}
