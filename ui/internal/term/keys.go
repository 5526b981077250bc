package term

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/text/unicode/norm"
)

var keyNames = map[tcell.Key]string{
	tcell.KeyUp: "up", tcell.KeyDown: "down", tcell.KeyLeft: "left", tcell.KeyRight: "right",
	tcell.KeyEnter: "enter", tcell.KeyEscape: "esc", tcell.KeyTab: "tab",
	tcell.KeyBackspace: "backspace", tcell.KeyBackspace2: "backspace", tcell.KeyDelete: "delete",
	tcell.KeyHome: "home", tcell.KeyEnd: "end", tcell.KeyPgUp: "pgup", tcell.KeyPgDn: "pgdn", tcell.KeyCtrlS: "ctrl-s",
}

// ParseKey returns the name of a key as a person writes it: one character, or a word such as "up".
func ParseKey(written string) (string, bool) {
	if r, size := utf8.DecodeRuneInString(written); size > 0 && size == len(written) {
		return runeNames(r)[0], unicode.IsGraphic(r)
	}
	name := strings.ToLower(written)
	if usual, ok := map[string]string{"escape": "esc", "return": "enter", "spacebar": "space", "del": "delete"}[name]; ok {
		name = usual
	}
	return name, name == "space" || slices.Contains(slices.Collect(maps.Values(keyNames)), name)
}

// KeyNames returns the names of the keys that made an event. There can be
// several, as a Korean input method joins keys into syllables.
func KeyNames(event *tcell.EventKey) []string {
	if event.Key() != tcell.KeyRune {
		return []string{keyNames[event.Key()]}
	}
	return runeNames(event.Rune())
}

// alphabets have the letters of other layouts, each over the key at its place on a US keyboard.
var alphabets = [...][2]string{
	{"йцукенгшщзфывапролдячсмитьбюіў", "qwertyuiopasdfghjklzxcvbnm,.so"}, // Russian, Ukrainian and Belarusian
	{"ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"},
	{"קראטוןםפשדגכעיחלךזסבהנמצ", "ertyuiopasdfghjklzxcvbnm"},
	{"ضصثقفغعهخحشسيبلاتنمئءؤرىة", "qwertyuiopasdfghjklzxcvnm"},
}

// The standard Korean layout: the keys of the leading consonants, vowels and
// final consonants, in Unicode's order.
var jamoKeys = map[rune][]string{
	0x1100: strings.Fields("r r s e e f a q q t t d w w c z x v g"),
	0x1161: strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l"),
	0x11a8: strings.Fields("r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g"),
}

// runeNames sees through Caps Lock, full-width forms, and the layouts of other alphabets.
func runeNames(r rune) (names []string) {
	if r == ' ' {
		return []string{"space"}
	}
	for _, alphabet := range alphabets {
		if i := slices.Index([]rune(alphabet[0]), unicode.ToLower(r)); i >= 0 {
			return []string{alphabet[1][i : i+1]}
		}
	}
	if !unicode.Is(unicode.Hangul, r) {
		return []string{strings.ToLower(norm.NFKC.String(string(r)))}
	}
	for _, jamo := range norm.NFKD.String(string(r)) {
		for first, keys := range jamoKeys {
			if i := int(jamo - first); i >= 0 && i < len(keys) {
				names = append(names, strings.Split(keys[i], "")...)
			}
		}
	}
	if names == nil {
		return []string{string(r)}
	}
	return names
}
