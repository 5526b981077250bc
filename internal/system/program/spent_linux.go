package program

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"
)

const measuresMemory = true

// spentSoFar returns the CPU time of a process and its children, and the memory of the largest.
func spentSoFar(pid int) Spent {
	spent := Spent{CPU: cpuSoFar(pid), Memory: peakSoFar(pid)}
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		for word := range strings.FieldsSeq(readProc(list)) {
			child := spentSoFar(numberIn(word))
			spent.CPU += child.CPU
			spent.Memory = max(spent.Memory, child.Memory)
		}
	}
	return spent
}

func cpuSoFar(pid int) (cpu time.Duration) {
	// After the name come, from the twelfth field, its own two times and those of children that have ended.
	const first, count, tick = 11, 4, 10 * time.Millisecond
	stat := readProc(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(stat[strings.LastIndexByte(stat, ')')+1:])
	if len(fields) < first+count {
		return 0
	}
	for _, ticks := range fields[first : first+count] {
		cpu += time.Duration(numberIn(ticks)) * tick
	}
	return cpu
}

func peakSoFar(pid int) int64 {
	_, rest, _ := strings.Cut(readProc(fmt.Sprintf("/proc/%d/status", pid)), "VmHWM:")
	kilobytes, _, _ := strings.Cut(rest, "kB")
	return int64(numberIn(kilobytes)) << 10
}

func peakMemory(state *os.ProcessState) int64 {
	peak := int64(state.SysUsage().(*syscall.Rusage).Maxrss) << 10 //nolint:unconvert // it is 32 bits on some machines
	// A child starts with our own peak as its figure, which says nothing about the child.
	if peak <= peakSoFar(os.Getpid())+MB {
		return 0
	}
	return peak
}

// readProc returns nothing for a process that has just ended.
func readProc(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func numberIn(text string) int {
	n, _ := strconv.Atoi(strings.TrimSpace(text))
	return n
}
