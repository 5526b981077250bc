package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// newProgress returns a bar on standard error, if that is a terminal. Call
// step for each of the total, from any goroutine, and erase at the end.
func newProgress(total int, what string) (step, erase func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || os.Getenv("TERM") == "dumb" {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionSetTheme(progressbar.ThemeASCII), progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
	)
	// A bar that cannot be drawn is no reason to stop the work.
	return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() }
}
