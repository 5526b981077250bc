package term

import (
	"image"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A model is a terminal, by what it answers.
type model struct {
	size, kitty, attributes string
	tty                     image.Point
	bytesASecond            int
}

func (m model) answer(query string) string {
	if m.bytesASecond > 0 {
		time.Sleep(time.Duration(len(query)) * time.Second / time.Duration(m.bytesASecond))
	}
	answer := ""
	for _, pair := range [][2]string{{sizeQuery, m.size}, {kittyQuery, m.kitty}, {attributesQuery, m.attributes}} {
		if strings.Contains(query, pair[0]) {
			answer += pair[1]
		}
	}
	return answer
}

func (m model) detect(t *testing.T, wanted Protocol) Graphics {
	var queries []string
	d := detector{
		ask:     func(query string) { queries = append(queries, query) },
		measure: func() image.Point { return m.tty },
	}
	input := newDecoder(func(event tcell.Event) { d.hear(event.(*Answer)) }, func() {})
	if d.graphics(AnyProtocol) != (Graphics{}) {
		t.Error("there are pixels before any answer")
	}
	for len(queries) > 0 {
		query := queries[0]
		queries = queries[1:]
		if m.size == "" && strings.Contains(query, kittyQuery) {
			t.Error("kitty's query went to a terminal that may print it")
		}
		_, _ = input.Write([]byte(m.answer(query)))
	}
	return d.graphics(wanted)
}

func TestPixelsAreForTerminalsThatAnswer(t *testing.T) {
	const size, ok, plain, sixel = "\x1b[6;17;8t", "\x1b_Gi=1;OK\x1b\\", "\x1b[?62;22c", "\x1b[?63;1;4;6c"
	small := image.Pt(8, 17)
	for name, test := range map[string]struct {
		model
		term   string
		wanted Protocol
		want   Graphics
	}{
		"silence":     {model{tty: small}, "xterm", AnyProtocol, Graphics{}},
		"neither":     {model{size: size, attributes: plain}, "xterm", AnyProtocol, Graphics{}},
		"kitty":       {model{size: size, kitty: ok, attributes: plain}, "xterm", AnyProtocol, Graphics{Kitty, small}},
		"both":        {model{size: size, kitty: ok, attributes: sixel}, "xterm", AnyProtocol, Graphics{Kitty, small}},
		"xterm":       {model{attributes: sixel, tty: small}, "xterm", AnyProtocol, Graphics{Sixel, small}},
		"no size":     {model{attributes: sixel}, "xterm", AnyProtocol, Graphics{}},
		"absurd size": {model{size: "\x1b[6;9999;9999t", attributes: sixel}, "xterm", AnyProtocol, Graphics{}},
		"slow":        {model{size: size, attributes: sixel, bytesASecond: 30000}, "xterm", AnyProtocol, Graphics{}},
		"tmux":        {model{size: size, attributes: sixel}, "tmux-256color", AnyProtocol, Graphics{}},
		"off":         {model{size: size, attributes: sixel}, "xterm", "off", Graphics{}},
		"forced":      {model{}, "screen", Sixel, Graphics{Sixel, usualCharacter}},
	} {
		t.Setenv("TERM", test.term)
		t.Setenv("TMUX", "")
		t.Setenv("STY", "")
		synctest.Test(t, func(t *testing.T) {
			got := test.detect(t, test.wanted)
			if got != test.want {
				t.Errorf("%s: got %v, want %v", name, got, test.want)
			}
		})
	}
}
