package term

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	kittyAnswer     = "\x1b_Gi=1;OK\x1b\\"
	plainAttributes = "\x1b[?62;22c"
	sixelAttributes = "\x1b[?63;1;4;6c"
)

var smallCharacter = image.Pt(8, 17)

// A model is a terminal of 80x24, by what it answers. It keeps quiet about what is zero.
type model struct {
	name, kitty, attributes string
	area, character, tty    image.Point
	bytesASecond            int
}

// capable returns a terminal that has both protocols, and gives all its sizes.
func capable(name string) model {
	return model{
		name: name, kitty: kittyAnswer, attributes: sixelAttributes,
		area: image.Pt(640, 408), character: smallCharacter,
	}
}

func (m model) answers() *strings.Replacer {
	size := func(kind int, p image.Point) string {
		if p == (image.Point{}) {
			return ""
		}
		return fmt.Sprintf("\x1b[%d;%d;%dt", kind, p.Y, p.X)
	}
	name := ""
	if m.name != "" {
		name = "\x1bP>|" + m.name + "\x1b\\"
	}
	return strings.NewReplacer(
		nameQuery, name,
		areaQuery, size(4, m.area),
		windowQuery, size(8, image.Pt(80, 24)),
		characterQuery, size(6, m.character),
		kittyQuery, m.kitty,
		attributesQuery, m.attributes,
		"\x00", "",
	)
}

// A talk is a detector with a model on its line.
type talk struct {
	model
	detector
	unanswered []string
	asked      string
}

// newTalk hides any multiplexer that the tests run in.
func newTalk(t *testing.T, m model) *talk {
	for _, name := range []string{"TERM", "TMUX", "STY", "ZELLIJ"} {
		t.Setenv(name, "")
	}
	k := &talk{model: m}
	k.ask = func(query string) { k.unanswered = append(k.unanswered, query) }
	k.measure = func() image.Point { return m.tty }
	return k
}

// settle answers every query, and returns what the detector then makes of the terminal.
func (k *talk) settle(t *testing.T, wanted Protocol) Graphics {
	synctest.Test(t, func(*testing.T) {
		input := newDecoder(func(event tcell.Event) { k.hear(event.(*Answer)) }, newOutput(nil))
		k.graphics(wanted)
		for len(k.unanswered) > 0 {
			query := k.unanswered[0]
			k.unanswered = k.unanswered[1:]
			k.asked += query
			if k.bytesASecond > 0 {
				time.Sleep(time.Duration(len(query)) * time.Second / time.Duration(k.bytesASecond))
			}
			_, _ = input.Write([]byte(k.answers().Replace(query)))
		}
	})
	return k.graphics(wanted)
}

func TestPixelsAreForTerminalsThatAnswer(t *testing.T) {
	const plain, sixel = plainAttributes, sixelAttributes
	small := smallCharacter
	for name, test := range map[string]struct {
		model
		wanted Protocol
		want   Graphics
	}{
		"silence":     {model{tty: small}, AnyProtocol, Graphics{}},
		"neither":     {model{character: small, attributes: plain}, AnyProtocol, Graphics{}},
		"kitty":       {model{character: small, kitty: kittyAnswer, attributes: plain}, AnyProtocol, Graphics{Kitty, small}},
		"both":        {capable("WezTerm 20240203"), AnyProtocol, Graphics{Kitty, small}},
		"xterm":       {model{name: "XTerm(379)", attributes: sixel, tty: small}, AnyProtocol, Graphics{Sixel, small}},
		"no size":     {model{attributes: sixel}, AnyProtocol, Graphics{}},
		"absurd size": {model{character: image.Pt(9999, 9999), attributes: sixel}, AnyProtocol, Graphics{}},
		"slow":        {model{character: small, attributes: sixel, bytesASecond: 30000}, AnyProtocol, Graphics{}},
		"off":         {capable(""), "off", Graphics{}},
		"forced":      {model{}, Sixel, Graphics{Sixel, usualCharacter}},
	} {
		k := newTalk(t, test.model)
		if k.graphics(AnyProtocol) != (Graphics{}) {
			t.Errorf("%s: there are pixels before any answer", name)
		}
		if got := k.settle(t, test.wanted); got != test.want {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
		if test.character != small && strings.Contains(k.asked, kittyQuery) {
			t.Errorf("%s: kitty's query went to a terminal that may print it", name)
		}
	}
}

// wantOnlyForcedPixels also holds kitty's query back, whatever is wanted.
func (k *talk) wantOnlyForcedPixels(t *testing.T, what string) {
	t.Helper()
	if got := k.settle(t, Sixel); got != (Graphics{Sixel, smallCharacter}) {
		t.Errorf("%s: forced to sixel, it gets %v", what, got)
	}
	if got := k.settle(t, AnyProtocol); got != (Graphics{}) {
		t.Errorf("%s: it gets %v", what, got)
	}
	if strings.Contains(k.asked, kittyQuery) {
		t.Errorf("%s: it was sent kitty's query", what)
	}
}

func TestUnfitTerminalsAreKnownByTheirNames(t *testing.T) {
	for _, name := range []string{"tmux 3.6a", "Zellij(4301)", "screen 5.0.0", "iTerm2 3.5.14"} {
		newTalk(t, capable(name)).wantOnlyForcedPixels(t, name)
	}
}

func TestMultiplexersAreKnownByTheEnvironment(t *testing.T) {
	for _, setting := range []string{"TERM=tmux-256color", "TERM=screen", "TMUX=socket", "STY=1.pts", "ZELLIJ=0"} {
		k := newTalk(t, capable(""))
		name, value, _ := strings.Cut(setting, "=")
		t.Setenv(name, value)
		k.wantOnlyForcedPixels(t, setting)
	}
}

func TestPixelsComeAndGoWithWholeCharacters(t *testing.T) {
	k := newTalk(t, capable("xterm.js(6.0.0)"))
	for _, font := range []struct {
		size string
		area image.Point
		want Protocol
	}{
		{"7.5x17", image.Pt(600, 408), ""},
		{"8x17", image.Pt(640, 408), Kitty},
		{"8.05x17", image.Pt(644, 408), ""},
		{"8x16.5", image.Pt(640, 396), ""},
	} {
		k.model.area = font.area
		k.ask(sizeQuery)
		if got := k.settle(t, AnyProtocol).Protocol; got != font.want {
			t.Errorf("%s: got %q, want %q", font.size, got, font.want)
		}
	}
}
