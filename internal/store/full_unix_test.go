//go:build unix

package store_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// limitFileSize makes writes fail part of the way, as on a full disk.
func limitFileSize(limit bool) {
	if limit {
		_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 200, Max: 200})
	}
}

func TestAFullDiskLeavesTheOld(t *testing.T) {
	s, dir := released(t)
	writer := exec.Command(os.Args[0])
	writer.Env = append(os.Environ(), "SNAKE_TEST_WRITER="+dir, "SNAKE_TEST_FULL=1")
	out, err := writer.Output()
	must(t, err)
	leftovers, _ := filepath.Glob(filepath.Join(dir, ".new-*"))
	history, err := s.History()
	must(t, err) // no line is cut short
	if !strings.HasPrefix(string(out), "could not save") || len(leftovers) > 0 || history.Scores().Stars("Den") != 2 {
		t.Errorf("it said %q, and left %v", out, leftovers)
	}
}
