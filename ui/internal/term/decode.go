package term

import (
	"image"
	"image/color"
	"slices"
	"time"
	"unicode/utf16"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/gdamore/tcell/v2"
)

const (
	// pasteTime is the longest gap inside a paste. After it, the end counts as lost.
	pasteTime    = 500 * time.Millisecond
	statusAnswer = "\x1b[0n"
)

// An asker is told when the terminal has answered its queries.
type asker interface {
	answered()     // statusQuery
	answeredLast() // lastQuery
}

// A decoder turns bytes into tcell's events.
type decoder struct {
	emit    func(tcell.Event)
	asker   asker
	pasting bool

	direct stream
	// Windows may wrap what is no key, such as a click or a paste, in a key record for each unit of UTF-16.
	unwrapped stream
	firstHalf rune // of a surrogate pair
}

func newDecoder(emit func(tcell.Event), a asker) *decoder {
	d := &decoder{emit: emit, asker: a}
	d.direct.handle = d.handle
	d.unwrapped.handle = d.handle
	return d
}

func (d *decoder) Write(p []byte) (int, error) {
	d.direct.write(p)
	return len(p), nil
}

func (d *decoder) pendingBytes() int { return len(d.direct.pending) + len(d.unwrapped.pending) }

func (d *decoder) isWaiting() bool { return d.pendingBytes() > 0 || d.pasting }

func (d *decoder) patience() time.Duration {
	// Two bytes may be all that a person typed. More are surely from the terminal, on a slow line.
	if d.pendingBytes() > 2 || d.pasting {
		return pasteTime
	}
	return escapeTime
}

// giveUp takes what has come as all that will.
func (d *decoder) giveUp() {
	d.direct.drain(true)
	d.unwrapped.drain(true)
	d.setPasting(false)
}

func (d *decoder) handle(event uv.Event) {
	switch e := event.(type) {
	case uv.MultiEvent:
		for _, each := range e {
			d.handle(each)
		}
	case uv.KeyPressEvent:
		d.press(uv.Key(e))
	case uv.MouseEvent:
		d.emit(mouseEvent(e))
	case uv.FocusEvent:
		d.emit(tcell.NewEventFocus(true))
	case uv.BlurEvent:
		d.emit(tcell.NewEventFocus(false))
	case uv.PasteStartEvent:
		d.setPasting(true)
	case uv.PasteEndEvent:
		d.setPasting(false)
	case uv.BackgroundColorEvent:
		if e.Color != nil {
			// The library's IsDark would call pure blue light.
			grey := color.GrayModel.Convert(e.Color).(color.Gray)
			d.emit(&Background{Light: grey.Y > 128, Colour: color.NRGBAModel.Convert(e.Color).(color.NRGBA)})
		}
	case uv.TerminalVersionEvent:
		d.answer(&Answer{name: e.Name})
	case uv.PixelSizeEvent:
		d.answer(&Answer{area: image.Pt(e.Width, e.Height)})
	case uv.WindowSizeEvent:
		d.answer(&Answer{window: image.Pt(e.Width, e.Height)})
	case uv.CellSizeEvent:
		d.answer(&Answer{character: image.Pt(e.Width, e.Height)})
	case uv.KittyGraphicsEvent:
		if string(e.Payload) == "OK" {
			d.answer(&Answer{protocol: Kitty})
		}
	case uv.PrimaryDeviceAttributesEvent:
		last := &Answer{isLast: true}
		if len(e) > 0 && slices.Contains(e[1:], sixelAttribute) { // the first is the model
			last.protocol = Sixel
		}
		d.answer(last)
	case uv.UnknownCsiEvent:
		if e == statusAnswer {
			d.asker.answered()
		}
	case uv.CursorPositionEvent:
		d.asker.answeredLast()
	}
}

func (d *decoder) answer(a *Answer) {
	a.SetEventNow()
	d.emit(a)
}

func (d *decoder) press(key uv.Key) {
	if key.Code == 0 {
		d.unwrap(key.BaseCode)
		return
	}
	for _, event := range keyEvents(key) {
		d.emit(event)
	}
}

func (d *decoder) unwrap(unit rune) {
	if utf16.IsSurrogate(unit) {
		if d.firstHalf == 0 {
			d.firstHalf = unit
			return
		}
		unit = utf16.DecodeRune(d.firstHalf, unit)
	}
	d.firstHalf = 0
	d.unwrapped.write([]byte(string(unit)))
}

func (d *decoder) setPasting(on bool) {
	if d.pasting != on {
		d.pasting = on
		d.emit(tcell.NewEventPaste(on))
	}
}
