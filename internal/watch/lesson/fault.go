package lesson

import (
	"fmt"
	"strings"

	"github.com/snake/snake/game"
	"github.com/snake/snake/internal/system/readable"
	"github.com/snake/snake/levels"
)

const (
	// windowRows by roomyCols cells are drawn.
	windowRows = 12
	// The letters leave out those that could pass for an arrowhead or the mark.
	loopLetters = "ABCDEFGHIJKLMNOPQRSTUWYZ"
)

// DrawFault draws the place in a wrong grid that a report names. It returns nothing if there is none.
func DrawFault(report levels.CycleReport, ascii bool) string {
	fault, grid := report.Fault, letterGrid(report.Grid)
	if fault == (game.Cell{}) {
		return ""
	}
	view := windowRound(fault, report.Rows, max(report.Cols, fault.Col))
	picture := openBoard(view.rows, view.cols)
	picture.Cycle = func(at game.Cell) (game.Direction, bool) { return grid.way(view.onGrid(at)) }
	s := newSheet(picture, ascii)
	s.everyArrow = true
	s.drawBoard()

	var notes []string
	if view.rows < report.Rows || view.cols < report.Cols {
		notes = append(notes, view.String())
	}
	var letters map[game.Cell]rune
	if report.IsSplit {
		var loopNotes []string
		letters, loopNotes = grid.letterLoops(view)
		notes = append(notes, loopNotes...)
	}
	for at := range game.Cells(view.rows, view.cols) {
		letter, isLettered := letters[view.onGrid(at)]
		switch {
		case isLettered:
			s.label(at, letter)
		case view.onGrid(at) == fault:
			s.label(at, s.mark)
			notes = append(notes, fmt.Sprintf("%c is cell %v.", s.mark, fault))
		}
	}
	return s.String() + "\n" + wrap(strings.Join(notes, " ")) + "\n"
}

// A window is the part of a grid that is drawn.
type window struct {
	above, before int // how many rows and columns are cut off
	rows, cols    int
}

func windowRound(at game.Cell, rows, cols int) window {
	w := window{rows: min(rows, windowRows), cols: min(cols, roomyCols)}
	w.above = min(max(at.Row-1-w.rows/2, 0), rows-w.rows)
	w.before = min(max(at.Col-1-w.cols/2, 0), cols-w.cols)
	return w
}

func (w window) onGrid(at game.Cell) game.Cell {
	return game.Cell{Row: at.Row + w.above, Col: at.Col + w.before}
}

func (w window) String() string {
	return fmt.Sprintf("Rows %d to %d, columns %d to %d.", w.above+1, w.above+w.rows, w.before+1, w.before+w.cols)
}

// A letterGrid has a letter for the way out of each cell.
type letterGrid []string

func (g letterGrid) way(at game.Cell) (game.Direction, bool) {
	row, col := at.Row-1, at.Col-1
	if row < 0 || row >= len(g) || col < 0 || col >= len(g[row]) {
		return 0, false
	}
	d := strings.IndexByte(game.DirectionLetters, g[row][col])
	return game.Direction(max(d, 0)), d >= 0
}

// letterLoops gives a letter to each loop in view, and tells of the first few.
func (g letterGrid) letterLoops(view window) (letters map[game.Cell]rune, notes []string) {
	const told = 4
	letters = map[game.Cell]rune{}
	unseen := map[game.Cell]bool{}
	for at := range game.Cells(view.rows, view.cols) {
		unseen[view.onGrid(at)] = true
	}
	loops := 0
	for at := range game.Cells(view.rows, view.cols) {
		start := view.onGrid(at)
		if !unseen[start] {
			continue
		}
		inView, length := g.follow(start, unseen)
		if length == 0 {
			continue
		}
		letter := rune(loopLetters[loops%len(loopLetters)])
		for _, cell := range inView {
			letters[cell] = letter
		}
		loops++
		if loops <= told {
			notes = append(notes, fmt.Sprintf("Loop %c has %s.", letter, readable.Count(length, "cell")))
		}
	}
	if loops > told {
		notes = append(notes, fmt.Sprintf("There are %d loops in view.", loops))
	}
	return letters, notes
}

// follow goes round a loop from a cell, taking those that it passes out of unseen. The length is 0 off the cycle.
func (g letterGrid) follow(start game.Cell, unseen map[game.Cell]bool) (passed []game.Cell, length int) {
	for at := start; length == 0 || at != start; length++ {
		d, isOnCycle := g.way(at)
		if !isOnCycle {
			break
		}
		if unseen[at] {
			delete(unseen, at)
			passed = append(passed, at)
		}
		at = at.Next(d)
	}
	return passed, length
}
