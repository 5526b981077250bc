package editor

import (
	"slices"

	"github.com/snake/snake/game"
)

// undoCells bounds the memory of the steps that can be undone.
const undoCells = 64 << 20

// A Sheet is a drawing on the desk: with a cursor, a tool, a history and a file.
type Sheet struct {
	Drawing
	Mirror Mirror

	tool     Tool
	cursor   game.Cell
	stroke   *stroke
	revision int

	past, future []Drawing
	file
}

// Cursor returns the cell that the tool is on.
func (s *Sheet) Cursor() game.Cell { return s.cursor }

// Tool returns the one in hand.
func (s *Sheet) Tool() Tool { return s.tool }

// Take ends any stroke, and picks up a tool.
func (s *Sheet) Take(tool Tool) {
	s.Release()
	s.tool = tool
}

// Revision returns a number that rises whenever the drawing may have changed.
func (s *Sheet) Revision() int { return s.revision }

// change puts another drawing in place, as one step.
func (s *Sheet) change(to Drawing) {
	s.Release()
	before := s.Drawing
	s.show(to)
	s.remember(before)
}

func (s *Sheet) show(d Drawing) {
	s.Drawing = d
	s.revision++
	s.MoveTo(s.cursor)
}

func (s *Sheet) remember(before Drawing) {
	if before.equal(s.Drawing) {
		return
	}
	s.past, s.future = append(s.past, before), nil
	s.past = slices.Delete(s.past, 0, max(len(s.past)-undoCells/len(s.cells), 0))
}

// Undo takes back the last step, and reports whether there was one.
func (s *Sheet) Undo() bool { return s.step(&s.past, &s.future) }

// Redo makes again the last step that was undone, and reports whether there was one.
func (s *Sheet) Redo() bool { return s.step(&s.future, &s.past) }

func (s *Sheet) step(from, to *[]Drawing) bool {
	s.Release()
	if len(*from) == 0 {
		return false
	}
	last := len(*from) - 1
	*to = append(*to, s.Drawing)
	s.show((*from)[last])
	*from = (*from)[:last]
	return true
}
