package export

import (
	"image"
	"strconv"

	"github.com/snake/snake/internal/system/readable"
)

// A size is the room for a board, and the largest cell, in pixels.
type size struct{ width, height, cell int }

var (
	stillSize = size{1200, 900, 64}
	filmSize  = size{720, 480, 40}
)

// A layout is where things go in a picture, in pixels.
type layout struct {
	page, board image.Rectangle
	cell        int
	textSize    int
}

func newLayout(s Still, room size) layout {
	const leastWidth = 24 // in letters' heights, for the caption
	rows, cols := s.Scene.Rows, s.Scene.Cols
	l := layout{cell: max(min(room.width/cols, room.height/rows, room.cell), 1)}
	board := image.Pt(cols*l.cell, rows*l.cell)
	l.textSize = max(board.X/55, 14)
	margin := image.Pt(l.textSize, l.textSize)
	if s.IsNumbered {
		margin = image.Pt(l.textSize*(len(strconv.Itoa(rows))+2)*2/3, 2*l.textSize)
	}
	width := max(board.X+2*margin.X, leastWidth*l.textSize)
	corner := image.Pt((width-board.X)/2, margin.Y)
	l.board = image.Rectangle{corner, corner.Add(board)}
	l.page = image.Rect(0, 0, width, l.board.Max.Y+l.textSize*5/2)
	return l
}

// An anchor is the part of a text that is at its place, as SVG calls it.
type anchor string

const (
	atStart  anchor = "start"
	atMiddle anchor = "middle"
	atEnd    anchor = "end"
)

// A label is a text, with its place on its baseline.
type label struct {
	text   string
	at     image.Point
	anchor anchor
	isDim  bool
}

func (l layout) labels(s Still) []label {
	baseline := l.board.Max.Y + l.textSize*8/5
	margin := min(l.board.Min.X, 2*l.textSize)
	letters := (l.page.Dx()-2*margin)*9/(5*l.textSize) - len(s.Note) - 1
	labels := []label{
		{shorten(readable.Text(s.Title), letters), image.Pt(margin, baseline), atStart, false},
		{readable.Text(s.Note), image.Pt(l.page.Max.X-margin, baseline), atEnd, true},
	}
	if !s.IsNumbered {
		return labels
	}
	step := l.numberStep(max(s.Scene.Rows, s.Scene.Cols))
	for row := step; row <= s.Scene.Rows; row += step {
		at := l.board.Min.Add(image.Pt(-l.textSize/2, row*l.cell-l.cell/2+l.textSize/3))
		labels = append(labels, label{strconv.Itoa(row), at, atEnd, true})
	}
	for col := step; col <= s.Scene.Cols; col += step {
		at := l.board.Min.Add(image.Pt(col*l.cell-l.cell/2, -l.textSize/2))
		labels = append(labels, label{strconv.Itoa(col), at, atMiddle, true})
	}
	return labels
}

// numberStep returns how many cells there must be from one number to the next, for them not to touch.
func (l layout) numberStep(largest int) int {
	needed := l.textSize * (len(strconv.Itoa(largest)) + 1) * 3 / 5
	for _, step := range []int{1, 2, 5, 10, 20, 50, 100} {
		if step*l.cell >= needed {
			return step
		}
	}
	return 200
}

func shorten(text string, most int) string {
	letters := []rune(text)
	if len(letters) <= most {
		return text
	}
	return string(letters[:max(most-1, 0)]) + "…"
}
