package program

import (
	"slices"
	"testing"
)

func TestABackslashIsPlainOnlyOnWindows(t *testing.T) {
	for _, test := range []struct {
		separator rune
		line      string
		want      []string
	}{
		{'\\', `py C:\new\bot.py`, []string{"py", `C:\new\bot.py`}},
		{'\\', `py 'C:\my bots\a.py' "C:\my bots\"`, []string{"py", `C:\my bots\a.py`, `C:\my bots\`}},
		{'\\', `'\\host\a.exe' "it's\" '"\'`, []string{`\\host\a.exe`, `it's\`, `"\`}},
		{'/', `my\ bot 'a\b'`, []string{"my bot", `a\b`}},
	} {
		got, err := split(test.line, test.separator)
		if err != nil || !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, %v", test.line, got, err)
		}
	}
}
