package export

import "image"

// A Passage is a few sentences under a heading.
type Passage struct{ Heading, Words string }

// A Slide is a still with a passage beside it. It has room for any of the passages, so that a series keeps its size.
type Slide struct {
	Still
	Passages []Passage
	Current  int
}

func (s Slide) layOut(room size) page {
	if !room.hasOwnCaption {
		p := s.Still.layOut(room)
		p.isSlide = true
		return p
	}
	text := max(room.width/44, 6)
	p := page{title: s.Passages[s.Current].Heading, textSize: text, isSlide: true}
	left, margin, leading := room.width*9/16, 2*text, text*3/2
	linesOf := func(passage Passage) []string { return wrap(passage.Words, room.width-left-text/2, text) }
	p.size = image.Pt(room.width, room.width*9/16)
	for _, passage := range s.Passages {
		p.size.Y = max(p.size.Y, (len(linesOf(passage))+4)*leading+2*margin)
	}

	area := image.Rect(margin, margin, left-margin, p.size.Y-margin)
	b := board{scene: s.Scene, cell: size{width: area.Dx(), height: area.Dy(), cell: area.Dx()}.cellFor(s.Scene)}
	b.corner = area.Min.Add(area.Size().Sub(b.bounds().Size()).Div(2))
	p.boards = []board{b}
	p.border(b.bounds(), max(text/12, 1), dimInk)

	y := margin + leading
	p.labels = append(p.labels, label{p.title, image.Pt(left, y), atStart, text * 6 / 5, snakeInk})
	for i, line := range linesOf(s.Passages[s.Current]) {
		p.write(line, left, y+leading/2+(i+1)*leading, atStart, plainInk)
	}
	p.write(s.Title+": "+s.Note, left, area.Max.Y, atStart, dimInk)
	return p
}
