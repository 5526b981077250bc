package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/snake/snake/levels"
)

// A grid is an input of the cycle problem.
type grid struct{ rows, cols int }

// largeGrids show arrays that are too short, and output that is too slow.
var largeGrids = []grid{{2, 500}, {500, 2}, {3, 499}, {499, 3}, {499, 499}, {499, 500}, {500, 499}, {500, 500}}

func (g grid) test() test {
	return test{
		input: fmt.Sprintf("%d %d\n", g.rows, g.cols), answerSize: 2 * g.rows * (g.cols + 1),
		isRight: func(output string) bool { return g.fault(output) == "" },
	}
}

func (g grid) fault(output string) string {
	rows, cols, err := levels.CheckCycle("", strings.NewReader(output))
	if fault, ok := errors.AsType[*levels.Error](err); ok {
		return fmt.Sprintf("line %d: %s", fault.Line, strings.Replace(fault.Cause, "the file", "the output", 1))
	}
	switch {
	case grid{rows, cols} != g:
		return fmt.Sprintf("the grid is %dx%d; expected %dx%d", rows, cols, g.rows, g.cols)
	case len(strings.Fields(output)) != 1+rows: // the checker lets chat pass, but a judge would not
		return "there is more than the length and the rows, or a row has spaces in it"
	}
	return ""
}

// grids returns the smallest by area, and if there are to be many, some large ones too.
func grids(count int) (all []grid) {
	large := largeGrids[:min(count/4, len(largeGrids))]
	for area := 4; len(all) < count-len(large) && area <= 500*500; area++ {
		for rows := max(2, (area+499)/500); rows <= min(area/2, 500); rows++ {
			if area%rows == 0 {
				all = append(all, grid{rows, area / rows})
			}
		}
	}
	return append(all[:min(len(all), count-len(large))], large...)
}

// StressCycle is Stress for the longest-cycle problem, whose cases are sizes.
func StressCycle(ctx context.Context, solution Solution, cases int, passed func()) (*Failure, error) {
	all := grids(cases)
	at, run, err := solution.first(ctx, len(all), func(i int) test { return all[i].test() }, hasFailed, passed)
	if err != nil || at == len(all) {
		return nil, err
	}
	failing := all[at]
	// Only after the jump to the large ones can there be a smaller size that fails.
	for isSmaller := slices.Contains(largeGrids, failing); isSmaller && !run.isOverLimit(); {
		smaller := failing.smaller()
		i, next, err := solution.first(ctx, len(smaller), func(i int) test { return smaller[i].test() }, hasFailed, func() {})
		isSmaller = err == nil && i < len(smaller)
		if isSmaller {
			failing, run = smaller[i], next
		}
	}
	f := &Failure{Run: run, Case: at + 1, Rows: failing.rows, Cols: failing.cols}
	f.IgnoresInput = run.unread && !run.isOverLimit()
	if run.Verdict == WrongAnswer {
		f.Fault = failing.fault(run.Output)
	}
	return f, nil
}

// smaller returns grids with one side cut down, the smallest first.
func (g grid) smaller() (all []grid) {
	for cut := 1; cut < max(g.rows, g.cols); cut *= 2 {
		all = append(all, grid{g.rows - cut, g.cols}, grid{g.rows, g.cols - cut})
	}
	all = slices.DeleteFunc(all, func(g grid) bool { return min(g.rows, g.cols) < 2 })
	slices.SortStableFunc(all, func(a, b grid) int { return cmp.Compare(a.rows*a.cols, b.rows*b.cols) })
	return all
}
