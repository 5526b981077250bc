package term

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// keyFor returns the key that sends a character.
func keyFor(r rune) *tcell.EventKey {
	named := map[rune]tcell.Key{
		'\r': tcell.KeyEnter, '\n': tcell.KeyEnter, '\t': tcell.KeyTab, escape: tcell.KeyEscape, '\b': tcell.KeyBackspace, 0x7f: tcell.KeyBackspace,
	}
	if key, ok := named[r]; ok {
		return tcell.NewEventKey(key, 0, tcell.ModNone)
	}
	if r < ' ' {
		return tcell.NewEventKey(tcell.KeyCtrlSpace+tcell.Key(r), 0, tcell.ModCtrl)
	}
	return tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone)
}

var (
	keysByLetter = map[byte]tcell.Key{
		'A': tcell.KeyUp, 'B': tcell.KeyDown, 'C': tcell.KeyRight, 'D': tcell.KeyLeft, 'H': tcell.KeyHome, 'F': tcell.KeyEnd, 'Z': tcell.KeyBacktab,
	}
	keysByNumber = map[int]tcell.Key{
		1: tcell.KeyHome, 3: tcell.KeyDelete, 4: tcell.KeyEnd, 5: tcell.KeyPgUp, 6: tcell.KeyPgDn, 7: tcell.KeyHome, 8: tcell.KeyEnd,
		// The keypad without Num Lock, under the kitty protocol.
		57417: tcell.KeyLeft, 57418: tcell.KeyRight, 57419: tcell.KeyUp, 57420: tcell.KeyDown,
		57421: tcell.KeyPgUp, 57422: tcell.KeyPgDn, 57423: tcell.KeyHome, 57424: tcell.KeyEnd, 57426: tcell.KeyDelete,
	}
)

// sequenceEvent returns what a control sequence stands for, or nil. It also
// knows those of the modes that another program may have left on.
func sequenceEvent(text string) tcell.Event {
	last, fields := text[len(text)-1], strings.Split(strings.TrimPrefix(text[1:len(text)-1], "<"), ";")
	number := func(field, part int) (n int) {
		if field < len(fields) {
			n, _ = strconv.Atoi(append(strings.Split(fields[field], ":"), "", "")[part])
		}
		return n
	}
	const shift, ctrl, released = 1, 4, 3
	modifiers := max(number(1, 0)-1, 0)
	switch key, isLetter := keysByLetter[last]; {
	case text[0] == ']', strings.HasPrefix(text, "[["):
	case strings.HasPrefix(text, "[<") && (last == 'M' || last == 'm'):
		return mouseEvent(number(0, 0), number(1, 0), number(2, 0), last == 'm')
	case number(1, 1) == released:
	case isLetter:
		return tcell.NewEventKey(key, 0, tcell.ModMask(modifiers&shift))
	case text[0] == 'O' && (last == 'M' || last >= 'j' && last <= 'y'): // the application keypad
		return keyFor(rune(last - '@'))
	case last == '~' && number(0, 0) == 27: // xterm's modifyOtherKeys
		return characterKey(rune(number(2, 0)), 0, modifiers&ctrl != 0)
	case last == '~' && number(0, 0) < 10, last == 'u' && number(0, 0) > kittyKeypad+16:
		if key, ok := keysByNumber[number(0, 0)]; ok {
			return tcell.NewEventKey(key, 0, tcell.ModNone)
		}
	case last == 'u':
		return characterKey(rune(number(0, 0)), rune(number(0, 2)), modifiers&ctrl != 0)
	}
	return nil
}

// kittyKeypad is the kitty protocol's number for the keypad's 0.
const kittyKeypad = 57399

// characterKey is for a key that is given by its character, and perhaps by the one at its place on a US keyboard.
func characterKey(r, latin rune, ctrl bool) tcell.Event {
	const keypad = "0123456789./*-+\r="
	if i := int(r - kittyKeypad); i >= 0 && i < len(keypad) {
		r = rune(keypad[i])
	}
	if names := RuneNames(r); latin == 0 && len(names[0]) == 1 {
		latin = rune(names[0][0])
	}
	switch {
	case ctrl && latin >= 'a' && latin <= 'z':
		return keyFor(latin - 'a' + 1)
	case r <= 0 || r > unicode.MaxRune || unicode.Is(unicode.Co, r):
		return nil
	}
	return keyFor(r)
}

func mouseEvent(code, x, y int, released bool) tcell.Event {
	const wheel = 64
	buttons := [...]tcell.ButtonMask{tcell.ButtonPrimary, tcell.ButtonMiddle, tcell.ButtonSecondary, tcell.ButtonNone}[code&3]
	switch {
	case code&wheel != 0:
		buttons = [...]tcell.ButtonMask{tcell.WheelUp, tcell.WheelDown, tcell.WheelLeft, tcell.WheelRight}[code&3]
	case released:
		buttons = tcell.ButtonNone
	}
	return tcell.NewEventMouse(x-1, y-1, buttons, tcell.ModNone)
}
