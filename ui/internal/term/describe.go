package term

import (
	"os"
	"strconv"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"github.com/rivo/uniseg"
)

// describeTerminal returns what TERM stands for. A name that is not known is
// a new terminal, and those all speak xterm's language.
func describeTerminal() *terminfo.Terminfo {
	rich, _ := terminfo.LookupTerminfo("xterm-256color") // built into tcell
	known, err := tcell.LookupTerminfo(os.Getenv("TERM"))
	if err != nil || known.SetCursor == "" {
		known = rich
	}
	info := *known
	// One that has true colour has the palette of 256 too, whatever its name says.
	if hasTrueColour := info.TrueColor || info.SetFgRGB != ""; hasTrueColour && info.Colors > 0 {
		info.Colors = rich.Colors
		info.SetFg = rich.SetFg
		info.SetBg = rich.SetBg
		info.SetFgBg = rich.SetFgBg
	}
	// The keypad then sends what is printed on its keys.
	info.EnterKeypad, info.ExitKeypad = "", ""
	return &info
}

func isUTF8(charset string) bool {
	return strings.EqualFold(strings.ReplaceAll(charset, "-", ""), "UTF8")
}

// DrawsBlocks reports whether block and box characters come out as they should.
func (t *Terminal) DrawsBlocks() bool {
	// The Linux console's font has few of them.
	return isUTF8(t.CharacterSet()) && uniseg.StringWidth("█") == 1 && os.Getenv("TERM") != "linux"
}

// SeemsLight guesses from the environment what a [Background] will say, if one comes.
func SeemsLight() bool {
	colours := os.Getenv("COLORFGBG")
	background, err := strconv.Atoi(colours[strings.LastIndex(colours, ";")+1:])
	return err == nil && (background == 7 || background > 8 && background < 16)
}
