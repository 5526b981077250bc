package disk

import (
	"errors"
	"fmt"
	"io/fs"
)

// WriteNew writes a file under the first name that none has: stem+ending, and then with -2, -3 and so on.
func WriteNew(stem, ending string, data []byte) (path string, err error) {
	path = stem + ending
	for n := 2; ; n++ {
		err := File{Path: path, Replaces: Nothing}.Write(data)
		if !errors.Is(err, fs.ErrExist) {
			return path, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
}
