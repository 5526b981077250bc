package export

import (
	"image"
	"strconv"

	"github.com/snake/snake/internal/draw/scene"
)

// A Still is the [Picture] of one scene.
type Still struct {
	Scene       scene.Scene
	Title, Note string // at the left and the right of the caption
	IsNumbered  bool   // the rows and columns have their numbers beside them
}

func (s Still) layOut(room size) page {
	const leastWidth = 24 // in letters' heights, for the caption
	if s.Scene.Mosaic != nil && !room.isPageWidth {
		room.width, room.height = max(room.width, mosaicSize.width), max(room.height, mosaicSize.height)
	}
	p := page{title: s.Title}
	p.textSize = max(s.Scene.Cols*room.cellFor(s.Scene)/55, 14)
	if room.isPageWidth {
		p.textSize = max(room.width/45, min(room.width/leastWidth, 14))
	}
	margin := image.Pt(p.textSize, p.textSize)
	if s.IsNumbered {
		margin = image.Pt(p.textSize*(len(strconv.Itoa(s.Scene.Rows))+2)*2/3, 2*p.textSize)
	}
	width := leastWidth * p.textSize
	if room.isPageWidth {
		width = room.width
		room.width -= 2 * margin.X
	}
	b := board{scene: s.Scene, cell: room.cellFor(s.Scene)}
	width = max(width, b.bounds().Dx()+2*margin.X)
	b.corner = image.Pt((width-b.bounds().Dx())/2, margin.Y)
	p.boards = []board{b}
	p.size = image.Pt(width, b.bounds().Max.Y+p.textSize)
	if room.hasOwnCaption {
		s.addCaption(&p, min(b.corner.X, 2*p.textSize))
	}
	if s.IsNumbered {
		p.number(b)
	}
	return p
}

func (s Still) addCaption(p *page, margin int) {
	baseline := p.addLine()
	room := p.size.X - 2*margin - textWidth(s.Note+"  ", p.textSize)
	p.write(shorten(s.Title, room, p.textSize), margin, baseline, atStart, plainInk)
	p.write(s.Note, p.size.X-margin, baseline, atEnd, dimInk)
}

func (p *page) number(b board) {
	step := numberStep(b, p.textSize)
	for row := step; row <= b.scene.Rows; row += step {
		p.write(strconv.Itoa(row), b.corner.X-p.textSize/2, b.corner.Y+row*b.cell-b.cell/2+p.textSize/3, atEnd, dimInk)
	}
	for col := step; col <= b.scene.Cols; col += step {
		p.write(strconv.Itoa(col), b.corner.X+col*b.cell-b.cell/2, b.corner.Y-p.textSize/2, atMiddle, dimInk)
	}
}

// numberStep returns how many cells there must be from one number to the next, for them not to touch.
func numberStep(b board, textSize int) int {
	needed := textSize * (len(strconv.Itoa(max(b.scene.Rows, b.scene.Cols))) + 1) * 3 / 5
	for _, step := range []int{1, 2, 5, 10, 20, 50, 100} {
		if step*b.cell >= needed {
			return step
		}
	}
	return 200
}
