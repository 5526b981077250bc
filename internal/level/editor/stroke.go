package editor

import "github.com/snake/snake/game"

// A stroke lasts from a press to its release, and is one step to undo.
type stroke struct {
	before Drawing
	from   game.Cell
	ink    game.Content
}

// IsPressed reports whether a stroke is under way.
func (s *Sheet) IsPressed() bool { return s.stroke != nil }

// Press begins a stroke at the cursor. One that erases takes away whatever it meets.
func (s *Sheet) Press(erases bool) {
	s.Release()
	at, ink := s.cursor, Tools[s.tool].ink
	// A line or a box often starts on a wall, and must not erase for that.
	if erases || s.At(at) == ink && !s.tool.Spans() {
		ink = game.Floor
	}
	s.stroke, s.Drawing = &stroke{before: s.Drawing, from: at, ink: ink}, s.clone()
	level := &s.Entry.Level
	switch {
	case erases && at == level.RivalStart:
		level.RivalStart, level.RivalHeading = game.Cell{}, 0
	case s.tool == Portal && !erases:
		s.pressPortal(at)
	case s.tool == Fill:
		s.mark(s.area(at))
	case s.places():
		s.place(at)
	default:
		s.mark([]game.Cell{at})
	}
	s.revision++
}

func (s *Sheet) places() bool {
	return (s.tool == Start || s.tool == Rival) && s.stroke.ink != game.Floor
}

// start returns the one that the tool places.
func (s *Sheet) start() (at *game.Cell, heading *game.Direction, other game.Cell) {
	level := &s.Entry.Level
	if s.tool == Rival {
		return &level.RivalStart, &level.RivalHeading, level.Start
	}
	return &level.Start, &level.Heading, level.RivalStart
}

func (s *Sheet) place(to game.Cell) {
	at, heading, other := s.start()
	switch to {
	case other:
	case *at:
		*heading = heading.TurnRight()
	default:
		*at = to
		s.removePortal(to)
		s.paint(game.Floor, to)
	}
}

func (s *Sheet) mark(cells []game.Cell) {
	for _, c := range cells {
		for _, image := range s.Mirror.Images(s.Drawing, c) {
			if s.stroke.ink == game.Floor {
				s.removePortal(image)
			}
			s.paint(s.stroke.ink, image)
		}
	}
}

// MoveTo puts the cursor on the nearest cell of the board, and draws on the way if a stroke is under way.
func (s *Sheet) MoveTo(to game.Cell) {
	rows, cols := s.Size()
	from := s.cursor
	s.cursor = game.Cell{Row: min(max(to.Row, 1), rows), Col: min(max(to.Col, 1), cols)}
	if s.stroke == nil || s.cursor == from {
		return
	}
	s.revision++
	switch {
	case s.tool == Line:
		s.Drawing = s.stroke.before.clone()
		s.mark(line(s.stroke.from, s.cursor))
	case s.tool == Box:
		s.Drawing = s.stroke.before.clone()
		s.mark(box(s.stroke.from, s.cursor))
	case s.tool == Portal && s.stroke.ink != game.Floor:
		s.Drawing = s.stroke.before.clone()
		s.join(s.stroke.from, s.cursor)
	case s.places():
		if at, heading, _ := s.start(); *at == s.stroke.from && *at != s.cursor {
			*heading = toward(*at, s.cursor)
		}
	case s.tool != Fill:
		s.mark(line(from, s.cursor))
	}
}

// Release ends the stroke, if there is one.
func (s *Sheet) Release() {
	if s.stroke != nil {
		s.remember(s.stroke.before)
		s.stroke = nil
	}
}

// Cancel takes back the stroke that is under way.
func (s *Sheet) Cancel() {
	if s.stroke != nil {
		s.Drawing, s.stroke = s.stroke.before, nil
		s.revision++
	}
}
