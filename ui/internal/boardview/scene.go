package boardview

import (
	"github.com/gdamore/tcell/v2"

	"github.com/snake/snake/game"
)

// A Scene is what a view shows besides the board. Its zero value adds nothing.
type Scene struct {
	Ghost *game.Board
	Bonus game.Cell
	// Lag is how much of the last move is still to be shown, from 0 to 1, at the scales that can.
	Lag float64

	// Fast keeps the large scales even. Then a Blurred snake, which moves too
	// fast for curves to be seen, can be whole characters, for a third of the bytes.
	Fast, Blurred bool

	Effect   Effect
	Progress float64 // of the effect, from 0 to 1
}

// An Effect is a brief change to the snake's looks. None hides a cell.
type Effect int

// The effects.
const (
	NoEffect Effect = iota
	Gulp            // the head flashes, and sparks fly
	Shine           // a bright wave runs down the body
	Fade            // the body turns grey from the head on, and stays so
)

// Slides reports whether the view, as last drawn, can show a part of a move.
func (v *View) Slides() bool { return v.scale > glyphed }

// segmentColour returns the colour of the segment some places behind the head, which is otherwise usual.
func (v *View) segmentColour(c Canvas, segment int, usual tcell.Color) tcell.Color {
	length := float64(v.Board.Length())
	switch behind := v.Progress*(length+4) - float64(segment); {
	case v.Effect == Gulp && segment == 0 && v.Progress < 0.5:
		return c.shine
	case v.Effect == Shine && behind > 0 && behind < 4+length/8 && v.Progress < 1:
		return c.shine
	case v.Effect == Fade && segment > 0 && behind > 0:
		return c.ash
	}
	return usual
}

// bandColour returns the usual colour of the segment some places behind the head.
func (v *View) bandColour(c Canvas, segment int) tcell.Color {
	moves := v.Board.Second()
	if v.Board.Outcome().Dead() {
		moves--
	}
	return c.bodyColour(moves - segment)
}

func (v *View) isGhost(at game.Cell) bool { return v.Ghost != nil && v.Ghost.At(at) == game.Body }
