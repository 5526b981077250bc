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
	_, dir := released(t)
	writer := exec.Command(os.Args[0])
	writer.Env = append(os.Environ(), "SNAKE_TEST_WRITER="+dir, "SNAKE_TEST_FULL=1")
	out, err := writer.Output()
	must(t, err)
	leftovers, _ := filepath.Glob(filepath.Join(dir, ".new-*"))
	if !strings.HasPrefix(string(out), "could not save") || len(leftovers) > 0 ||
		content(t, filepath.Join(dir, "scores.json")) != content(t, "testdata/version-1/scores.json") {
		t.Errorf("it said %q, and left %v", out, leftovers)
	}
}
