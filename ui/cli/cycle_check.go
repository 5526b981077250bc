package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/watch/lesson"
	"github.com/snake/snake/levels"
)

func checkCycle(out io.Writer, name string, want size, ascii bool) error {
	file := os.Stdin
	if name == "-" {
		name = stdinName
	} else {
		var err error
		file, err = os.Open(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, errors.Unwrap(err))
		}
		defer file.Close()
	}
	text, again := readTwice(file)
	report, err := levels.InspectCycle(name, text)
	if err != nil {
		complain(err)
		drawFault(again(), report, ascii)
		return errReported
	}
	rows, cols := report.Rows, report.Cols
	if want != (size{}) && want != (size{rows, cols}) {
		return fmt.Errorf("%s: the grid is %dx%d; expected %dx%d", name, rows, cols, want.rows, want.cols)
	}
	fmt.Fprintf(out, "ok: a longest cycle of %dx%d, with %d cells\n", rows, cols, rows*cols-rows*cols%2)
	return nil
}

func drawFault(text io.Reader, report levels.CycleReport, ascii bool) {
	drawing := lesson.DrawFault(text, report, ascii)
	switch {
	case drawing != "":
		fmt.Fprintf(os.Stderr, "\n%s", drawing)
	case report.Fault != game.Cell{}:
		fmt.Fprintln(os.Stderr, "That is too far into a pipe to be drawn; give the grid as a file.")
	}
}

// readTwice returns a file's text, and a way to read it again. Of a pipe, only the start comes again.
func readTwice(file *os.File) (text io.Reader, again func() io.Reader) {
	info, statErr := file.Stat()
	start, seekErr := file.Seek(0, io.SeekCurrent)
	if statErr == nil && seekErr == nil && info.Mode().IsRegular() {
		return file, func() io.Reader { return io.NewSectionReader(file, start, info.Size()-start) }
	}
	kept := &pipeStart{}
	return io.TeeReader(file, kept), kept.reader
}

// pipeStartSize is enough for a grid of 2000x2000.
const pipeStartSize = 4 << 20

// A pipeStart keeps the first bytes that are written to it.
type pipeStart struct{ text []byte }

func (p *pipeStart) Write(more []byte) (int, error) {
	room := pipeStartSize - len(p.text)
	p.text = append(p.text, more[:min(len(more), room)]...)
	return len(more), nil
}

func (p *pipeStart) reader() io.Reader {
	text := p.text
	if len(text) == pipeStartSize {
		text = text[:bytes.LastIndexByte(text, '\n')+1] // half a row would look like a fault
	}
	return bytes.NewReader(text)
}
