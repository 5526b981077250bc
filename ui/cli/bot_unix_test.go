//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// talkativeBot goes round in a square, and prints more for each move than its panel holds.
const talkativeBot = `move=0
while :; do
	for answer in R D L U; do
		read -r board || exit 0
		move=$((move + 1))
		for thought in 1 2 3 4 5 6 7 8 9 10; do echo "thought $thought of move $move." >&2; done
		echo $answer
	done
done
`

// homeWith returns a new directory that holds some files, given by name.
func homeWith(t *testing.T, files map[string]string) string {
	t.Helper()
	home := t.TempDir()
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(home, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return home
}

// A bot is a real process, which the simulated time of package ui's tests cannot wait for.
func TestABotsPanelFollowsTheMoveAndScrolls(t *testing.T) {
	t.Parallel()
	home := homeWith(t, map[string]string{"bot.sh": talkativeBot})
	c := launch{args: "exec snake autopilot --speed 1" + withBot, home: home, shell: true}.start(t)
	c.see("thought 1 ")
	c.press("p0..")
	c.see(`for move 3: L.*\n.*thought 1 of move 3\.(?s:.*)thought 6 of move 3\.`)
	c.press(pageDown + pageDown)
	c.see(`for move 3: L.*\n.*thought 5 of move 3\.(?s:.*)thought 10 of move 3\.`)
	c.press(",")
	c.see(`for move 2: D.*\n.*thought \d of move 2\.(?s:.*)thought 10 of move 2\.`)
	c.press(pageUp)
	c.see(`for move 2: D.*\n.*thought 1 of move 2\.`)
	c.resize(80, 13)
	c.until("the panel to give way", func() bool {
		screen := c.emulator.String()
		return strings.Contains(screen, "quit") && !strings.Contains(screen, "thought")
	})
	c.press("q")
	c.endsCleanly()
}
