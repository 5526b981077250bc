package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const tempPrefix = ".new-"

// keepFile is writeFile for the store's own folders, which it makes and tidies.
func keepFile(path string, data []byte) error {
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	// A snake that is killed in mid-write leaves its temporary file. A young one may be in use.
	files, _ := os.ReadDir(dir)
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), tempPrefix) {
			continue
		}
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(dir, file.Name())) // the next write tries again
		}
	}
	return writeFile(path, data)
}

// whenFree tries again for a while if another program has the file open, which on Windows is an error.
func whenFree(try func() error) error {
	err := try()
	for pause := time.Millisecond; isInUse(err) && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}

// writeFile replaces a file so that a crash leaves the old content or the new.
func writeFile(path string, data []byte) error {
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		if !info.Mode().IsRegular() {
			return os.WriteFile(path, data, mode) // a device or a pipe must not be replaced
		}
		mode = info.Mode().Perm()
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	temp, err := os.CreateTemp(filepath.Dir(path), tempPrefix+"*")
	if err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	defer os.Remove(temp.Name())
	_, err = temp.Write(data)
	if err = cmp.Or(err, temp.Chmod(mode), temp.Sync(), temp.Close()); err != nil {
		return &fs.PathError{Op: "write", Path: path, Err: errors.Unwrap(err)}
	}
	return whenFree(func() error { return os.Rename(temp.Name(), path) })
}
