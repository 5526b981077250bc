package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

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
	report, err := levels.InspectCycle(name, file)
	if err != nil {
		complain(err)
		if drawing := lesson.DrawFault(report, ascii); drawing != "" {
			fmt.Fprintf(os.Stderr, "\n%s", drawing)
		}
		return errReported
	}
	rows, cols := report.Rows, report.Cols
	if want != (size{}) && want != (size{rows, cols}) {
		return fmt.Errorf("%s: the grid is %dx%d; expected %dx%d", name, rows, cols, want.rows, want.cols)
	}
	fmt.Fprintf(out, "ok: a longest cycle of %dx%d, with %d cells\n", rows, cols, rows*cols-rows*cols%2)
	return nil
}
