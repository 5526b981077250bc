package boardview

import "github.com/snake/snake/game"

// A tailAt is where the tail was at a second, which the board forgets.
type tailAt struct {
	cell   game.Cell
	second int
}

// A joint is one pixel's length of the snake.
type joint struct {
	point
	segment int // places behind the head
}

// spine returns the joints of a body from its tail on, for which formerTail, unless it is zero, adds a cell.
func (v *View) spine(b *game.Board, formerTail game.Cell) (joints []joint) {
	from := b.Segment(b.Length() - 1)
	if formerTail != (game.Cell{}) {
		from = formerTail
	}
	joints = append(joints, joint{v.corner(from), b.Length() - 1})
	for segment := b.Length() - 1; segment >= 0; segment-- {
		to := b.Segment(segment)
		step := game.Cell{}.Next(way(b, from, to))
		for i := 1; i <= v.scale && from != to; i++ {
			// Each half of a step is measured from its own cell, so one across a join leaves by one edge and enters by the other.
			p, moved := v.corner(from), i
			if 2*i > v.scale {
				p, moved = v.corner(to), i-v.scale
			}
			joints = append(joints, joint{point{p.x + moved*step.Col, p.y + moved*step.Row}, segment})
		}
		from = to
	}
	return joints
}

// slide returns the snake's joints with some of its last move still to come.
func (v *View) slide() []joint {
	b := v.Board
	if now := (tailAt{b.Segment(b.Length() - 1), b.Second()}); now.second != v.tails[0].second || v.tails[0].cell == (game.Cell{}) {
		v.tails = [2]tailAt{now, v.tails[0]}
	}
	lag, former := min(int(v.Lag*float64(v.scale)), v.scale-1), v.tails[1]
	if lag <= 0 || former.second != b.Second()-1 || former.cell == (game.Cell{}) || b.Outcome() != game.Playing {
		return v.spine(b, game.Cell{})
	}
	joints := v.spine(b, former.cell)
	if hasGrown := former.cell == v.tails[0].cell; !hasGrown {
		joints = joints[v.scale-lag:]
	}
	return joints[:len(joints)-lag]
}

func (v *View) girth() int { return v.scale - gap(v.scale) }

func (v *View) paintSnake(c Canvas) {
	joints, girth := v.slide(), v.girth()
	head := joints[len(joints)-1].point
	if v.isRival {
		v.paintBeads(c, joints)
		v.paintHead(c, head)
		return
	}
	taper := min(2*v.scale, len(joints))
	for i, j := range joints {
		// It narrows by two pixels at a time, so that it stays in the middle.
		narrowing := min(max(taper-i, 0)*(girth+1)/taper, girth-1) / 2 * 2
		v.disc(j.point, girth-narrowing, pixel{bodyMark, v.segmentColour(c, max(j.segment, 1), v.bandColour(c, j.segment))})
	}
	if v.Effect == Gulp && v.Progress < 1 {
		v.paintSparks(c, v.corner(v.Board.Head()))
	}
	v.paintHead(c, head)
}

func (v *View) paintHead(c Canvas, p point) {
	diameter := v.girth() + 2
	v.disc(p, diameter, pixel{headMark, v.segmentColour(c, 0, c.headColour)})
	// The eyes are placed for a head that faces right, and then turned.
	size, inset := max(diameter/4, 1), (v.side()-diameter)/2
	first, eye := (diameter-1)/2-size, pixel{eyeMark, c.eyes}
	if first == 0 {
		eye.colour = c.leaf // at the rim, a dark eye would pass for a dent
	}
	for _, across := range [...]int{first, diameter - first - size} {
		for i := range size * size {
			x, y := diameter/2+i%size, across+i/size
			for range v.Board.Heading() {
				x, y = diameter-1-y, x
			}
			v.pixels.set(p.x+inset+x, p.y+inset+y, eye)
		}
	}
}

func (v *View) paintGhost(c Canvas) {
	joints := v.spine(v.Ghost, game.Cell{})
	for _, j := range joints {
		v.disc(j.point, max(v.girth()-2, 2-v.girth()%2), pixel{ghostMark, c.ash})
	}
	v.disc(joints[len(joints)-1].point, v.girth(), pixel{ghostMark, c.ash})
}

// paintBlur paints the snake as bars that start on a character's top edge.
func (v *View) paintBlur(c Canvas) {
	joints, girth := v.spine(v.Board, game.Cell{}), v.scale-2
	for _, j := range joints {
		v.pixels.fill(j.x+1, j.y, girth, girth, pixel{bodyMark, v.bandColour(c, j.segment)})
	}
	head := joints[len(joints)-1]
	v.pixels.fill(head.x+1, head.y, girth, girth, pixel{headMark, c.headColour})
	for _, y := range [...]int{girth/2 - 2, girth/2 + 1} {
		x := girth / 2
		for range v.Board.Heading() {
			x, y = girth-1-y, x
		}
		v.pixels.set(head.x+1+x, head.y+y, pixel{eyeMark, c.leaf})
	}
}
