// Package game is the Snake engine. It has no clock, no I/O and no terminal.
//
// A game is a [Level], a seed and a list of turns: the same three give the same
// game on every platform. [New] sets a game up, and a [Pilot] steers it through
// [Game.Run]. A pilot is shown the [Board], which holds all that a player could
// see and nothing of where the next apple will fall.
//
// Each second the head moves first. A wall or any part of the body is fatal,
// even the tail, which has not moved yet. On an apple the snake grows;
// otherwise the tail follows. A head that enters a [Portal] is judged by the cell
// where it comes out. A second takes constant time and allocates nothing.
package game
