// Package export makes pictures with no terminal: a [Picture] of one moment, or a [Film] of many, in any [Format].
package export

import (
	"iter"
	"time"

	"github.com/snake/snake/internal/draw/looks"
)

// A Picture is what a still shows, or one frame of a film.
type Picture interface {
	// layOut fills a page, given the room for a board.
	layOut(room size) page
}

// A Film yields its frames, each with how long it is shown. They are all of one size, and each
// need hold only until the next. A film may be played more than once.
type Film iter.Seq2[Picture, time.Duration]

// A Style is what a person may choose about any picture.
type Style struct {
	Palette looks.Palette
	Width   int     // in pixels, or 0 for one that suits the board
	Caption *string // in place of the picture's own, unless it is nil; an empty one takes no room
}
