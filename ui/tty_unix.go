//go:build unix

package ui

import (
	"io"
	"strings"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
)

const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
	// A frame this small arrives in one piece, so it cannot tear.
	smallFrame = 512
)

// The cursor is hidden from the start, and no other character set is ever left on.
// A reset can share an escape sequence with the colour that follows it.
var shorten = strings.NewReplacer("\x1b[?25l", "", "\x1b(B\x1b[m\x1b[38;", "\x1b[;38;", "\x1b(B\x1b[m\x1b[30;4", "\x1b[;30;4", "\x1b(B\x1b[m", "\x1b[m")

// A terseTty drops what tcell repeats in every frame to no effect, which is a
// third of the bytes of a move. It also drops input while muted.
type terseTty struct {
	tcell.Tty
	muted     *atomic.Bool
	unbracket bool // the last frame went without beginFrame
}

func (t *terseTty) Write(p []byte) (int, error) {
	text := string(p)
	if frame, ok := strings.CutPrefix(text, beginFrame); ok {
		text = shorten.Replace(frame)
		if t.unbracket = len(text) <= smallFrame; !t.unbracket {
			text = beginFrame + text
		}
	} else if text == endFrame && t.unbracket {
		return len(p), nil
	}
	_, err := io.WriteString(t.Tty, text)
	return len(p), err
}

func (t *terseTty) Read(p []byte) (int, error) {
	n, err := t.Tty.Read(p)
	if t.muted.Load() {
		n = 0
	}
	return n, err
}
