package disk

import (
	"cmp"
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const tempPrefix = ".new-"

// IsStream holds for a device or a pipe, which is written to and never replaced.
func (f File) IsStream() bool {
	info, err := os.Stat(f.Path)
	return err == nil && !info.Mode().IsRegular() && !info.IsDir()
}

// followLinks keeps a link a link, by replacing what it points to.
func followLinks(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// createBeside is os.CreateTemp, but for leaving the permissions to the umask.
func createBeside(path string) (*os.File, error) {
	name := filepath.Join(filepath.Dir(path), tempPrefix+rand.Text())
	return os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// fill writes and closes the file that will take a path's place.
func fill(temp *os.File, data []byte, path string) error {
	if old, err := os.Stat(path); err == nil {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	_, err := temp.Write(data)
	return cmp.Or(err, temp.Sync(), temp.Close())
}

// syncFolder makes a new name outlast a power cut.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows and some file systems cannot, and the file is in place all the same
		folder.Close()
	}
}

// Append adds to the end of a file in one write, so that several programs can share it with no lock.
// If that fails, as on a full disk, the file is left as it was.
func Append(path string, data []byte) error {
	_, missing := os.Stat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o666)
	if err != nil {
		return err
	}
	if missing != nil {
		defer syncFolder(filepath.Dir(path))
	}
	written, err := file.Write(data)
	end, _ := file.Seek(0, io.SeekCurrent) // with none, nothing is taken back
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		takeBack(path, end-int64(written), end)
		return err
	}
	return nil
}

// takeBack removes the last bytes of a file, unless another program has added more since.
func takeBack(path string, from, end int64) {
	info, err := os.Stat(path)
	switch {
	case err != nil || info.Size() != end:
	case from == 0:
		_ = os.Remove(path) // the fault that is told is the write's
	default:
		_ = os.Truncate(path, from)
	}
}

// Tidy removes from a folder what a program that was killed in mid-write has left.
func Tidy(dir string) {
	files, _ := os.ReadDir(dir) // the next write tries again
	for _, file := range files {
		if !strings.HasPrefix(file.Name(), tempPrefix) {
			continue
		}
		// A young one may be in use.
		if info, err := file.Info(); err == nil && time.Since(info.ModTime()) > time.Minute {
			_ = os.Remove(filepath.Join(dir, file.Name()))
		}
	}
}

// WhenFree tries again for a while if another program has the file open, which on Windows is an error.
func WhenFree(try func() error) error {
	err := try()
	for pause := time.Millisecond; isInUse(err) && pause < time.Second; pause *= 2 {
		time.Sleep(pause)
		err = try()
	}
	return err
}
