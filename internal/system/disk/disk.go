// Package disk writes every file that the program makes, so that nothing is
// lost: a file replaces only one of its own kind, never an input, and a crash
// leaves the old content or the new.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A Kind is a sort of file, which says what it may replace.
type Kind struct {
	Name string // with its article, such as "a recording"
	// Starts reports whether a file with these first bytes is of the kind.
	Starts   func(head []byte) bool
	HeadSize int64 // how many bytes that takes, if more than a few hundred
}

var (
	// Anything is for a file that its writer has read, or whose loss a person has agreed to.
	Anything = Kind{Starts: func([]byte) bool { return true }}
	// Nothing is for a file that must be new.
	Nothing = Kind{}
)

// A File is one that is to be written.
type File struct {
	Path     string
	Replaces Kind
	Inputs   []string // the files that the command reads, besides standard input
}

// ErrIsInput means that a file is both read and written by one command.
var ErrIsInput = errors.New("it is this command's input")

// Check says why [File.Write] would refuse, so that a command can ask before its work.
func (f File) Check() error {
	if f.IsStream() {
		return nil
	}
	if err := f.checkOld(); err != nil {
		return f.refusal(err)
	}
	temp, err := createBeside(followLinks(f.Path))
	if err != nil {
		return f.refusal(err)
	}
	return errors.Join(temp.Close(), os.Remove(temp.Name()))
}

// Write puts data in the file. A new file's permissions follow the umask, and an old one keeps its own.
func (f File) Write(data []byte) error {
	if f.IsStream() {
		return os.WriteFile(f.Path, data, 0o666)
	}
	path := followLinks(f.Path)
	temp, err := createBeside(path)
	if err != nil {
		return f.refusal(err)
	}
	defer os.Remove(temp.Name())
	if err := fill(temp, data, path); err != nil {
		return f.refusal(err)
	}
	// This comes last, as the file may have appeared while the work was done.
	if err := f.checkOld(); err != nil {
		return f.refusal(err)
	}
	if err := WhenFree(func() error { return os.Rename(temp.Name(), path) }); err != nil {
		return f.refusal(err)
	}
	syncFolder(filepath.Dir(path))
	return nil
}

// checkOld says why whatever is at the path must stay.
func (f File) checkOld() error {
	old, err := os.Stat(f.Path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case f.Replaces.Starts == nil:
		return fs.ErrExist
	case old.IsDir():
		return errors.New("it is a folder")
	case f.isInput(old):
		return ErrIsInput
	case old.Mode().Perm()&0o200 == 0:
		return errors.New("it is read-only")
	}
	head, err := readHead(f.Path, max(f.Replaces.HeadSize, 512))
	if err != nil {
		return err
	}
	if len(head) > 0 && !f.Replaces.Starts(head) {
		return fmt.Errorf("it exists, and is not %s; choose another name", f.Replaces.Name)
	}
	return nil
}

func (f File) isInput(old fs.FileInfo) bool {
	for _, path := range f.Inputs {
		if input, err := os.Stat(path); err == nil && os.SameFile(old, input) {
			return true
		}
	}
	piped, err := os.Stdin.Stat()
	return err == nil && os.SameFile(old, piped)
}

func readHead(path string, size int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, size))
}

// refusal names the file that was asked for, and not a temporary one.
func (f File) refusal(cause error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = pathErr.Err
	}
	if errors.Is(cause, fs.ErrNotExist) {
		cause = errors.New("its folder does not exist")
	}
	return fmt.Errorf("cannot write %s: %w", f.Path, cause)
}
