package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/snake/snake/internal/level/survey"
)

var asciiBar = progressbar.Theme{Saucer: "=", SaucerHead: ">", SaucerPadding: ".", BarStart: "[", BarEnd: "]"}

// newProgress returns a bar on standard error, if that is a terminal. Call
// step for each of the total, from any goroutine, and erase at the end.
func newProgress(total int, what string) (step, erase func()) {
	if !canDraw(os.Stderr) {
		return func() {}, func() {}
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what), progressbar.OptionShowCount(),
		progressbar.OptionSetTheme(asciiBar), progressbar.OptionSetWidth(30),
		progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionSetRenderBlankState(true),
	)
	// A bar that cannot be drawn is no reason to stop the work.
	return func() { _ = bar.Add(1) }, func() { _ = bar.Clear() }
}

// newSurveyProgress is a bar that appears only if the search for a cycle takes a while.
func newSurveyProgress() (progress survey.Progress, erase func()) {
	return newShareProgress("finding the longest cycle")
}

// newShareProgress is a bar that is told what share is done, and appears only if the work takes a while.
func newShareProgress(what string) (progress survey.Progress, erase func()) {
	const steps = 100
	start, done := time.Now(), 0
	var step, eraseBar func()
	progress = func(share float64) bool {
		if step == nil && time.Since(start) > time.Second/2 {
			step, eraseBar = newProgress(steps, what)
		}
		for ; step != nil && done < min(int(share*steps), steps-1); done++ {
			step()
		}
		return true
	}
	return progress, func() {
		if eraseBar != nil {
			eraseBar()
		}
	}
}
