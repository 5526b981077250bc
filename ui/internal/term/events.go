package term

import (
	"cmp"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/gdamore/tcell/v2"
)

var namedKeys = map[rune]tcell.Key{
	uv.KeyUp: tcell.KeyUp, uv.KeyKpUp: tcell.KeyUp,
	uv.KeyDown: tcell.KeyDown, uv.KeyKpDown: tcell.KeyDown,
	uv.KeyLeft: tcell.KeyLeft, uv.KeyKpLeft: tcell.KeyLeft,
	uv.KeyRight: tcell.KeyRight, uv.KeyKpRight: tcell.KeyRight,
	uv.KeyHome: tcell.KeyHome, uv.KeyKpHome: tcell.KeyHome,
	uv.KeyEnd: tcell.KeyEnd, uv.KeyKpEnd: tcell.KeyEnd,
	uv.KeyPgUp: tcell.KeyPgUp, uv.KeyKpPgUp: tcell.KeyPgUp,
	uv.KeyPgDown: tcell.KeyPgDn, uv.KeyKpPgDown: tcell.KeyPgDn,
	uv.KeyDelete: tcell.KeyDelete, uv.KeyKpDelete: tcell.KeyDelete,
	uv.KeyEnter: tcell.KeyEnter, uv.KeyKpEnter: tcell.KeyEnter,
	uv.KeyTab: tcell.KeyTab, uv.KeyEscape: tcell.KeyEscape, uv.KeyBackspace: tcell.KeyBackspace,
}

// keypad is what is printed on the keys from uv.KeyKpEqual to uv.KeyKp9.
const keypad = "=*+,-./0123456789"

// keyEvents returns what a key press is to tcell. One of Shift alone, or of a key that has no use here, is nothing.
func keyEvents(key uv.Key) []*tcell.EventKey {
	if named, ok := namedKeys[key.Code]; ok {
		modifiers := tcell.ModNone
		if key.Mod.Contains(uv.ModShift) {
			modifiers = tcell.ModShift
		}
		return []*tcell.EventKey{tcell.NewEventKey(named, 0, modifiers)}
	}
	if key.Code >= uv.KeyKpEqual && key.Code <= uv.KeyKp9 {
		key.Text = string(keypad[key.Code-uv.KeyKpEqual])
	}
	// AltGr comes as Ctrl too, but with text.
	if key.Text == "" && key.Mod.Contains(uv.ModCtrl) {
		return controlEvents(key)
	}
	var events []*tcell.EventKey
	for _, character := range key.Text {
		events = append(events, tcell.NewEventKey(tcell.KeyRune, character, tcell.ModNone))
	}
	return events
}

// controlEvents is for Ctrl with a letter, of any alphabet.
func controlEvents(key uv.Key) []*tcell.EventKey {
	name := runeNames(cmp.Or(key.BaseCode, key.Code))[0]
	switch {
	case name == "h": // what some terminals send for Backspace
		return keyEvents(uv.Key{Code: uv.KeyBackspace})
	case name == "j": // a line feed
		return keyEvents(uv.Key{Code: uv.KeyEnter})
	case len(name) == 1 && name >= "a" && name <= "z":
		return []*tcell.EventKey{tcell.NewEventKey(tcell.KeyRune, rune(name[0]), tcell.ModCtrl)}
	}
	return nil
}

var mouseButtons = map[uv.MouseButton]tcell.ButtonMask{
	uv.MouseLeft:       tcell.ButtonPrimary,
	uv.MouseMiddle:     tcell.ButtonMiddle,
	uv.MouseRight:      tcell.ButtonSecondary,
	uv.MouseWheelUp:    tcell.WheelUp,
	uv.MouseWheelDown:  tcell.WheelDown,
	uv.MouseWheelLeft:  tcell.WheelLeft,
	uv.MouseWheelRight: tcell.WheelRight,
}

func mouseEvent(event uv.MouseEvent) *tcell.EventMouse {
	mouse := event.Mouse()
	buttons := mouseButtons[mouse.Button]
	if _, released := event.(uv.MouseReleaseEvent); released {
		buttons = tcell.ButtonNone
	}
	return tcell.NewEventMouse(mouse.X, mouse.Y, buttons, tcell.ModNone)
}
