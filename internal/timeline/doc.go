// Package timeline is a game with its history, for one snake or two.
//
// A tape holds the moves, and a [Playhead] is the [Position] at one second of it.
// Keys write at the playhead. A pilot has a [Writer], which runs ahead of the
// playhead on a goroutine of its own. A [Clock] says when to move,
// and a [Reel] which moves to show of a game that is too long to watch.
//
//	        snapshots                 playhead       writer
//	        v         v         v        v             v
//	tape    R7 D2 L3 U1 R12 D4 L9 U2 R3 D1 R8 U5 L2 D6 R1
package timeline
