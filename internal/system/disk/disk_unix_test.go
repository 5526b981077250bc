//go:build unix

package disk_test

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/snake/snake/internal/system/disk"
)

func TestANewFileFollowsTheUmaskAndAnOldOneKeepsItsMode(t *testing.T) {
	file := disk.File{Path: filepath.Join(t.TempDir(), "file"), Replaces: poem}
	defer syscall.Umask(syscall.Umask(0))
	for _, umask := range []int{0o027, 0o077, 0} {
		syscall.Umask(umask)
		if err := file.Write([]byte("O rose")); err != nil {
			t.Fatal(err)
		}
		if info, _ := os.Stat(file.Path); info.Mode().Perm() != 0o640 {
			t.Errorf("under umask %o the mode is %v", umask, info.Mode())
		}
	}
}

func TestALinkStaysALink(t *testing.T) {
	dir := t.TempDir()
	target, link := filepath.Join(dir, "target"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(target, []byte("O rose"), 0o644), os.Symlink(target, link)); err != nil {
		t.Fatal(err)
	}
	err := disk.File{Path: link, Replaces: poem}.Write([]byte("O new"))
	if text, _ := os.ReadFile(target); err != nil || string(text) != "O new" {
		t.Errorf("what it points to holds %q: %v", text, err)
	}
}
