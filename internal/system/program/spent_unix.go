//go:build unix && !linux

package program

import (
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"syscall"
)

const measuresMemory = true

// spentSoFar knows only of memory, which cannot wait for the end. So a run is stopped by the clock.
func spentSoFar(pid int) Spent {
	text, _ := exec.Command("ps", "-o", "rss=", "-p", strconv.Itoa(pid)).Output() // it may just have ended
	kilobytes, _ := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return Spent{Memory: kilobytes << 10}
}

func peakMemory(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" {
		return peak
	}
	return peak << 10
}
