package board

import (
	"github.com/snake/snake/internal/draw/scene"
	"github.com/snake/snake/ui/internal/term"
)

// layOut chooses the scale for a place, and which cells are in view there.
func (v *View) layOut(s *scene.Scene, inside term.Rect) {
	v.inside = inside
	v.measure(s, inside)
	v.rows = min(s.Rows, v.unshrunk(2*inside.H)/v.scale)
	v.cols = min(s.Cols, v.unshrunk(inside.W)/v.scale)
	if v.IsImage() {
		v.rows, v.cols = v.cellsIn(s, inside)
	} else if v.hasShapes() { // which are chosen only if all fit
		v.rows, v.cols = s.Rows, s.Cols
	}
	switch {
	case v.WholeCells && len(s.Cursors) > 0:
		cursor := s.Cursors[0]
		v.top = creep(v.top, cursor.Row-1, v.rows)
		v.left = creep(v.left, cursor.Col-1, v.cols)
	case v.Follows < len(s.Snakes):
		head := s.Snakes[v.Follows].Head()
		v.top = jump(v.top, head.Row-1, v.rows)
		v.left = jump(v.left, head.Col-1, v.cols)
	}
	v.top = min(max(v.top, 0), s.Rows-v.rows)
	v.left = min(max(v.left, 0), s.Cols-v.cols)
}

// jump returns the offset of a view that keeps the head clear of its edges.
// It centres the head, as creeping would repaint the board on every move.
func jump(offset, head, shown int) int {
	clearance := shown / 4
	if head < offset+clearance || head >= offset+shown-clearance {
		return head - shown/2
	}
	return offset
}

// creep returns the offset of a view that shows the cursor.
// It goes no further than it must, or the cell under the mouse would change.
func creep(offset, cursor, shown int) int {
	return min(max(offset, cursor+1-shown), cursor)
}
