//go:build unix

package cli_test

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
	"golang.org/x/term"
)

// A console is the real program on a pseudo-terminal, seen through a terminal emulator.
type console struct {
	t        testing.TB
	cmd      *exec.Cmd
	keyboard *os.File
	device   *os.File
	modes    *term.State
	exited   chan error
	changed  chan struct{}

	mu       sync.Mutex
	emulator *vt.Emulator
	output   strings.Builder
}

// A launch says how to start the program. Only args is required.
type launch struct {
	args, home, stdin string
	env               []string
	cols, rows        int
	shell             bool // args is a command for sh
}

func (l launch) start(t testing.TB) *console {
	t.Helper()
	if l.home == "" {
		l.home = t.TempDir()
	}
	if l.cols == 0 {
		l.cols, l.rows = 80, 24
	}
	keyboard, device, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	c := &console{
		t: t, cmd: exec.Command("snake", strings.Fields(l.args)...), keyboard: keyboard, device: device,
		exited: make(chan error, 1), changed: make(chan struct{}, 1), emulator: vt.NewEmulator(l.cols, l.rows),
	}
	if l.shell {
		c.cmd = exec.Command("sh", "-c", l.args)
	}
	c.resize(l.cols, l.rows)
	c.modes, _ = term.GetState(int(device.Fd()))
	c.cmd.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "GORACE=atexit_sleep_ms=0 halt_on_error=1", "TERM=xterm-256color", "LANG=C.UTF-8",
		"HOME=" + l.home, "XDG_CONFIG_HOME=" + l.home, "XDG_DATA_HOME=" + l.home,
	}, l.env...)
	c.cmd.Dir, c.cmd.Stdin, c.cmd.Stdout, c.cmd.Stderr = l.home, device, device, device
	if l.stdin != "" {
		c.cmd.Stdin = strings.NewReader(l.stdin)
	}
	c.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true, Ctty: 1}
	if err := c.cmd.Start(); err != nil {
		t.Fatal(err)
	}
	go func() { c.exited <- c.cmd.Wait(); close(c.exited) }()
	go func() { _, _ = io.Copy(c, keyboard) }()
	go func() { _, _ = io.Copy(io.Discard, c.emulator) }() // its answers to queries
	t.Cleanup(func() {
		_ = syscall.Kill(-c.cmd.Process.Pid, syscall.SIGKILL)
		_ = c.wait()
		_, _ = device.Close(), keyboard.Close()
	})
	return c
}

func (c *console) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.output.Len() > 1<<22 {
		c.output.Reset()
	}
	c.output.Write(p)
	select {
	case c.changed <- struct{}{}:
	default:
	}
	return c.emulator.Write(p)
}

func (c *console) press(keys string) {
	c.t.Helper()
	if _, err := c.keyboard.WriteString(keys); err != nil {
		c.t.Fatal(err)
	}
}

func (c *console) resize(cols, rows int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.emulator.Resize(cols, rows)
	if err := pty.Setsize(c.keyboard, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}); err != nil {
		c.t.Fatal(err)
	}
}

// until waits for a condition on the emulator, and prints the screen if it never holds.
func (c *console) until(what string, holds func() bool) {
	c.t.Helper()
	for deadline := time.After(patience); ; {
		c.mu.Lock()
		done, screen := holds(), c.emulator.String()
		c.mu.Unlock()
		if done {
			return
		}
		select {
		case <-c.changed:
		case <-deadline:
			c.t.Fatalf("waited in vain for %s on:\n%s", what, screen)
		}
	}
}

// see waits for a pattern on the screen, and returns its groups and how many bytes had been sent.
func (c *console) see(pattern string) (groups []string, sent int) {
	c.t.Helper()
	re := regexp.MustCompile(pattern)
	c.until(pattern, func() bool {
		groups, sent = re.FindStringSubmatch(c.emulator.String()), c.output.Len()
		return groups != nil
	})
	return groups, sent
}

func (c *console) wait() error {
	c.t.Helper()
	select {
	case err := <-c.exited:
		return err
	case <-time.After(patience):
		c.until("the program to end", func() bool { return false })
		return nil
	}
}

// endsCleanly waits for status 0, with the terminal as it was found.
func (c *console) endsCleanly() {
	c.t.Helper()
	err := c.wait()
	c.until("the normal screen", func() bool { return !c.emulator.IsAltScreen() })
	c.mu.Lock()
	defer c.mu.Unlock()
	out := c.output.String()
	modes, _ := term.GetState(int(c.keyboard.Fd()))
	if err != nil || !reflect.DeepEqual(modes, c.modes) || strings.LastIndex(out, "\x1b[?25h") < strings.LastIndex(out, "\x1b[?25l") {
		c.t.Errorf("it ended with %v, or left the terminal changed; its output ends %q", err, out[max(len(out)-3000, 0):])
	}
}

// awaitRedraw proves that the program is alive and has read its keys, by having it clear the screen.
func (c *console) awaitRedraw() {
	c.t.Helper()
	c.mu.Lock()
	c.output.Reset()
	c.mu.Unlock()
	// A key sent while the program is starting or ending is dropped, so it is repeated.
	again := time.NewTicker(200 * time.Millisecond)
	defer again.Stop()
	for deadline := time.After(patience); ; {
		c.press("\x0c")
		for waiting := true; waiting; {
			select {
			case <-c.changed:
				c.mu.Lock()
				redrawn := strings.Contains(c.output.String(), "\x1b[2J")
				c.mu.Unlock()
				if redrawn {
					return
				}
			case <-again.C:
				waiting = false
			case err := <-c.exited:
				c.mu.Lock()
				defer c.mu.Unlock()
				c.t.Fatalf("it ended with %v after %q", err, c.output.String())
			case <-deadline:
				c.until("an answer to a key", func() bool { return false })
			}
		}
	}
}

// hangUp closes the terminal. A read in progress keeps it open, so that is given something to return.
func (c *console) hangUp() {
	_ = c.keyboard.Close()
	_, _ = c.device.WriteString(" ")
}

// awaitStop waits until the system has stopped the program. A signal to go on is lost if it comes before that.
func (c *console) awaitStop() {
	c.t.Helper()
	changed := make(chan syscall.WaitStatus, 1)
	go func() {
		var status syscall.WaitStatus
		_, _ = syscall.Wait4(c.cmd.Process.Pid, &status, syscall.WUNTRACED, nil)
		changed <- status
	}()
	select {
	case status := <-changed:
		if status.Exited() || status.Signaled() {
			c.t.Fatalf("it ended with status %#x, and did not stop", status)
		}
	case <-time.After(patience):
		c.t.Fatal("waited in vain for it to stop")
	}
}

// patience is how long a test waits for a condition before it fails.
const patience = 30 * time.Second
