package disk_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/snake/snake/internal/system/disk"
)

var poem = disk.Kind{Name: "a poem", Starts: func(head []byte) bool { return bytes.HasPrefix(head, []byte("O ")) }}

func TestWhatAFileMayReplace(t *testing.T) {
	for name, test := range map[string]struct {
		old     string
		mode    os.FileMode
		kind    disk.Kind
		isInput bool
		refusal string
	}{
		"its own kind":     {old: "O rose", mode: 0o644, kind: poem},
		"an empty file":    {old: "", mode: 0o644, kind: poem},
		"another kind":     {old: "notes", mode: 0o644, kind: poem, refusal: "is not a poem"},
		"a read-only file": {old: "O rose", mode: 0o444, kind: poem, refusal: "read-only"},
		"an input":         {old: "O rose", mode: 0o644, kind: poem, isInput: true, refusal: "input"},
		"nothing":          {old: "", mode: 0o644, kind: disk.Nothing, refusal: "exists"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			file := disk.File{Path: filepath.Join(dir, "file"), Replaces: test.kind}
			if err := os.WriteFile(file.Path, []byte(test.old), test.mode); err != nil {
				t.Fatal(err)
			}
			if test.isInput {
				file.Inputs = []string{dir + "/./file"}
			}
			for _, err := range []error{file.Check(), file.Write([]byte("O new"))} {
				if (err != nil) != (test.refusal != "") || err != nil && !strings.Contains(err.Error(), test.refusal) {
					t.Errorf("got %v, want %q", err, test.refusal)
				}
			}
			want := "O new"
			if test.refusal != "" {
				want = test.old
			}
			got, _ := os.ReadFile(file.Path)
			left, _ := os.ReadDir(dir)
			if string(got) != want || len(left) != 1 {
				t.Errorf("the file holds %q, in a folder of %v", got, left)
			}
		})
	}
}

func TestAPlaceThatCannotBeWrittenIsRefusedBeforehand(t *testing.T) {
	dir := t.TempDir()
	for path, want := range map[string]string{dir: "is a folder", filepath.Join(dir, "no", "file"): "does not exist"} {
		err := disk.File{Path: path, Replaces: poem}.Check()
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), path) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
