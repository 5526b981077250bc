//go:build unix

package disk_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/snake/snake/internal/disk"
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
