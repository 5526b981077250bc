package editor

import (
	"slices"

	"github.com/snake/snake/game"
)

// A stroke lasts from a press to its release, and is one step to undo.
type stroke struct {
	before Drawing
	from   game.Cell
	ink    ink
}

// IsPressed reports whether a stroke is under way.
func (s *Sheet) IsPressed() bool { return s.stroke != nil }

// Press begins a stroke at the cursor. One that erases takes away whatever it meets.
func (s *Sheet) Press(erases bool) {
	s.Release()
	at := s.cursor
	s.stroke = &stroke{before: s.Drawing, from: at, ink: s.inkAt(at, erases)}
	s.Drawing = s.clone()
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

// inkAt returns what a stroke from a cell draws. From the tool's own kind it takes the next of four, or else erases.
func (s *Sheet) inkAt(at game.Cell, erases bool) ink {
	kind, there := Tools[s.tool].ink, s.cells[s.index(at)]
	switch {
	case erases:
		return floor
	case there.kind != kind, s.tool.Spans(): // a line or a rectangle often starts on a wall
		return ink{kind: kind}
	case kind.IsOneOfFour():
		return ink{kind, (there.which + 1) % 4}
	}
	return floor
}

func (s *Sheet) places() bool {
	return (s.tool == Start || s.tool == Rival) && s.stroke.ink != floor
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
		s.paint(floor, to)
	}
}

func (s *Sheet) mark(cells []game.Cell) {
	for _, c := range cells {
		// The cell itself goes last, as on the mirror's axis it is its own image.
		for i, image := range slices.Backward(s.Mirror.Images(s.Drawing, c)) {
			if s.stroke.ink == floor {
				s.removePortal(image)
			}
			s.paint(s.Mirror.reflect(s.stroke.ink, i), image)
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
	case s.tool == Rectangle:
		s.Drawing = s.stroke.before.clone()
		s.mark(rectangle(s.stroke.from, s.cursor))
	case s.tool == Portal && s.stroke.ink != floor:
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
