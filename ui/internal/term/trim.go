package term

import "strings"

const (
	beginFrame = "\x1b[?2026h"
	endFrame   = "\x1b[?2026l"
	// A frame this small arrives in one piece, so it cannot tear.
	smallFrame = 512
)

// The cursor is hidden from the start, and no other character set is ever left on.
// A reset can share an escape sequence with the colour that follows it.
var shorten = strings.NewReplacer(
	"\x1b[?25l", "",
	"\x1b(B\x1b[m\x1b[38;", "\x1b[;38;",
	"\x1b(B\x1b[m\x1b[48;", "\x1b[;48;",
	"\x1b(B\x1b[m\x1b[30;4", "\x1b[;30;4",
	"\x1b(B\x1b[m", "\x1b[m",
)

// Under the newer keyboard protocols Ctrl-C comes as a letter of the user's
// alphabet. Without them, the terminal knows which key was meant.
var plainKeyboard = strings.NewReplacer("\x1b[>4;2m", "", "\x1b[>1u", "", "\x1b[<u", "", "\x1b[>4;0m", "")

// Windows alone needs its key records: without them, tcell passes on the release of a key as a second press.
var noKeyRecords = strings.NewReplacer("\x1b[?9001h", "", "\x1b[?9001l", "")

// A trimmer drops what tcell repeats in every frame to no effect, which is a third of the bytes of a move.
type trimmer struct {
	onWindows   bool
	unbracketed bool // the last frame went without beginFrame
}

func (t *trimmer) trim(text string) string {
	frame, isFrame := strings.CutPrefix(text, beginFrame)
	switch {
	case isFrame:
		frame = shorten.Replace(frame)
		t.unbracketed = len(frame) <= smallFrame
		if t.unbracketed {
			return frame
		}
		return beginFrame + frame
	case text == endFrame && t.unbracketed:
		return ""
	}
	if !t.onWindows {
		text = noKeyRecords.Replace(text)
	}
	return plainKeyboard.Replace(text)
}
